#include "app/bench/images.h"

#include <random>

namespace reticle::bench {
namespace {

template <class Value>
Tile filled(const Size& size, SampleType type, const Value& value) {
    Tile tile = hostTile(Box::whole(size), type);
    visitType(type, [&]<class T>(T) {
        forEachRow(tile.box, [&](Index y, Index z, Index c, Index t) {
            T* row = tile.row<T>(y, z, c, t);
            for (Index x = 0; x < size.x; ++x) row[x] = roundTo<T>(value(x, y, z, c));
        });
    });
    return tile;
}

} // namespace

Tile noise(const Size& size, SampleType type) {
    std::minstd_rand random;
    const double scale = fullScale(type).high / std::minstd_rand::max();
    return filled(size, type, [&](Index, Index, Index, Index) { return scale * double(random()); });
}

Tile repeated(const Reader& photograph, const Size& size, SampleType type) {
    const ImageInfo& image = photograph.header().image;
    const Tile plane = hostTile(Box::whole({image.size.x, image.size.y, 1, image.size.c}), image.type);
    Progress progress;
    photograph.read(plane, progress);
    const double scale = fullScale(type).high / fullScale(image.type).high;
    return filled(size, type, [&](Index x, Index y, Index, Index c) {
        return scale * plane.at(x % image.size.x, y % image.size.y, 0, c % image.size.c);
    });
}

Tile nuclei(Index side) {
    constexpr Index cell = 40;
    const auto scattered = [](Index x, Index y) { return (x * x * 7919 + y * y * 104'729 + x * y * 613) % 1009; };
    return filled({side, side}, SampleType::UInt16, [&](Index x, Index y, Index, Index) {
        const Index column = x / cell, row = y / cell;
        const Index dx = x % cell - 8 - scattered(column, row) % 24, dy = y % cell - 8 - scattered(row, column) % 24;
        const Index square = dx * dx + dy * dy;
        return double((square <= 121 ? 950 - 2 * square : 200) + scattered(x, y) % 32);
    });
}

Tile gyroid(Index side) {
    std::vector<float> places, sines, cosines;
    for (Index i = 0; i < side; ++i) {
        places.push_back(2 * float(i) / float(side) - 1);
        sines.push_back(std::sin(12 * places.back()));
        cosines.push_back(std::cos(12 * places.back()));
    }
    return filled({side, side, side}, SampleType::UInt16, [&](Index x, Index y, Index z, Index) {
        const float wave = sines[x] * cosines[y] + sines[y] * cosines[z] + sines[z] * cosines[x];
        const float radius = std::sqrt(places[x] * places[x] + places[y] * places[y] + places[z] * places[z]);
        return std::floor(4095 * std::clamp(10 * (0.95f - radius), 0.f, 1.f) * (wave + 1.5f) / 3);
    });
}

} // namespace reticle::bench
