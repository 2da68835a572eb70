#include "core/measure/chart.h"

#include "core/base/quantile.h"
#include "core/operation/table_groups.h"

namespace reticle {
namespace {

constexpr size_t mostObjectsDrawn = 3000, mostInOneGroup = 300, densitySteps = 64;

/// A histogram, smoothed by a Gaussian whose width follows Silverman's rule.
std::vector<double> densityOf(std::span<const double> values, const Interval& span, double quartileRange) {
    if (span.width() <= 0) return {};
    const double step = span.width() / (densitySteps - 1);
    std::vector<double> counts(densitySteps), density(densitySteps);
    for (const double value : values)
        if (value >= span.low && value <= span.high) ++counts[std::lround((value - span.low) / step)];
    const double width = std::max(0.9 * quartileRange / 1.34 * std::pow(double(values.size()), -0.2) / step, 1.0);
    for (size_t at = 0; at < densitySteps; ++at)
        for (size_t from = 0; from < densitySteps; ++from)
            if (counts[from] > 0)
                density[at] += counts[from] * std::exp(-std::pow((double(at) - double(from)) / width, 2) / 2);
    const double peak = std::ranges::max(density);
    for (double& value : density) value = std::round(1000 * value / peak) / 1000;
    return density;
}

void describe(Chart::Group& group, std::vector<double> values, bool withDensity) {
    std::erase_if(values, [](double value) { return !std::isfinite(value); });
    const double median = quantileOf(values, 0.5), lower = quantileOf(values, 0.25), upper = quantileOf(values, 0.75);
    const double reach = 1.5 * (upper - lower);
    Interval whiskers{lower, upper};
    for (const double value : values)
        if (value >= lower - reach && value <= upper + reach)
            whiskers = {std::min(whiskers.low, value), std::max(whiskers.high, value)};
    group.box = {whiskers.low, lower, median, upper, whiskers.high};

    const auto ranked = [&](size_t rank) {
        std::ranges::nth_element(values, values.begin() + Index(rank));
        return values[rank];
    };
    const size_t spared = values.size() / 200;
    group.span = {ranked(spared), ranked(values.size() - 1 - spared)};
    if (withDensity) group.density = densityOf(values, group.span, upper - lower);
}

std::vector<Chart::Point> someObjects(const Condition& condition, std::span<const double> values, size_t most) {
    size_t count = 0, next = 0, passed = 0;
    for (const Replicate& replicate : condition.replicates) count += replicate.rows.size();
    std::vector<Chart::Point> points;
    for (const Replicate& replicate : condition.replicates) {
        for (; next < passed + replicate.rows.size(); next += (count + most - 1) / most)
            if (const size_t row = replicate.rows[next - passed]; std::isfinite(values[row]))
                points.push_back({values[row], row});
        passed += replicate.rows.size();
    }
    return points;
}

} // namespace

Chart chartOf(const Table& table, const Design& design, PlotSettings::Kind kind) {
    const std::optional<Table::Column> compared = comparedColumn(table, design.of);
    const std::vector<Condition> conditions = conditionsOf(table, design);
    const bool hasColours = !design.within.empty();
    // The objects of a class are all 0 or 1, so only its replicates have a distribution.
    const bool hasObjects = compared && table.find(design.of);
    Chart chart{kind, table[hasColours ? design.within : design.by].heading(),
                compared ? compared->heading() : countName};
    for (const Condition& condition : conditions) {
        Chart::Group group{hasColours ? condition.within : condition.name, hasColours ? condition.name : ""};
        for (const Replicate& replicate : condition.replicates)
            if (std::isfinite(replicate.value))
                group.replicates.push_back(
                    {replicate.value, replicate.rows.empty() ? std::nullopt : std::optional(replicate.rows.front()),
                     replicate.image});
        if (group.replicates.empty()) continue;
        describe(group, hasObjects ? condition.objectValues(compared->values) : condition.replicateValues(),
                 kind == PlotSettings::Kind::Violin);
        if (hasObjects && kind != PlotSettings::Kind::Line)
            group.objects = someObjects(condition, compared->values,
                                        std::clamp<size_t>(mostObjectsDrawn / conditions.size(), 1, mostInOneGroup));
        chart.groups.push_back(std::move(group));
    }
    return chart;
}

} // namespace reticle
