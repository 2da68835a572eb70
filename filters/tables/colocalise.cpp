#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/image/parts.h"
#include "core/operation/regrid.h"
#include "filters/common/channel_operation.h"
#include "filters/common/metric.h"
#include "filters/label/label.h"
#include "filters/pointwise/pointwise.h"
#include "filters/regions/covered.h"
#include "filters/tables/table_node.h"
#include "filters/tables/tables.h"

namespace reticle {
namespace {

struct Parameters {
    int first, second;
    std::optional<double> levelFirst, levelSecond;
};

/// The means and the sums of squared deviations of pairs of values (Welford 1962; Chan, Golub and LeVeque 1979).
struct Comoments {
    double count = 0, meanX = 0, meanY = 0, xx = 0, yy = 0, xy = 0;

    void add(const Comoments& more) {
        if (more.count == 0) return;
        const double dx = more.meanX - meanX, dy = more.meanY - meanY, share = more.count / (count + more.count);
        xx += more.xx + dx * dx * count * share;
        yy += more.yy + dy * dy * count * share;
        xy += more.xy + dx * dy * count * share;
        meanX += dx * share;
        meanY += dy * share;
        count += more.count;
    }
    double pearson() const { return xy / std::sqrt(xx * yy); }
};

struct Sums {
    Comoments moments;
    double first = 0, second = 0;
    double firstWithSecond = 0, secondWithFirst = 0; ///< Where the other channel is above its level.
};

struct Levels {
    double first = NAN, second = NAN;

    Index bytes() const { return sizeof(Levels); }
};

/// Its inputs are the image as it is, the same as float64, and perhaps labels.
class Colocalise final : public TableOperation {
public:
    Colocalise(std::vector<ImageInfo> inputs, const Parameters& parameters, OverlappingRegions regions)
        : inputs_(std::move(inputs)), parameters_(parameters), regions_(std::move(regions)) {}

    ImageInfo output() const override {
        if (!hasLabels()) return inputs_[0];
        ImageInfo labels = inputs_[2].content == Content::Mask ? inputs_[2] : sameObjectsAs(inputs_[2]);
        labels.size.t = inputs_[0].size.t;
        return labels;
    }
    Box inputBox(size_t port, const Box& box) const override {
        return port == (hasLabels() ? 2 : 0) ? standingFor(box, inputs_[port].size) : Box{};
    }
    void compute(Context& context, std::span<const View> inputs, const View& output) const override {
        context.device().copy(inputs[hasLabels() ? 2 : 0].repeatedOver(output.box), output);
    }

    Values automaticValues(Context& context, Index, Index time) const override {
        const auto [first, second] = levelsAt(context, time);
        return std::isfinite(first + second) ? Values{{"level_first", first}, {"level_second", second}} : Values{};
    }

    Table columns() const override { return tableOf({}, {}, 0); }

    Table table(Context& context, Index time) const override {
        const Levels levels = levelsAt(context, time);
        std::map<std::uint32_t, Sums> objects;
        if (!hasLabels()) objects[1];
        const auto add = [&](std::uint32_t label, double x, double y) {
            Sums& sums = objects[label];
            sums.moments.add({1, x, y});
            sums.first += x;
            sums.second += y;
            if (y > levels.second) sums.firstWithSecond += x;
            if (x > levels.first) sums.secondWithFirst += y;
        };
        forEachPair(context, time, add);
        for (const CoveredObject& covered : regions_.coveredAt(time, context.progress())) {
            objects.erase(covered.label);
            forEachPair(context, time, add, &covered);
        }
        return tableOf(objects, levels, time);
    }

    Table pixelPairs(Context& context, Index time, Index most) const override {
        Table pairs;
        for (const int channel : {parameters_.first, parameters_.second})
            pairs.columns.push_back(
                {.name = 'c' + std::to_string(channel), .channel = inputs_[0].channel(channel).name});
        // Whenever the columns are full, every second pixel is dropped.
        Index stride = 1, seen = 0;
        forEachPair(context, time, [&](std::uint32_t, double x, double y) {
            if (seen++ % stride != 0) return;
            pairs.columns[0].values.push_back(x);
            pairs.columns[1].values.push_back(y);
            if (Index(pairs.rows()) < most) return;
            for (Table::Column& column : pairs.columns) {
                for (size_t row = 0; row < column.values.size(); row += 2) column.values[row / 2] = column.values[row];
                column.values.resize((column.values.size() + 1) / 2);
            }
            stride *= 2;
        });
        return pairs;
    }

private:
    bool hasLabels() const { return inputs_.size() > 2; }

    /// Visits the pixels of all objects at which both channels are finite. The sums are made on the host, in float64.
    template <class Visitor>
    void forEachPair(Context& context, Index time, const Visitor& visit, const CoveredObject* only = nullptr) const {
        const Box volume = (only ? only->bounds : inputs_[1].box())
                               .with(Axis::C, Range::at(parameters_.first))
                               .with(Axis::T, Range::at(time));
        Device& device = context.device();
        context.scan(1, volume, {}, [&](const Tile& unit) {
            const Box& box = unit.box;
            const Tile xs = device.download(unit),
                       ys = device.download(context.pull(1, box.with(Axis::C, Range::at(parameters_.second))));
            const Tile labels = only          ? hostTile(standingFor(box, inputs_[2].size), SampleType::UInt32)
                                : hasLabels() ? device.download(context.pull(2, standingFor(box, inputs_[2].size)))
                                              : Tile();
            if (only) only->draw(labels, context.progress());
            const View spread = hasLabels() ? labels.repeatedOver(box) : View();
            forEachRow(box, [&](Index y, Index z, Index c, Index t) {
                const auto *first = xs.row<const double>(y, z, c, t),
                           *second = ys.row<const double>(y, z, parameters_.second, t);
                const auto* row = hasLabels() ? spread.row<const std::uint32_t>(y, z, c, t) : nullptr;
                for (Index x = 0; x < box.x.size(); ++x)
                    if ((!row || row[x] != 0) && std::isfinite(first[x]) && std::isfinite(second[x]))
                        visit(row ? row[x] : 1, first[x], second[x]);
            });
        });
    }

    Levels levelsAt(Context& context, Index time) const {
        if (parameters_.levelFirst && parameters_.levelSecond)
            return {*parameters_.levelFirst, *parameters_.levelSecond};
        const auto found = context.cacheOnHost(keyOf("costes", parameters_.first, parameters_.second, time),
                                               [&] { return costesLevels(context, time); });
        return {parameters_.levelFirst.value_or(found->first), parameters_.levelSecond.value_or(found->second)};
    }

    /// Costes and others 2004: both levels go down along the orthogonal regression, until the pixels that are not above
    /// both no longer correlate. Channels that do not correlate have none.
    Levels costesLevels(Context& context, Index time) const {
        Comoments all;
        Interval span{INFINITY, -INFINITY};
        forEachPair(context, time, [&](std::uint32_t, double x, double y) {
            all.add({1, x, y});
            span = {std::min(span.low, x), std::max(span.high, x)};
        });
        const bool correlate = all.xy > 0;
        if (!correlate) return {};
        const double slope = (all.yy - all.xx + std::hypot(all.yy - all.xx, 2 * all.xy)) / (2 * all.xy),
                     intercept = all.meanY - slope * all.meanX;
        constexpr double mostSteps = 4096;
        const double step = isFloat(inputs_[0].type) ? span.width() / mostSteps : std::ceil(span.width() / mostSteps);
        // Each pixel goes to the lowest level at which it is not above both.
        std::vector<Comoments> below(size_t(std::ceil(span.width() / step)) + 1);
        forEachPair(context, time, [&](std::uint32_t, double x, double y) {
            const double place = std::ceil((std::min(x, (y - intercept) / slope) - span.low) / step);
            below[size_t(std::clamp(place, 0.0, double(below.size() - 1)))].add({1, x, y});
        });
        for (size_t level = 1; level < below.size(); ++level) below[level].add(below[level - 1]);
        size_t level = below.size() - 1;
        while (level > 0 && below[level].xy > 0) --level;
        const double first = span.low + double(level) * step;
        return {first, slope * first + intercept};
    }

    Table tableOf(const std::map<std::uint32_t, Sums>& objects, const Levels& levels, Index time) const {
        Table table;
        const auto add = [&](Table::Column column, const auto& measure) {
            for (const auto& [label, sums] : objects) column.values.push_back(double(measure(label, sums)));
            table.add(std::move(column));
        };
        add({"t", TR("filters", "The time point, from 0.")}, [&](auto, auto&) { return time; });
        if (hasLabels()) add({"label", TR("filters", "The object's number.")}, [](auto label, auto&) { return label; });
        add({"pixels", TR("filters", "How many pixels it has."), "", true},
            [](auto, const Sums& sums) { return sums.moments.count; });
        add({"pearson", TR("filters", "Pearson's correlation of the two channels.")},
            [](auto, const Sums& sums) { return sums.moments.pearson(); });
        add({"manders_first",
             TR("filters", "The share of the first channel that lies where the second is above its level.")},
            [&](auto, const Sums& sums) {
                return std::isnan(levels.second) ? NAN : sums.firstWithSecond / sums.first;
            });
        add({"manders_second",
             TR("filters", "The share of the second channel that lies where the first is above its level.")},
            [&](auto, const Sums& sums) {
                return std::isnan(levels.first) ? NAN : sums.secondWithFirst / sums.second;
            });
        add({"level_first", TR("filters", "The first channel's level.")}, [&](auto, auto&) { return levels.first; });
        add({"level_second", TR("filters", "The second channel's level.")}, [&](auto, auto&) { return levels.second; });
        return table;
    }

    std::vector<ImageInfo> inputs_;
    Parameters parameters_;
    OverlappingRegions regions_;
};

Expression colocalise(const Parameters& parameters, std::span<const Expression> in) {
    const ImageInfo& image = in[0].image;
    if (std::max(parameters.first, parameters.second) >= image.colourChannels())
        throw UsageError(
            TR("filters", "It needs channel %1, and the image has %2, counted from 0. Merge the channels first."),
            std::max(parameters.first, parameters.second), image.colourChannels());
    std::vector inputs{in[0], converted(in[0], SampleType::Float64)};
    if (in.size() > 1) {
        const AlignOptions asNames{.interpolation = Interpolation::Nearest, .keepsOnePlane = true};
        const Size& size = inputs.emplace_back(asLabels(alignedTo(in[1], image, asNames))).image.size;
        if (size.c > 1)
            throw UsageError(TR("filters", "The labels have %1 channels. Choose one first[[, with channel]]."), size.c);
        if (size.t != 1 && size.t != image.size.t)
            throw UsageError(TR("filters", "Its inputs have %1 and %2 time points."), image.size.t, size.t);
    }
    return expressionOf<Colocalise>(inputs, imagesOf(inputs), parameters,
                                    OverlappingRegions(in.size() > 1 ? in[1] : Expression(), image));
}

} // namespace

Filter colocaliseFilter() {
    const auto channel = [](const char* key, Text label, double initial) {
        return Parameter{.key = key,
                         .label = label,
                         .help = TR("filters", "Counted from 0."),
                         .kind = Kind::Integer,
                         .initial = initial,
                         .range = {0, limits::channels - 1},
                         .usual = {0, 7},
                         .role = Role::Channel};
    };
    const auto level = [](const char* key, Text label) {
        return Parameter{.key = key,
                         .label = label,
                         .help = TR("filters", "Above it, the channel counts as present. By default it is Costes's."),
                         .initial = Auto{},
                         .role = Role::Level};
    };
    Filter filter = compose<Parameters>(
        {.name = "colocalise",
         .category = Category::Measure,
         .otherNames = "colocalize; coloc 2; pearson; manders",
         .phrase = "colocalisation by Pearson's and Manders's coefficients",
         .label = TR("filters", "Colocalisation"),
         .help =
             TR("filters",
                "Makes a table of Pearson's and Manders's coefficients of two channels, for the image or each object."),
         .inputs = {{"image", TR("core", "Image")}, {"labels", TR("filters", "Labels"), Content::Labels, false, true}},
         .optionalInputs = 1},
        colocalise,
        {{&Parameters::first, channel("first", TR("filters", "First channel"), 0)},
         {&Parameters::second, channel("second", TR("filters", "Second channel"), 1)},
         {&Parameters::levelFirst, level("level_first", TR("filters", "First level"))},
         {&Parameters::levelSecond, level("level_second", TR("filters", "Second level"))}});
    filter.tabular = true;
    return filter;
}

} // namespace reticle
