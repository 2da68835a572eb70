#include "io/common/decoded.h"
#include "io/samples/maths.h"

namespace reticle::io {
namespace {

// Lengths are in pixels, and brightness in photons.
constexpr Size size{768, 576, 1, 3};
constexpr size_t cellCount = 60;
constexpr int spotsPerCell = 5;
constexpr float bodyRadius = 27, turn = 6.2832F;

struct Cell {
    Vector centre;
    float radius, stretch, angle, stain;
    bool positive; ///< It has the marker, and spots.

    /// 1 on the rim of the nucleus.
    float inNucleus(const Vector& point) const {
        const Vector offset = point - centre;
        const float cosine = std::cos(angle), sine = std::sin(angle);
        return lengthOf({(cosine * offset.x + sine * offset.y) / stretch,
                         (cosine * offset.y - sine * offset.x) * stretch, 0}) /
               radius;
    }
};

std::vector<Cell> scatterCells(Random& random) {
    std::vector<Cell> cells;
    while (cells.size() < cellCount) {
        Cell next{{random.between(30, size.x - 30), random.between(30, size.y - 30), 0},
                  random.between(11, 14),
                  random.between(1, 1.15F),
                  random.between(0, turn),
                  random.between(150, 240),
                  cells.size() % 3 == 0};
        // Some nuclei touch their sister's, and have to be split.
        const bool sister = cells.size() % 9 == 2;
        if (sister) {
            const Vector direction(std::cos(next.angle), std::sin(next.angle), 0);
            next.centre = cells.back().centre +
                          direction * (0.98F * (1 / cells.back().inNucleus(cells.back().centre + direction) +
                                                next.radius * next.stretch));
        }
        const auto crowds = [&](const Cell& other) {
            return (!sister || &other != &cells.back()) && lengthOf(next.centre - other.centre) < 2 * bodyRadius;
        };
        const bool inside =
            std::min({next.centre.x, next.centre.y, size.x - next.centre.x, size.y - next.centre.y}) >= 30;
        if (inside && std::ranges::none_of(cells, crowds))
            cells.push_back(next);
        else if (sister)
            cells.pop_back();
    }
    return cells;
}

/// The light of the three channels.
Vector lightOf(const Cell& cell, const Vector& point, const Blotches& blotches) {
    const float nucleus = ramp(1.08F, 0.92F, cell.inNucleus(point));
    const float body = ramp(1.1F, 0.8F, lengthOf(point - cell.centre) / bodyRadius + 0.12F * blotches(point * 0.07F));
    float spots = 0;
    for (int spot = 0; spot < spotsPerCell && cell.positive; ++spot) {
        const float angle = cell.angle + turn * float(spot) / spotsPerCell, distance = spot % 2 == 0 ? 17 : 8;
        spots +=
            std::exp(-(point - cell.centre - Vector(std::cos(angle), std::sin(angle), 0) * distance).length2() / 4.5F);
    }
    return {cell.stain * nucleus * (1 + 0.2F * blotches(point * 0.3F)),
            (cell.positive ? 130.0F : 25.0F) * body * (1 - 0.3F * nucleus) * (1 + 0.2F * blotches(point * 0.2F)),
            260 * spots + 6 * body};
}

ReaderPointer generate(const OpenRequest&, Progress& progress) {
    Header header{{.size = size, .type = SampleType::UInt16}, "Sample"};
    header.image.calibration = {{0.5, 0.5}, "um"};
    header.image.channels = {{"DNA", {{0, 0, 0}, {70, 130, 255}}},
                             {"Marker", {{0, 0, 0}, {40, 220, 90}}},
                             {"Spots", {{0, 0, 0}, {255, 60, 200}}}};

    Random random(3);
    const Blotches blotches(5);
    const std::vector<Cell> cells = scatterCells(random);
    const Tile pixels = hostTile(header.image.box(), header.image.type);
    for (Index y = 0; y < size.y; ++y) {
        progress.report(double(y) / size.y);
        for (Index x = 0; x < size.x; ++x) {
            const Vector point(float(x), float(y), 0);
            Vector light(12, 6, 4);
            for (const Cell& cell : cells)
                if ((point - cell.centre).length2() < 2 * bodyRadius * bodyRadius)
                    light += lightOf(cell, point, blotches);
            for (int c = 0; c < size.c; ++c) pixels.row<std::uint16_t>(y, 0, c, 0)[x] = cameraCounts(light[c], random);
        }
    }
    return memoryReader(std::move(header), pixels);
}

} // namespace

SampleImage cellsSample() {
    return {{"sample:cells", TR("io", "Cells"), TR("io", "Sixty cells in three channels: nuclei, a marker and spots.")},
            generate};
}

} // namespace reticle::io
