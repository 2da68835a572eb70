#include "filters/common/channel_operation.h"

#include "core/base/error.h"
#include "core/image/parts.h"
#include "filters/common/convert_task.h"
#include "filters/common/metric.h"

namespace reticle {
namespace {

constexpr Index largestWindow = Index(1) << 22;

} // namespace

void ChannelOperation::compute(Context& context, std::span<const View> inputs, const View& output) const {
    const Box& box = output.box;
    for (Index t = box.t.begin; t < box.t.end; ++t) {
        for (Index c = box.c.begin; c < box.c.end;) {
            const Range channels = joinsColours() ? input_.colourGroup(c) : Range::at(c);
            const auto stage = context.progress().part((t - box.t.begin) * box.c.size() + c - box.c.begin,
                                                       box.t.size() * box.c.size());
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

JointOperation::JointOperation(std::span<const ImageInfo> inputs, ImageInfo result) : result_(std::move(result)) {
    for (const ImageInfo& input : inputs) {
        requireSameSize(withoutAlpha(inputs.front()).size, withoutAlpha(input).size, {Axis::Z, Axis::C, Axis::T});
        sizes_.push_back(withoutAlpha(input).size);
    }
}

Box JointOperation::inputBox(size_t port, const Box& box) const {
    return port == 0 ? box : standingFor(box, sizes_[port]);
}

void JointOperation::compute(Context& context, std::span<const View> inputs, const View& output) const {
    const Box& box = output.box;
    forEachVolume(output, context.progress(), [&](const View& out) {
        std::vector<View> in;
        for (const View& input : inputs)
            in.push_back(
                (in.empty() ? input : input.repeatedOver(box)).crop(Axis::C, out.box.c).crop(Axis::T, out.box.t));
        if (out.box.c.begin < result_.colourChannels())
            computeVolume(context, in, out);
        else
            context.run(ConvertTask{in.front(), out});
    });
}

ImageInfo withoutAlpha(ImageInfo image) {
    image.size.c = image.colourChannels();
    image.channels.resize(std::min<size_t>(image.channels.size(), image.size.c));
    image.alpha = image.premultiplied = false;
    image.formerOpaque.reset();
    return image;
}

ImageInfo maskOf(const ImageInfo& image) {
    ImageInfo mask = withNewValues(withoutAlpha(image), SampleType::UInt8);
    mask.content = Content::Mask;
    mask.rgb = mask.blended = false;
    for (Channel& channel : mask.channels) channel.colours.clear();
    return mask;
}

ImageInfo labelsOf(const ImageInfo& image) {
    ImageInfo labels = withType(maskOf(image), SampleType::UInt32);
    labels.content = Content::Labels;
    return labels;
}

ImageInfo sameObjectsAs(const ImageInfo& labels) {
    ImageInfo same = labelsOf(labels);
    same.legend = labels.legend;
    return same;
}

Input maskInput() {
    return {"mask", TR("filters", "Mask"), Content::Mask};
}

Input labelsInput() {
    return {"labels", TR("filters", "Labels"), Content::Labels};
}

ImageInfo withType(ImageInfo image, SampleType type) {
    if (image.alpha) image.formerOpaque = std::min(image.opaque(), isFloat(type) ? INFINITY : fullScale(type).high);
    image.type = type;
    return image;
}

ImageInfo withNewValues(ImageInfo image, SampleType type) {
    if (image.indexed) image.channels.front().colours.clear();
    image.indexed = image.planar = image.points = false;
    image.legend.reset();
    image.blended = image.content != Content::Mask;
    image.content = Content::Intensity;
    return withType(image, type);
}

ImageInfo withMeans(const ImageInfo& image, SampleType type) {
    return image.content == Content::Picture && type == image.type ? image : withNewValues(image, type);
}

ImageInfo pictureOf(const ImageInfo& image) {
    ImageInfo picture = withNewValues(image, SampleType::Float32);
    picture.content = Content::Picture;
    picture.formerOpaque.reset();
    return picture;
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
        .usual = {0, 5},
        .role = Role::ForStacks};
}

double wholePixels(const Length& length, const Calibration& calibration, Axis axis, std::string_view key) {
    // Without the nudge, 0.3um over a spacing of 0.2um would round by the luck of binary fractions.
    return std::round(length.pixels(calibration, axis, key) * (1 + 1e-12));
}

Radius reachInPixels(const Length& radius, const Length& radiusZ, const ImageInfo& image, int limit) {
    const auto along = [&](const Length& length, Axis axis, const char* key) {
        const double pixels = wholePixels(length, image.calibration, axis, key);
        if (pixels > limit)
            throw UsageError(TR("filters", "%1 comes to %2 pixels, and the limit is %3."), key, pixels, limit);
        return int(pixels);
    };
    // Repeating a single plane changes no median and no weighted mean.
    return {along(radius, Axis::X, "radius"), along(radius, Axis::Y, "radius"),
            image.size.z > 1 ? along(radiusZ, Axis::Z, "radius_z") : 0};
}

Radius radiusInPixels(const Length& radius, const Length& radiusZ, const ImageInfo& image) {
    const Radius result = reachInPixels(radius, radiusZ, image);
    if (result.count() > largestWindow)
        throw UsageError(TR("filters", "The two radii make a window of more than %1 voxels. Lower one of them."),
                         largestWindow);
    return result;
}

} // namespace reticle
