#include "core/align/mutual_information.h"
#include "core/base/error.h"
#include "core/image/parts.h"
#include "core/operation/table.h"
#include "filters/align/align.h"
#include "filters/align/warp.h"
#include "filters/resample/regrid.h"

namespace reticle {
namespace {

struct Parameters {
    int channel;
    enum class Method { Automatic, Manual } method;
    int reference;
    Length x, y, z;
};

/// Its later inputs are the moved channel and the reference, reduced.
class AlignChannel final : public TableOperation {
public:
    AlignChannel(const Parameters& parameters, const Expression& input)
        : moved(input, parameters.channel, false),
          reference(input, parameters.reference, false),
          image_(input.image),
          space_(squareSpaceOf(image_)) {
        const Calibration& calibration = image_.calibration;
        if (parameters.method == Parameters::Method::Manual)
            stated_ = {parameters.x.pixels(calibration, Axis::X, "x"), parameters.y.pixels(calibration, Axis::Y, "y"),
                       image_.size.z > 1 ? parameters.z.pixels(calibration, Axis::Z, "z") : 0};
        else if (parameters.channel == parameters.reference)
            throw UsageError(TR("filters", "The channel is its own reference. Choose another."));
        image_ = warped(image_, Interpolation::Linear);
    }

    ImageInfo output() const override { return image_; }
    Box inputBox(size_t, const Box&) const override { return {}; }
    Tolerance tolerance() const override { return warpTolerance; }

    void compute(Context& context, std::span<const View>, const View& output) const override {
        forEachVolume(output, context.progress(), [&](const View& volume) {
            const Triple shift = volume.box.c.begin == moved.channel ? shiftOf(context) : Triple{};
            warp(context, 0, image_, {.first = -1 * shift}, Interpolation::Linear, volume);
        });
    }

    Table columns() const override {
        Table table{{{"t", TR("filters", "The time point, from 0.")}}};
        for (const char* axis : {"x", "y", "z"})
            table.add({axis, TR("filters", "How far the channel is moved."), "px"});
        return table;
    }

    Table table(Context& context, Index time) const override {
        Table table = columns();
        table.columns[0].values = {double(time)};
        for (size_t column = 1; const double pixels : shiftOf(context))
            table.columns[column++].values = {std::round(pixels * 1e3) / 1e3 + 0};
        return table;
    }

    const Reduced moved, reference;

private:
    /// The optics cause it, so that of the first time point serves for all.
    Triple shiftOf(Context& context) const {
        if (stated_) return *stated_;
        const auto found = context.cacheOnHost(keyOf("channel shift", moved.channel, reference.channel), [&] {
            const Progress::Stage uncounted(context.progress(), 0, 0);
            return registered(reference.raster(context, 2, {}, 0, space_), moved.raster(context, 1, {}, 0, space_),
                              Motion::Model::Shift, Affine{}, context.progress());
        });
        if (!found->isSure())
            throw UsageError(
                TR("filters", "The two channels have too little in common. Find the shift on beads, and enter it."));
        return -1 * space_.inverse().along(found->transform.first);
    }

    ImageInfo image_;
    Affine space_;
    std::optional<Triple> stated_;
};

Expression alignChannel(const Parameters& parameters, std::span<const Expression> in) {
    const auto operation = std::make_shared<AlignChannel>(parameters, in[0]);
    return lastExpression(operation, {in[0], operation->moved.expression, operation->reference.expression});
}

Parameter shiftParameter(const char* axis, Role role) {
    return {.key = axis,
            .help = TR("filters", "How far the channel is moved."),
            .kind = Kind::Length,
            .initial = Length{0},
            .range = {-1e5, 1e5},
            .usual = {-5, 5},
            .role = role,
            .onlyWhen = {"method", "manual"}};
}

} // namespace

Filter alignChannelFilter() {
    Parameter channel = alignedChannelParameter(), reference = channel;
    channel.help = TR("filters", "The one that is moved, from 0.");
    channel.initial = 1.0;
    reference.key = "reference";
    reference.label = TR("filters", "Reference");
    reference.help = TR("filters", "The channel that it is laid on.");
    reference.onlyWhen = {"method", "automatic"};
    return compose<Parameters>(
        {.name = "align_channel",
         .category = Category::Time,
         .otherNames = "chromatic shift; channel offset; translate",
         .phrase = "correction of the shift between channels",
         .corrects = true,
         .keepsScale = true,
         .label = TR("filters", "Align a channel"),
         .help = TR("filters", "Shifts one channel onto another. Its table has the shift."),
         .preview = Filter::Preview::None},
        alignChannel,
        {{&Parameters::channel, channel},
         {&Parameters::method,
          {.key = "method",
           .label = TR("filters", "Method"),
           .help = TR("filters", "To be found, the shift needs things that show in both channels, such as beads."),
           .kind = Kind::Choice,
           .initial = "automatic",
           .choices = {{"automatic", TR("filters", "Find the shift")}, {"manual", TR("filters", "Enter the shift")}}}},
         {&Parameters::reference, reference},
         {&Parameters::x, shiftParameter("x", Role::None)},
         {&Parameters::y, shiftParameter("y", Role::None)},
         {&Parameters::z, shiftParameter("z", Role::ForStacks)}});
}

} // namespace reticle
