#include "core/mosaic/mosaic.h"

#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/image/geometry.h"

namespace reticle {
namespace {

class Mosaic {
public:
    Mosaic(std::shared_ptr<const Tiles> tiles, const Positions& positions, std::vector<Shading> shading)
        : image(tiles->image()),
          tiles_(std::move(tiles)),
          shading_(std::move(shading)),
          places_(placesOf(positions, image.size)) {
        shading_.resize(image.size.c);
        for (const Box& place : places_) image.size = hull(image.box(), place).size();
        image.file = {};
        if (image.calibration.isPlaced())
            image.calibration = calibrationOf({.first = {-double(places_[0].x.begin), -double(places_[0].y.begin), 0}},
                                              image.calibration);
        limits::checkedBytes(image.size, image.type);
    }

    void read(const View& into, Progress& progress) const {
        const std::vector<Box> planes = cellsOver(into.box, {image.size.x, image.size.y, 1, image.size.c});
        inParallel(planes.size(), progress, [&](size_t index) { blend(into.crop(planes[index]), progress); });
    }

    ImageInfo image;

private:
    /// A tile's weight rises from its edges, so it fades in over the whole overlap.
    static double fade(Index index, Range extent) {
        return double(std::min(index - extent.begin + 1, extent.end - index));
    }

    void blend(const View& into, Progress& progress) const {
        const Box& box = into.box;
        std::vector<double> sums(box.count()), weights(box.count());
        const View sumView = View::of(sums.data(), SampleType::Float64, box, box.x.size());
        for (size_t tile = 0; tile < places_.size(); ++tile) {
            const Box &place = places_[tile], shared = intersection(place, box);
            if (shared.empty()) continue;
            const auto within = [&](Axis axis) {
                return Range{shared[axis].begin - place[axis].begin, shared[axis].end - place[axis].begin};
            };
            Tile pixels =
                tiles_->read(tile, {within(Axis::X), within(Axis::Y), shared.z, shared.c, shared.t}, progress);
            pixels.box = shared;
            for (Index c = box.c.begin; c < box.c.end; ++c)
                add(pixels.crop(Axis::C, Range::at(c)), place, sumView, weights);
        }
        visitType(into.type, [&]<class T>(T) {
            size_t index = 0;
            forEachRow(box, [&](Index y, Index z, Index c, Index t) {
                for (Index x = 0; x < box.x.size(); ++x, ++index)
                    into.row<T>(y, z, c, t)[x] = roundTo<T>(sums[index] / (weights[index] > 0 ? weights[index] : 1));
            });
        });
    }

    void add(const View& pixels, const Box& place, const View& sums, std::vector<double>& weights) const {
        const Shading& shading = shading_[pixels.box.c.begin];
        std::vector<double> gains;
        for (Index x = pixels.box.x.begin; x < pixels.box.x.end; ++x)
            gains.push_back(1 / Shading{shading.alongX, 0}.at(double(x - place.x.begin), 0, place.size()));
        visitType(pixels.type, [&]<class T>(T) {
            forEachRow(pixels.box, [&](Index y, Index z, Index c, Index t) {
                const double gain = 1 / Shading{0, shading.alongY}.at(0, double(y - place.y.begin), place.size());
                auto* sum = reinterpret_cast<double*>(sums.address(pixels.box.x.begin, y, z, c, t));
                double* weight = &weights[sum - reinterpret_cast<double*>(sums.data)];
                const T* row = pixels.row<T>(y, z, c, t);
                for (Index x = 0; x < pixels.box.x.size(); ++x) {
                    // A missing value stays only where no other tile has one.
                    if (weight[x] == 0) sum[x] = std::isfinite(double(row[x])) ? 0 : double(row[x]);
                    if (!std::isfinite(double(row[x]))) continue;
                    const double own = fade(pixels.box.x.begin + x, place.x) * fade(y, place.y);
                    sum[x] += own * gain * gains[x] * row[x];
                    weight[x] += own;
                }
            });
        });
    }

    std::shared_ptr<const Tiles> tiles_;
    std::vector<Shading> shading_;
    std::vector<Box> places_;
};

} // namespace

std::vector<Box> placesOf(const Positions& positions, const Size& tile) {
    Triple least = positions.front();
    for (const Triple& position : positions) least = {std::min(least[0], position[0]), std::min(least[1], position[1])};
    std::vector<Box> places;
    for (const Triple& position : positions) {
        const Index x = std::lround(position[0] - least[0]), y = std::lround(position[1] - least[1]);
        places.push_back({{x, x + tile.x}, {y, y + tile.y}, {0, tile.z}, {0, tile.c}, {0, tile.t}});
    }
    return places;
}

ReaderPointer mosaicOf(const std::shared_ptr<const Tiles>& tiles, const Positions& positions,
                       std::vector<Shading> shading) {
    const auto mosaic = std::make_shared<const Mosaic>(tiles, positions, std::move(shading));
    return readerOf({.image = mosaic->image, .format = "Mosaic"},
                    [mosaic](const View& into, Progress& progress) { mosaic->read(into, progress); });
}

} // namespace reticle
