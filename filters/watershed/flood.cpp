#include "filters/watershed/flood.h"

#include "core/base/error.h"
#include "filters/common/channel_operation.h"
#include "filters/watershed/landscape.h"

namespace reticle {
namespace {

/// An operation on a whole volume, whose result it caches.
class OnLandscape : public JointOperation {
public:
    OnLandscape(std::span<const ImageInfo> inputs, Landscape::Shape shape)
        : JointOperation(inputs, labelsOf(inputs.front())), shape(std::move(shape)) {}

    Box inputBox(size_t, const Box&) const override { return {}; }
    bool cachesItself() const override { return true; }

protected:
    Key keyFor(std::string_view what, const Box& volume) const {
        return keyOf(what, volume, shape.neighbourhood, shape.downwards);
    }

    Landscape::Shape shape;
};

void sortAsStored(std::vector<Summit>& summits) {
    std::ranges::sort(summits, {}, [](const Summit& summit) { return std::array{summit.z, summit.y, summit.x}; });
}

class Peaks final : public OnLandscape {
public:
    Peaks(std::span<const ImageInfo> inputs, const Metric& metric, double prominence, double apart)
        : OnLandscape(inputs, {{0, inputs[0]}, {{1, inputs[1]}}, {metric.isVolume, true}, true}),
          step_(metric.step),
          prominence_(prominence),
          apart_(apart) {}

private:
    struct Found : Buffer<Summit> {
        Index deviceBytes() const { return bytes(); }
    };

    void computeVolume(Context& context, std::span<const View>, const View& out) const override {
        const Box volume = wholeVolume(out.box);
        const auto peaks =
            context.cacheOnDevice(keyFor("peaks", volume).with(step_, prominence_, apart_),
                                  Landscape::bytesFor(context, volume), [&] { return find(context, volume); });
        context.device().clear(out);
        context.run(MarkPeaksTask{peaks->data(), peaks->size(), out});
    }

    Found find(Context& context, const Box& volume) const {
        Landscape landscape(context, volume, shape);
        const Buffer<Summit> summits(context.device(), summitsOf(context, landscape));
        const auto claim = [&](bool isSettled) {
            return [&, isSettled](const Terrain& terrain) {
                context.run(ClaimTask{terrain, summits.data(), summits.size(), isSettled});
            };
        };
        landscape.settle(0, claim(false));
        landscape.forEachBlock(claim(true));
        std::vector<Summit> peaks = summits.download(context.device());
        std::erase_if(peaks, [](const Summit& summit) { return !summit.isPeak; });
        if (apart_ > 0) peaks = thinned(std::move(peaks), context.progress());
        return {{context.device(), peaks}};
    }

    std::vector<Summit> summitsOf(Context& context, Landscape& landscape) const {
        Device& device = context.device();
        std::vector<Summit> summits;
        landscape.forEachBlock([&](const Terrain& terrain) {
            const Tile objects = apart_ > 0 ? landscape.maskIn(terrain.inner) : Tile{};
            for (Index room = terrain.cellCount / 64 + 1;;) {
                const auto counter = Buffer<std::uint32_t>::zeros(device, 1);
                const Buffer<Summit> found(device, room);
                context.run(ListSummitsTask{terrain, prominence_, objects, counter.data(), found.data(), room});
                const Index count = counter.last(device);
                if (count > std::exchange(room, count)) continue;
                std::ranges::copy(found.download(device, {0, count}), std::back_inserter(summits));
                break;
            }
        });
        // A list on a device stays below 2 GB.
        if (constexpr Index most = 70'000'000; std::ssize(summits) > most)
            throw UsageError(TR("filters", "The objects have more than %1 peaks. Smooth them, or crop the image."),
                             most);
        sortAsStored(summits);
        return summits;
    }

    std::vector<Summit> thinned(std::vector<Summit> peaks, Progress& progress) const {
        std::ranges::stable_sort(peaks, {}, &Summit::level);
        // By object and by cell of a grid, so that each peak meets only those near it.
        using Cell = std::array<Index, 4>;
        std::multimap<Cell, Triple> places;
        std::vector<Summit> kept;
        const double side = std::max(apart_, step_[0]);
        for (const Summit& peak : peaks) {
            progress.check();
            const Triple place{peak.x * step_[0], peak.y * step_[1], peak.z * step_[2]};
            const Cell cell{peak.object, Index(place[0] / side), Index(place[1] / side), Index(place[2] / side)};
            bool crowded = false;
            for (int i = 0; i < 27; ++i)
                for (auto [other, end] = places.equal_range(
                         {cell[0], cell[1] + i % 3 - 1, cell[2] + i / 3 % 3 - 1, cell[3] + i / 9 - 1});
                     other != end; ++other)
                    crowded = crowded || norm(other->second - place) <= apart_ * (1 + 1e-9);
            if (crowded) continue;
            places.emplace(cell, place);
            kept.push_back(peak);
        }
        sortAsStored(kept);
        return kept;
    }

    Triple step_;
    double prominence_, apart_;
};

class Flood final : public OnLandscape {
public:
    Flood(std::span<const ImageInfo> inputs, const Metric& metric, Connectivity connectivity, bool downwards)
        : OnLandscape(inputs, {{1, inputs[1]},
                               inputs.size() > 2 ? std::optional<Landscape::Port>({2, inputs[2]}) : std::nullopt,
                               {metric.isVolume, connectivity == Connectivity::Full},
                               downwards}) {}

private:
    void computeVolume(Context& context, std::span<const View>, const View& out) const override {
        const Box volume = wholeVolume(out.box);
        const Index bytes = Landscape::bytesFor(context, volume);
        if (Landscape::fits(context, volume)) {
            context.device().copy(
                *context.cacheOnDevice(keyFor("basins", volume), bytes, [&] { return floodAtOnce(context, volume); }),
                out);
            return;
        }
        const auto all =
            context.cacheOnHost(keyFor("spilled basins", volume), [&] { return floodInBlocks(context, volume); });
        context.load(out, [&](const View& host) { all->read(host); });
    }

    CachedTile floodAtOnce(Context& context, const Box& volume) const {
        context.announcePass(volume);
        const Tile seeds = context.pull(0, volume, Keep::ForOthers);
        Landscape landscape(context, volume, shape);
        landscape.settle(1, [&](const Terrain& terrain) { context.run(SeedTask{terrain, seeds}); });
        CachedTile labels;
        landscape.forEachBlock([&](const Terrain& terrain) { labels = {basinsOf(context, terrain, seeds)}; });
        return labels;
    }

    /// A voxel that has its label is a seed for the blocks beside it.
    Scratch floodInBlocks(Context& context, const Box& volume) const {
        Scratch labels = spilled(context, 0, volume, SampleType::UInt32);
        Landscape landscape(context, volume, shape);
        const auto seedsIn = [&](const Terrain& terrain) { return fetched(context, labels, terrain.box); };
        landscape.settle(1, [&](const Terrain& terrain) { context.run(SeedTask{terrain, seedsIn(terrain)}); });
        landscape.relax(labels, [&](const Terrain& terrain) { return basinsOf(context, terrain, seedsIn(terrain)); });
        return labels;
    }

    static Tile basinsOf(Context& context, const Terrain& terrain, const View& seeds) {
        Tile labels = context.device().allocate(terrain.inner, SampleType::UInt32);
        context.device().clear(labels);
        context.run(SourceTask{terrain, seeds});
        context.run(LabelBasinsTask{terrain, seeds, labels});
        return labels;
    }
};

} // namespace

Expression peaksOf(const Expression& heights, const Expression& mask, const Metric& metric, double prominence,
                   double apart) {
    const std::vector inputs{heights, apart > 0 ? labelled(mask, metric, Connectivity::Full) : mask};
    return expressionOf<Peaks>(inputs, imagesOf(inputs), metric, prominence, apart);
}

Expression flooded(const Expression& seeds, const Expression& relief, const Expression* mask, const Metric& metric,
                   Connectivity connectivity, bool downwards) {
    std::vector inputs{seeds, relief};
    if (mask) inputs.push_back(*mask);
    return metric.withDims(expressionOf<Flood>(inputs, imagesOf(inputs), metric, connectivity, downwards));
}

} // namespace reticle
