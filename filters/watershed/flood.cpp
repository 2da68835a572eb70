#include "filters/watershed/flood.h"

#include <fmt/format.h>

#include "core/base/error.h"
#include "filters/common/channel_operation.h"
#include "filters/watershed/tasks.h"

namespace reticle {
namespace {

/// An operation on a whole volume at once, as a Terrain.
class OnTerrain : public JointOperation {
public:
    OnTerrain(std::span<const ImageInfo> inputs, const Metric& metric, Connectivity connectivity)
        : JointOperation(inputs, labelsOf(inputs.front())),
          shape_(inputs.front().size, metric.isVolume, connectivity == Connectivity::Full) {
        if (shape_.count >= largest)
            throw UsageError(TR("filters", "It floods at most %1 voxels at once. Crop or resample the image."),
                             largest);
    }

    Size grain() const override { return output().box().with(Axis::C, {0, 1}).with(Axis::T, {0, 1}).size(); }
    Index scratchBytes(const Box&) const override { return 12 * shape_.count; }

protected:
    struct Surveyed : Terrain {
        Buffer<std::uint32_t> levelMemory;
        Buffer<FloodKey> keyMemory;
    };

    Surveyed survey(Context& context, const View& relief, const View& mask, bool downwards,
                    const Interval& span = {}) const {
        Surveyed terrain{shape_, {context.device(), shape_.count}, {context.device(), shape_.count}};
        terrain.levels = terrain.levelMemory.data();
        terrain.keys = terrain.keyMemory.data();
        context.run(SurveyTask{terrain, relief, mask, downwards, span});
        return terrain;
    }

private:
    /// Indices are int, and a launch may round its last one up.
    static constexpr Index largest = 2'000'000'000;

    Terrain shape_;
};

class Peaks final : public OnTerrain {
public:
    Peaks(std::span<const ImageInfo> inputs, const Metric& metric, double prominence, double apart)
        : OnTerrain(inputs, metric, Connectivity::Full), step_(metric.step), prominence_(prominence), apart_(apart) {}

private:
    void computeVolume(Context& context, std::span<const View> in, const View& out) const override {
        Device& device = context.device();
        const Surveyed terrain = survey(context, in[0], in[1], true);
        const Claims claims{terrain, prominence_};
        context.run(ClaimTask{claims});
        context.run(SettleTask{terrain, 0});

        const auto counts = Buffer<std::uint32_t>::zeros(device, 2);
        context.run(ListPeaksTask{claims, {}, counts.data() + 1, nullptr});
        const Buffer<Peak> found(device, counts.last(device));
        context.run(ListPeaksTask{claims, apart_ > 0 ? in[1] : View{}, counts.data(), found.data()});
        std::vector<Peak> peaks = found.download(device);
        if (apart_ > 0) peaks = thinned(std::move(peaks), terrain, context.progress());
        std::ranges::sort(peaks, {}, &Peak::index);

        const Buffer<Peak> kept(device, peaks);
        device.clear(out);
        context.run(MarkPeaksTask{terrain, kept.data(), kept.size(), out});
    }

    std::vector<Peak> thinned(std::vector<Peak> peaks, const Terrain& terrain, Progress& progress) const {
        std::ranges::sort(peaks, {}, [](const Peak& peak) { return std::pair(peak.level, peak.index); });
        // By object and by cell of a grid, so that each peak meets only those near it.
        using Cell = std::array<Index, 4>;
        std::multimap<Cell, Triple> places;
        std::vector<Peak> kept;
        const double side = std::max(apart_, step_[0]);
        for (const Peak& peak : peaks) {
            progress.check();
            const auto [x, y, z] = terrain.placeOf(peak.index);
            const Triple place{x * step_[0], y * step_[1], z * step_[2]};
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
        return kept;
    }

    Triple step_;
    double prominence_, apart_;
};

class Flood final : public OnTerrain {
public:
    Flood(std::span<const ImageInfo> inputs, const Metric& metric, Connectivity connectivity, bool downwards)
        : OnTerrain(inputs, metric, connectivity), downwards_(downwards) {}

private:
    void computeVolume(Context& context, std::span<const View> in, const View& out) const override {
        const auto count = [&](const DigitBins& bins, std::span<std::uint64_t> counts) {
            context.run(CountTask<DigitBins>{{&in[1], 1}, bins, counts});
        };
        const Interval span =
            fitsFloat(in[1].type) ? Interval{} : quantiles(in[1].type, {0, 1}, count).value_or(Interval{});
        const Surveyed terrain = survey(context, in[1], in.size() > 2 ? in[2] : View{}, downwards_, span);
        context.run(SeedTask{terrain, in[0]});
        context.run(SettleTask{terrain, 1});
        context.run(SourceTask{terrain, in[0]});
        context.run(LabelBasinsTask{terrain, in[0], out});
    }

    bool downwards_;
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
