#include "tests/support/images.h"

#include <cstring>
#include <random>

namespace reticle::test {

Tile imageOf(const Size& size, SampleType type, const Formula& value) {
    Tile tile = hostTile(Box::whole(size), type);
    visitType(type, [&]<class T>(T) {
        forEachRow(tile.box, [&](Index y, Index z, Index c, Index t) {
            T* row = tile.row<T>(y, z, c, t);
            for (Index x = 0; x < size.x; ++x) row[x] = roundTo<T>(value(x, y, z, c, t));
        });
    });
    return tile;
}

Tile imageOf(const std::vector<std::vector<double>>& rows, SampleType type) {
    return imageOf({std::ssize(rows.front()), std::ssize(rows)}, type,
                   [&](Index x, Index y, Index, Index, Index) { return rows[y][x]; });
}

Interval busyRange(SampleType type) {
    return isFloat(type) ? Interval{-100, 1000} : fullScale(type);
}

Tile busyImage(const Size& size, SampleType type, unsigned seed) {
    std::minstd_rand random(seed);
    const Interval range = busyRange(type);
    return imageOf(size, type, [&](Index x, Index y, Index z, Index c, Index t) {
        const double wave = std::sin(0.3 * double(x + 2 * c)) * std::cos(0.2 * double(y + 2 * z + 3 * t));
        return range.low + range.width() * (0.35 + 0.4 * wave + 0.3 * double(random()) / std::minstd_rand::max());
    });
}

std::vector<double> samplesOf(const View& host) {
    std::vector<double> samples;
    forEachRow(host.box, [&](Index y, Index z, Index c, Index t) {
        for (Index x = host.box.x.begin; x < host.box.x.end; ++x) samples.push_back(host.at(x, y, z, c, t));
    });
    return samples;
}

bool sameBits(const View& a, const View& b) {
    bool same = a.box == b.box && a.type == b.type;
    forEachRow(a.box, [&](Index y, Index z, Index c, Index t) {
        if (!same || std::memcmp(a.row<void>(y, z, c, t), b.row<void>(y, z, c, t), a.rowBytes()) == 0) return;
        for (Index x = a.box.x.begin; x < a.box.x.end; ++x)
            same = same && (std::memcmp(a.address(x, y, z, c, t), b.address(x, y, z, c, t), bytesOf(a.type)) == 0 ||
                            (std::isnan(a.at(x, y, z, c, t)) && std::isnan(b.at(x, y, z, c, t))));
    });
    return same;
}

std::string append(Graph& graph, const Filter& filter, const Settings& settings) {
    graph.output = graph.branch(filter, graph.output);
    for (const auto& setting : settings) filter.set(graph[graph.output].values, {setting});
    return graph.output;
}

Tile computeAll(Engine& engine, const StepOutput& stepOutput) {
    Progress progress;
    return engine.device().download(engine.pull(stepOutput, stepOutput.image().box(), progress));
}

} // namespace reticle::test
