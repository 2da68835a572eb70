#include "filters/channels/channels.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/image/alignment.h"
#include "core/image/geometry.h"
#include "filters/common/convert_task.h"
#include "filters/common/metric.h"
#include "filters/module.h"
#include "filters/pointwise/pointwise.h"

namespace reticle {
namespace {

/// Concatenates one range of channels from each input, under a new description.
class Gather final : public Operation {
public:
    Gather(ImageInfo result, std::vector<Range> taken, const std::vector<ImageInfo>& inputs)
        : result_(std::move(result)), taken_(std::move(taken)) {
        for (const ImageInfo& input : inputs) sizes_.push_back(input.size);
    }

    ImageInfo output() const override { return result_; }

    Box inputBox(size_t port, const Box& box) const override {
        const Index shift = shiftOf(port);
        const Box own = standingFor(box, sizes_[port]);
        return intersection(own.with(Axis::C, {box.c.begin - shift, box.c.end - shift}),
                            own.with(Axis::C, taken_[port]));
    }

    void compute(Context& context, std::span<const View> inputs, const View& output) const override {
        for (size_t port = 0; port < inputs.size(); ++port) {
            View in = inputs[port];
            if (in.box.empty()) continue;
            in = in.repeatedOver(output.box.with(Axis::C, in.box.c));
            in.box.c = {in.box.c.begin + shiftOf(port), in.box.c.end + shiftOf(port)};
            for (Index t = in.box.t.begin; t < in.box.t.end; ++t) {
                const Box part = in.box.with(Axis::T, Range::at(t));
                if (in.type == output.type)
                    context.device().copy(in.crop(part), output);
                else
                    context.run(ConvertTask{in.crop(part), output.crop(part)});
            }
        }
    }

private:
    /// From an input's channels to the output's.
    Index shiftOf(size_t port) const {
        Index before = 0;
        for (const Range& range : std::span(taken_).first(port)) before += range.size();
        return before - taken_[port].begin;
    }

    ImageInfo result_;
    std::vector<Range> taken_;
    std::vector<Size> sizes_;
};

Expression gather(const std::vector<Expression>& inputs, const std::vector<Range>& taken) {
    ImageInfo result = inputs.front().image;
    result.size.c = 0;
    result.channels.clear();
    result.rgb = result.alpha = result.premultiplied = false;
    result.toRec709.reset();
    result.formerOpaque.reset();
    result.indexed = result.indexed && inputs.size() == 1 && taken.front().begin == 0;

    for (size_t port = 0; port < inputs.size(); ++port) {
        const ImageInfo& image = inputs[port].image;
        for (Index c = taken[port].begin; c < taken[port].end; ++c, ++result.size.c)
            result.channels.push_back(image.channel(c));
        if (image.content != result.content) result.content = Content::Intensity;
        result.blended = result.blended || image.blended;
        if (image.type != result.type)
            result.type = fitsFloat(image.type) && fitsFloat(result.type) ? SampleType::Float32 : SampleType::Float64;
    }
    return expressionOf<Gather>(inputs, result, taken, imagesOf(inputs));
}

Expression describedAs(const Expression& gathered, const ImageInfo& image, const std::vector<Range>& taken) {
    return expressionOf<Gather>(gathered.inputs, image, taken, imagesOf(gathered.inputs));
}

struct ChannelParameters {
    int index;
};

/// One channel, as an image of its own.
Expression channelOf(const Expression& input, Index index) {
    if (index >= input.image.size.c)
        throw UsageError(TR("filters", "There is no channel %1. The last is %2."), index, input.image.size.c - 1);
    return gather({input}, {Range::at(index)});
}

Filter channelFilter() {
    return compose<ChannelParameters>({.name = "channel",
                                       .category = Category::Values,
                                       .otherNames = "split channels; extract channel",
                                       .phrase = "selection of one channel",
                                       .label = TR("filters", "Channel"),
                                       .help = TR("filters", "Takes one channel.")},
                                      [](const ChannelParameters& parameters, std::span<const Expression> in) {
                                          return channelOf(in.front(), parameters.index);
                                      },
                                      {{&ChannelParameters::index,
                                        {.key = "index",
                                         .label = TR("filters", "Channel"),
                                         .help = TR("filters", "Its number, from 0."),
                                         .kind = Kind::Integer,
                                         .initial = 0.0,
                                         .range = {0, limits::channels - 1},
                                         .role = Role::Channel}}});
}

struct MergeParameters {
    bool rgb;
};

Expression merge(const MergeParameters& parameters, std::span<const Expression> in) {
    // Merging an image with itself would give two perfectly colocalised channels.
    if (in.size() == 2 && in[0].port == in[1].port)
        throw UsageError(TR("filters", "Both of its inputs are the same image. Choose the second."));
    std::vector<Range> taken;
    for (const Expression& input : in) {
        Size size = input.image.size;
        size.c = in.front().image.size.c;
        requireSameSize(in.front().image.size, size, {Axis::Z, Axis::T});
        taken.push_back({0, input.image.colourChannels()});
    }
    Expression merged = gather({in.begin(), in.end()}, taken);
    ImageInfo image = merged.image;
    if (image.size.c > limits::channels)
        throw UsageError(TR("filters", "An image can have at most %1 channels."), limits::channels);
    if (parameters.rgb && image.size.c != 3)
        throw UsageError(TR("filters", "%1 needs three channels, and its inputs have %2."), "rgb", image.size.c);
    image.rgb = parameters.rgb;
    // Two channels of one colour could not be told apart.
    for (Channel& channel : image.channels)
        if (image.rgb || std::ranges::count(merged.image.channels, channel.colours, &Channel::colours) > 1)
            channel.colours.clear();
    return describedAs(merged, image, taken);
}

Filter mergeFilter() {
    return compose<MergeParameters>(
        {.name = "merge",
         .category = Category::Values,
         .otherNames = "combine channels; composite",
         .label = TR("filters", "Merge channels"),
         .help = TR("filters", "Puts the channels of up to four images into one."),
         .inputs = {{"first", TR("filters", "First")},
                    {"second", TR("filters", "Second")},
                    {"third", TR("filters", "Third")},
                    {"fourth", TR("filters", "Fourth")}},
         .optionalInputs = 2},
        merge,
        {{&MergeParameters::rgb,
          {.key = "rgb",
           .label = TR("filters", "As red, green and blue"),
           .help = TR("filters", "Whether the three channels make one colour, as a photograph's do."),
           .kind = Kind::Switch,
           .initial = false}}});
}

struct NoParameters {};

Expression grey(const NoParameters&, std::span<const Expression> in) {
    const Expression& input = in.front();
    const ImageInfo& image = input.image;
    if (image.indexed || image.colourChannels() != (image.rgb ? 3 : 1))
        throw UsageError(TR("filters", "It needs red, green and blue. For other channels, use channel."));
    Expression luminance = channelOf(input, 0);
    if (image.rgb) {
        luminance.image.channels.clear();
        const auto [red, green, blue] = image.toRec709.value_or(unitAxes);
        const Triple weights = 0.2126 * red + 0.7152 * green + 0.0722 * blue;
        luminance = weightedSum({luminance, channelOf(input, 1), channelOf(input, 2)}, luminance.image,
                                {{weights[0], weights[1], weights[2]}});
    }
    if (!image.alpha) return luminance;
    const std::vector<Range> taken{{0, 1}, Range::at(image.size.c - 1)};
    const Expression joined = gather({luminance, input}, taken);
    ImageInfo withAlpha = joined.image;
    withAlpha.alpha = true;
    withAlpha.formerOpaque = image.formerOpaque;
    withAlpha.premultiplied = image.premultiplied;
    return describedAs(joined, withAlpha, taken);
}

Filter greyFilter() {
    return compose<NoParameters>({.name = "grey",
                                  .category = Category::Values,
                                  .otherNames = "gray; greyscale; grayscale; luminance",
                                  .label = TR("filters", "Grey"),
                                  .help = TR("filters", "Turns red, green and blue into their luminance.")},
                                 grey, {});
}

} // namespace

Expression describedAs(const Expression& input, const ImageInfo& image) {
    return expressionOf<Gather>({input}, image, std::vector{Range{0, image.size.c}}, std::vector{input.image});
}

Expression coloursOf(const Expression& input) {
    if (!input.image.alpha) return input;
    const std::vector<Range> taken{{0, input.image.colourChannels()}};
    return describedAs(gather({input}, taken), withoutAlpha(input.image), taken);
}

Module channelsModule() {
    return {{channelFilter(), mergeFilter(), greyFilter(), fileFilter()}};
}

} // namespace reticle
