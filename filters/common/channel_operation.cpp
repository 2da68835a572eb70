#include "filters/common/channel_operation.h"

#include "core/error.h"
#include "filters/convert/convert.h"

namespace reticle {
namespace {

constexpr int largestRadius = 127;
constexpr Index largestWindow = Index(1) << 22;

} // namespace

void ChannelOperation::compute(Context& context, std::span<const View> inputs, const View& output) const {
    const Box& box = output.box;
    for (Index t = box.t.begin; t < box.t.end; ++t) {
        for (Index c = box.c.begin; c < box.c.end;) {
            const Range channels = joinsColours() ? input_.colourGroup(c) : Range::at(c);
            const auto stage =
                context.job().part((t - box.t.begin) * box.c.size() + c - box.c.begin, box.t.size() * box.c.size());
            const View in = inputs.front().crop(Axis::T, Range::at(t)).crop(Axis::C, channels);
            const View out = output.crop(Axis::T, Range::at(t)).crop(Axis::C, channels);
            if (c < input_.colourChannels())
                computeVolume(context, in, out);
            else
                computeAlpha(context, in, out);
            c = channels.end;
        }
    }
}

void ChannelOperation::computeAlpha(Context& context, const View& in, const View& out) const {
    context.run(ConvertTask{in, out});
}

Box ChannelOperation::wholeVolume(const Box& box) const {
    return input_.box().with(Axis::C, box.c).with(Axis::T, box.t);
}

ImageInfo withType(ImageInfo image, SampleType type) {
    if (image.alpha) image.formerOpaque = std::min(image.opaque(), isFloat(type) ? INFINITY : fullScale(type).high);
    image.type = type;
    return image;
}

ImageInfo withNewValues(ImageInfo image, SampleType type) {
    if (image.indexed) image.channels.front().colours.clear();
    image.indexed = false;
    image.content = Content::Intensity;
    return withType(image, type);
}

Parameter radiusParameter(Interval usual) {
    return {.key = "radius",
            .label = TR("filters", "Radius"),
            .help = TR("filters", "How far the window reaches in x and y: 1 is 3×3 pixels, 2 is 5×5."),
            .kind = Kind::Radius,
            .initial = Length{1},
            .range = {0, largestRadius},
            .usual = usual};
}

Parameter radiusZParameter() {
    return {
        .key = "radius_z",
        .label = TR("filters", "Radius in z"),
        .help = TR("filters",
                   "How far the window reaches into neighbouring planes. With 0, each plane is filtered by itself."),
        .kind = Kind::Radius,
        .initial = Length{0},
        .range = {0, largestRadius},
        .usual = {0, 5}};
}

double wholePixels(const Length& length, const Calibration& calibration, Axis axis, std::string_view key) {
    // Without the nudge, 0.3um over a spacing of 0.2um would round by the luck of binary fractions.
    return std::round(length.pixels(calibration, axis, key) * (1 + 1e-12));
}

Radius radiusInPixels(const Length& radius, const Length& radiusZ, const ImageInfo& image) {
    const auto along = [&](const Length& length, Axis axis, const char* key) {
        const double pixels = wholePixels(length, image.calibration, axis, key);
        if (pixels > largestRadius)
            throw UsageError(TR("filters", "%1 comes to %2 pixels, and the limit is %3."), key, pixels, largestRadius);
        return int(pixels);
    };
    // Repeating a single plane changes no median and no weighted mean.
    const Radius result{along(radius, Axis::X, "radius"), along(radius, Axis::Y, "radius"),
                        image.size.z > 1 ? along(radiusZ, Axis::Z, "radius_z") : 0};
    if (Box{{0, 1}, {0, 1}}.grown(result).count() > largestWindow)
        throw UsageError(TR("filters", "radius and radius_z make a window of more than %1 voxels. Lower one of them."),
                         largestWindow);
    return result;
}

} // namespace reticle
