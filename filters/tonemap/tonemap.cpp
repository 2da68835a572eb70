#include "filters/tonemap/tonemap.h"

#include <fmt/format.h>

#include "core/operation/primaries.h"
#include "filters/common/channel_operation.h"
#include "filters/common/convert_task.h"
#include "filters/module.h"

namespace reticle {
namespace {

struct Parameters {
    ToneOperator toneOperator;
    double exposure, white, c, gamma, delta;
};

class Tonemap final : public ChannelOperation {
public:
    Tonemap(const Parameters& parameters, std::span<const ImageInfo> inputs)
        : ChannelOperation(inputs),
          parameters_(parameters),
          local_(parameters.toneOperator == ToneOperator::Pattanaik) {}

    ImageInfo output() const override {
        ImageInfo picture = pictureOf(input());
        picture.toRec709.reset();
        return picture;
    }

    Index scratchBytes(const Box& box) const override {
        return isNative(input().type) && !input().toRec709 ? 0 : 4 * inputBox(0, box).count();
    }
    Tolerance tolerance() const override { return {.absolute = 1e-4}; }

private:
    Radius reach() const override { return local_ ? Radius{1, 1} : Radius{}; }
    bool joinsColours() const override { return true; }

    Tile lightIn(Context& context, const View& part) const {
        const Tile colours = inRec709(context.device(), input(), Tile{part}, context.progress());
        return isNative(colours.type) ? colours : asNativeType(context, colours);
    }

    double meanOver(Context& context, const Box& whole) const {
        std::vector<RowSum> rows(whole.y.size() * whole.z.size());
        context.scan(0, whole, {.x = whole.x.end, .c = input().rgb ? input().size.c : 1}, [&](const View& unit) {
            std::vector<RowSum> sums(unit.box.y.size() * unit.box.z.size());
            context.run(LuminanceTask{lightIn(context, unit), !local_, sums});
            auto next = sums.begin();
            forEachRow(unit.box.with(Axis::C, {0, 1}),
                       [&](Index y, Index z, Index, Index) { rows[z * whole.y.end + y] = *next++; });
        });
        RowSum total;
        for (const RowSum& row : rows) total = {total.sum + row.sum, total.count + row.count};
        return total.sum / double(std::max<Index>(total.count, 1));
    }

    void computeVolume(Context& context, const View& in, const View& out) const override {
        const Key key = keyOf("luminance", local_, wholeVolume(out.box));
        const double mean = *context.cacheOnDevice(key, 0, [&] { return meanOver(context, wholeVolume(out.box)); });
        const Tile native = lightIn(context, in);
        context.run(TonemapTask{.input = native,
                                .output = out,
                                .image = input().size,
                                .toneOperator = parameters_.toneOperator,
                                .scale = float(0.18 * std::exp2(parameters_.exposure) / std::exp(mean)),
                                .white = float(parameters_.white),
                                .adaptation = float(parameters_.c * mean),
                                .gamma = float(parameters_.gamma),
                                .delta = float(parameters_.delta)});
    }

    /// A picture's opacity runs from 0 to 1, whatever the input's type.
    void computeAlpha(Context& context, const View& in, const View& out) const override {
        context.run(ConvertTask{in, out, 1 / input().opaque()});
    }

    Parameters parameters_;
    bool local_;
};

} // namespace

Module tonemapModule() {
    const Filter filter = declare<Tonemap, Parameters>(
        {.name = "tonemap",
         .category = Category::Enhance,
         .otherNames = "hdr; exposure",
         .label = TR("filters", "Tone map"),
         .help = TR("filters", "Compresses a high dynamic range into a picture that a screen can show.")},
        {{&Parameters::toneOperator,
          {.key = "operator",
           .label = TR("filters", "Operator"),
           .help = TR("filters",
                      "The curve. Pattanaik's adapts to each pixel's neighbours; the others are the same everywhere."),
           .kind = Kind::Choice,
           .initial = "reinhard",
           .choices = {{"reinhard", TR("filters", "Reinhard")},
                       {"pattanaik", TR("filters", "Pattanaik")},
                       {"aces", TR("filters", "ACES film")},
                       {"log", TR("filters", "Logarithmic")}}}},
         {&Parameters::exposure,
          {.key = "exposure",
           .label = TR("filters", "Exposure"),
           .help = TR("filters", "Each stop doubles the light. Pattanaik's operator does not depend on it."),
           .initial = 0.0,
           .range = {-30, 30},
           .usual = {-5, 5},
           .unit = TR("filters", "stops"),
           .onlyWhen = {"operator", "reinhard aces log"}}},
         {&Parameters::white,
          {.key = "white",
           .label = TR("filters", "White"),
           .help = TR("filters", "The luminance that becomes white, on a scale where the scene's average is 0.18."),
           .initial = 8.0,
           .range = {0.1, 1e9},
           .usual = {1, 50},
           .onlyWhen = {"operator", "log"}}},
         {&Parameters::c,
          {.key = "c",
           .label = TR("filters", "Adaptation"),
           .help = TR("filters", "The weight of the mean luminance. More makes the picture darker."),
           .initial = 0.25,
           .range = {0, 1000},
           .usual = {0, 2},
           .onlyWhen = {"operator", "pattanaik"}}},
         {&Parameters::gamma,
          {.key = "gamma",
           .label = TR("filters", "Saturation"),
           .help = TR("filters", "The exponent on each colour's share of the luminance."),
           .initial = 0.4,
           .range = {0.01, 4},
           .usual = {0.1, 1},
           .onlyWhen = {"operator", "pattanaik"}}},
         {&Parameters::delta,
          {.key = "delta",
           .label = TR("filters", "Delta"),
           .help = TR("filters", "A small number that keeps the logarithm finite."),
           .initial = 2e-6,
           .range = {1e-12, 1},
           .usual = {1e-6, 1e-3},
           .onlyWhen = {"operator", "pattanaik"},
           .section = TR("filters", "More settings")}}});
    return {{filter}, addTonemapCpuKernels, addTonemapReferenceKernels};
}

} // namespace reticle
