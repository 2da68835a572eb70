#include "filters/nuclei/scaled_network.h"

#include "core/image/parts.h"
#include "filters/common/input_statistics.h"
#include "filters/nuclei/tasks.h"
#include "filters/nuclei/unet.h"

namespace reticle {
namespace {

/// One range for all colours keeps the hues.
Interval contrastOf(Context& context, const Box& volume, SampleType type) {
    Interval all{INFINITY, -INFINITY};
    for (Index c = volume.c.begin; c < volume.c.end; ++c) {
        const Interval own =
            InputStatistics(context, 0, volume.with(Axis::C, Range::at(c)), type).robustRange({0.01, 0.998});
        all = {std::min(all.low, own.low), std::max(all.high, own.high)};
    }
    return all;
}

/// The pixels of a grid that is `scale` times as fine, which rescaledAt() reads for these.
Box reachedBy(const Box& box, double scale) {
    const double reach = scale == 1 ? 0 : std::max(scale, 1.0);
    const auto along = [&](Range range) {
        return Range{std::max<Index>(Index(std::floor(double(range.begin) * scale - reach)), 0),
                     Index(std::ceil(double(range.end) * scale + reach))};
    };
    return {along(box.x), along(box.y)};
}

} // namespace

double ScaledNetwork::scaleFor(double diameter) {
    return diameter < diameters.low ? std::min(26 / diameter, 4.0) : diameter > diameters.high ? 32 / diameter : 1;
}

ScaledNetwork::ScaledNetwork(Context& context, const Box& volume, SampleType type, double scale)
    : context_(context), volume_(volume), scale_(scale), contrast_(contrastOf(context, volume, type)) {}

Box ScaledNetwork::squaresOf(const Box& pixels) const {
    const Box fine = reachedBy(pixels, scale_);
    return {{fine.x.begin / 2, divideUp(fine.x.end, 2)}, {fine.y.begin / 2, divideUp(fine.y.end, 2)}};
}

Tile ScaledNetwork::run(const Box& map, const Box& squares, Range plane) const {
    const Box aligned = alignedTo(map, {unet::grain, unet::grain});
    const std::vector<unet::LayerBoxes> boxes = unet::boxesFor(aligned, squares);
    const Box& input = boxes.front().input;
    Box pixels = reachedBy({{2 * input.x.begin, 2 * input.x.end}, {2 * input.y.begin, 2 * input.y.end}}, 1 / scale_);
    pixels = intersection({pixels.x, pixels.y, plane, volume_.c, volume_.t}, volume_);
    const Tile image = context_.pull(0, pixels, Keep::ForOthers);
    context_.makeRoom(input.x.size() * input.y.size() * unet::bytesPerSquare);
    const Tile entered = context_.device().allocate(input, SampleType::Float32);
    {
        const Progress::Stage uncounted(context_.progress(), 0, 0);
        context_.run(
            EnterTask{image, entered, scale_, contrast_.low, contrast_.width() > 0 ? 1 / contrast_.width() : 0});
    }
    Tile maps = context_.device().allocate(boxes.back().output, SampleType::Float32);
    context_.run(UNetTask{entered, maps, aligned});
    return maps;
}

void ScaledNetwork::findHeights(const View& output, bool weighsBySize) const {
    constexpr Index halo = 64;
    // Smaller pieces spare a CPU from touching fresh memory.
    const Index most = context_.device().traits().usesHostMemory ? 512 : 1024;
    // A square costs its maps, and the pixels that it is made from.
    const double bytes = unet::bytesPerSquare + double(32 * volume_.c.size()) / (scale_ * scale_);
    const Index squares =
        std::clamp<Index>(Index(std::sqrt(double(context_.preparedLimit()) / bytes)) - 2 * halo, 32, most);
    const auto side = std::max<Index>(Index(double(2 * squares) / scale_), 1);
    forEachCell(output.box, {side, side}, context_.progress(), [&](const Box& part) {
        const Tile maps = run(squaresOf(volume_), squaresOf(part), part.z);
        const Progress::Stage uncounted(context_.progress(), 1, 1);
        context_.run(LeaveTask{maps, output.crop(part), scale_, weighsBySize});
    });
}

Tile ScaledNetwork::mapsOfWindow(const Box& window) const {
    return context_.device().download(run(squaresOf(window), squaresOf(window), window.z));
}

} // namespace reticle
