#include <numeric>

#include "core/base/error.h"
#include "core/base/quantile.h"
#include "core/image/parts.h"
#include "filters/align/align.h"
#include "filters/common/channel_operation.h"
#include "filters/common/convert_task.h"
#include "filters/common/metric.h"

namespace reticle {
namespace {

struct Parameters {
    enum class Method { Exponential, Ratio } method;
    double background;
};

/// The median of the rates between time points that lie far apart (after Theil 1950), so that a dark frame or a flash
/// does not count.
double decayRateOf(const std::vector<double>& light) {
    std::vector<double> rates;
    for (const size_t apart : {light.size() / 2, light.size() / 3, light.size() / 4})
        for (size_t t = 0; apart > 0 && t + apart < light.size(); ++t)
            if (light[t] > 0 && light[t + apart] > 0)
                rates.push_back(std::log(light[t] / light[t + apart]) / double(apart));
    return rates.empty() ? 0 : quantileOf(rates, 0.5);
}

class Unbleach final : public ChannelOperation {
public:
    Unbleach(const Parameters& parameters, std::span<const ImageInfo> inputs)
        : ChannelOperation(inputs), parameters_(parameters) {}

    ImageInfo output() const override { return withNewValues(input(), SampleType::Float32); }
    Tolerance tolerance() const override { return {.relative = 1e-6}; }

    std::optional<Message> warning(Index) const override {
        if (input().size.t > 1) return std::nullopt;
        return TR(
            "filters",
            "There is only one time point, so no bleaching is corrected. If the planes are time, correct the axes.");
    }

private:
    struct Gains : std::vector<double> {
        Index bytes() const { return Index(size() * sizeof(double)); }
    };

    Radius reach() const override { return {}; }

    void computeVolume(Context& context, const View& in, const View& out) const override {
        const auto gains =
            context.cacheOnHost(keyOf("gains", parameters_, out.box.c), [&] { return gainsOf(context, out.box.c); });
        const double gain = (*gains)[out.box.t.begin];
        context.run(ConvertTask{in, out, gain, parameters_.background * (1 - gain)});
    }

    /// Calls `visit(row, values)` for each row of a volume, in storage order whatever the budget.
    void scanRows(Context& context, const Box& volume, const auto& visit) const {
        for (const Box& slab : slabsOf(volume, std::clamp<Index>(context.preparedLimit() / 16, 1, 1 << 22))) {
            const Tile host = context.device().download(context.pull(0, slab));
            visitType(host.type, [&]<class T>(T) {
                forEachRow(slab, [&](Index y, Index z, Index c, Index t) {
                    visit(z * volume.y.end + y, std::span(host.row<T>(y, z, c, t), slab.x.size()));
                });
            });
        }
    }

    /// The part of each row that no time point has among its empty edges, such as those that stabilising leaves.
    std::vector<Range> commonPart(Context& context, const Box& channel) const {
        const std::vector<Range> whole(channel.y.size() * channel.z.size(), channel.x);
        std::vector<Range> common = whole;
        const auto pixelsIn = [](const std::vector<Range>& rows) {
            return std::transform_reduce(rows.begin(), rows.end(), Index(0), std::plus(), std::mem_fn(&Range::size));
        };
        for (Index t = 0; t < channel.t.end; ++t) {
            std::vector<Range> narrower = common;
            scanRows(context, channel.with(Axis::T, Range::at(t)), [&](Index row, auto values) {
                auto& [begin, end] = narrower[row];
                const auto isFilled = [](double value) { return value != 0; };
                begin = std::max(begin, std::ranges::find_if(values, isFilled) - values.begin());
                end = std::max(begin,
                               std::min(end, values.rend() - std::find_if(values.rbegin(), values.rend(), isFilled)));
            });
            if (pixelsIn(narrower) > 0) common = narrower;
        }
        // The zeros of a mostly empty image are its background.
        return 4 * pixelsIn(common) < pixelsIn(whole) ? whole : common;
    }

    /// Of the finite values.
    double meanOf(Context& context, const Box& volume, const std::vector<Range>& part) const {
        double sum = 0, count = 0;
        scanRows(context, volume, [&](Index row, auto values) {
            for (const double value : values.subspan(part[row].begin, part[row].size())) {
                sum += std::isfinite(value) ? value : 0;
                count += std::isfinite(value);
            }
        });
        return sum / count;
    }

    Gains gainsOf(Context& context, Range channel) const {
        if (input().size.t == 1) return {{1}};
        const Progress::Stage uncounted(context.progress(), 0, 0);
        const Box box = input().box().with(Axis::C, channel);
        const std::vector<Range> part = commonPart(context, box);
        std::vector<double> light;
        for (Index t = 0; t < box.t.end; ++t)
            light.push_back(meanOf(context, box.with(Axis::T, Range::at(t)), part) - parameters_.background);
        Gains gains{std::vector<double>(light.size(), 1)};
        // A channel that was not recorded is 0 throughout.
        if (std::ranges::count(light, -parameters_.background) == box.t.end) return gains;
        const bool isRatio = parameters_.method == Parameters::Method::Ratio;
        if (const auto isDark = [](double own) { return std::isnan(own) || own <= 0; };
            std::ranges::count_if(light, isDark) > (isRatio ? 0 : box.t.end / 4))
            throw UsageError(TR("filters", "Channel %1 is no brighter than the background at t = %2."), channel.begin,
                             std::ranges::find_if(light, isDark) - light.begin());
        const double rate = isRatio ? 0 : decayRateOf(light);
        for (size_t t = 0; t < light.size(); ++t) gains[t] = isRatio ? light[0] / light[t] : std::exp(rate * double(t));
        return gains;
    }

    Parameters parameters_;
};

} // namespace

Filter unbleachFilter() {
    return declare<Unbleach, Parameters>(
        {.name = "unbleach",
         .category = Category::Time,
         .otherNames = "bleach correction; photobleaching",
         .phrase = "correction of bleaching",
         .corrects = true,
         .keepsScale = true,
         .label = TR("filters", "Correct bleaching"),
         .help = TR("filters", "Brightens each time point of each channel to make up for its fading, as float32.")},
        {{&Parameters::method,
          {.key = "method",
           .label = TR("filters", "Method"),
           .help = TR("filters", "A fitted decay keeps a brief rise of the whole image, which equal means would hide."),
           .kind = Kind::Choice,
           .initial = "exponential",
           .choices = {{"exponential", TR("filters", "Exponential decay")}, {"ratio", TR("filters", "Equal means")}}}},
         {&Parameters::background,
          {.key = "background",
           .label = TR("filters", "Background"),
           .help = TR("filters", "The value with no light, such as the camera's offset. It does not fade."),
           .initial = 0.0,
           .usual = {0, 1000}}}});
}

} // namespace reticle
