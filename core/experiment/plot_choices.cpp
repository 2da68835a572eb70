#include "core/experiment/plot_choices.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "core/base/text.h"
#include "core/experiment/gathering.h"
#include "core/operation/table_groups.h"

namespace reticle {
namespace {

void listChoices(ExperimentSummary& summary, const Table& columns) {
    summary.factors = summary.images->attributeNames();
    if (columns.find(secondsName)) summary.factors.push_back(secondsName);
    if (columns.images.size() > 1) summary.factors.emplace_back("t");
    if (!columns.find(countName)) summary.quantities.emplace_back(countName, countName);
    for (const Table::Column& column : columns.columns) {
        if (std::ranges::count(summary.factors, column.name) > 0 || column.name == "t" || column.name == "label" ||
            column.name.ends_with("unit"))
            continue;
        for (const Table::Column& quantity : column.holdsClasses() ? classIndicators(column) : std::vector{column})
            summary.quantities.emplace_back(quantity.name, quantity.heading());
    }
}

/// The column that was computed last, or else what the table was made for.
std::string likelyQuantity(const Table& columns, const TableChain& chain) {
    const bool isComputed = std::ranges::count(chain.rowNodes, "compute", &Node::filter) > 0;
    if (const Table::Column& last = columns.columns.back(); isComputed)
        return last.holdsClasses() ? classIndicators(last).front().name : last.name;
    for (const char* name : {"pearson", "children"})
        if (columns.find(name)) return name;
    return countName;
}

/// Of the attributes that differ, the one most likely to be the treatment.
std::string likelyFactor(const ExperimentImages& images) {
    static const std::set<std::string> places{fileAttribute, "series", "series_name", "well",  "row",
                                              "column",      "plate",  "site",        "field", "replicate"};
    std::string best = fileAttribute;
    int bestMerit = 0;
    for (const std::string& name : images.attributeNames()) {
        const std::string lower = lowerCase(name);
        const int merit = lower == "condition"                   ? 4
                          : !places.contains(lower)              ? 3
                          : lower == "well" || lower == "column" ? 2
                          : lower == "series_name"               ? 1
                                                                 : 0;
        std::set<std::string> texts;
        for (const ListedImage& image : images.images)
            if (const auto text = texts.size() < 2 ? attributeOf(image.attributes, name) : std::nullopt)
                texts.insert(*text);
        if (texts.size() > 1 && merit > bestMerit) std::tie(best, bestMerit) = std::tie(name, merit);
    }
    return best;
}

} // namespace

void choosePlot(ExperimentSummary& summary, const Table& columns, const TableChain& chain, const PlotSettings& wanted) {
    listChoices(summary, columns);
    const auto isFactor = [&](const std::string& name) { return std::ranges::count(summary.factors, name) > 0; };
    PlotSettings& plot = summary.plot = wanted;
    if (std::ranges::count(summary.quantities, plot.of, &std::pair<std::string, std::string>::first) == 0)
        plot.of = likelyQuantity(columns, chain);
    if (!isFactor(plot.by)) plot.by = likelyFactor(*summary.images);
    if (!isFactor(plot.colour) || plot.colour == plot.by) plot.colour.clear();
    if (plot.replicate.empty() || !std::ranges::all_of(namesIn(plot.replicate), isFactor)) {
        plot.replicate.clear();
        for (const std::string& name : replicateColumns(columns))
            plot.replicate += (plot.replicate.empty() ? "" : ";") + name;
    }
    if (std::ranges::count(statisticNames, plot.statistic) == 0) plot.statistic = statisticNames.front();
}

Design designOf(const PlotSettings& plot) {
    if (plot.colour.empty()) return {plot.of, plot.by, "", plot.replicate};
    return {plot.of, plot.colour, plot.by, plot.replicate};
}

std::string testsInWords(const ExperimentSummary& summary) {
    if (!summary.tests || summary.tests->rows() == 0) return "";
    const Design design = designOf(summary.plot);
    return fmt::format(
        " In {} images, {} was compared between each {} and the control ({}){}, on {}, by two-sided Welch and "
        "Mann-Whitney tests with Holm's correction.",
        summary.byImage.size(), design.of, design.by, summary.plot.control,
        design.within.empty() ? "" : " for each " + design.within,
        summary.plot.onObjects && design.of != countName
            ? "single objects"
            : "the means of replicates (" + replaced(design.replicate, ";", " and ") + ')');
}

Values summaryByImage(const ExperimentSummary& summary) {
    std::vector<std::string> by = summary.images->attributeNames();
    if (std::ranges::count(summary.factors, "t") > 0) by.emplace_back("t");
    std::string of;
    for (const Table::Column& column : summary.objects->columns)
        if (summary.plot.of == column.name ||
            (column.words && summary.plot.of.starts_with("share_" + column.name + '_')))
            of = column.name;
    return {{"by", fmt::format("{}", fmt::join(by, ";"))}, {"of", of}};
}

} // namespace reticle
