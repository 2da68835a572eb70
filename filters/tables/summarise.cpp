#include "core/base/error.h"
#include "core/operation/table_groups.h"
#include "filters/tables/table_node.h"
#include "filters/tables/tables.h"

namespace reticle {
namespace {

using Column = Table::Column;

struct Parameters {
    std::string by, of;
};

void addShares(Table& summary, const Column& classes, const Groups& groups) {
    for (const Column& indicator : classIndicators(classes)) {
        Column count{"count" + indicator.name.substr(indicator.name.find('_')),
                     TR("filters", "How many of the group's rows are of this class."), "", true};
        Column share = indicator.withoutRows();
        for (const std::vector<size_t>& rows : groups.rows) {
            std::vector<double> values = knownValues(indicator.values, rows);
            count.values.push_back(statisticOf(Statistic::Sum, values));
            share.values.push_back(statisticOf(Statistic::Mean, values));
        }
        summary.add(std::move(count));
        summary.add(std::move(share));
    }
}

void addStatistics(Table& summary, const Column& column, const Groups& groups) {
    if (column.mixesUnits && !groups.keys.find("unit"))
        throw UsageError(
            TR("filters", "The images have %1 in different units. Correct their spacings, or group by unit too."),
            column.name);
    const std::string unit = column.mixesUnits ? "" : column.unit;
    std::array<Column, 4> columns{
        {{"mean_" + column.name, TR("filters", "The group's mean."), unit},
         {"median_" + column.name, TR("filters", "The group's median."), unit},
         {"sd_" + column.name, TR("filters", "The group's standard deviation, over n − 1."), unit},
         {"sum_" + column.name, TR("filters", "The group's sum."), unit, true}}};
    const std::vector<double> all = numbersOf(column);
    for (const std::vector<size_t>& rows : groups.rows) {
        std::vector<double> values = knownValues(all, rows);
        // The median comes last, since it reorders the values and so would change how their sum is rounded.
        for (const Statistic statistic : {Statistic::Mean, Statistic::Deviation, Statistic::Sum, Statistic::Median})
            columns[size_t(statistic)].values.push_back(statisticOf(statistic, values));
    }
    for (Column& made : columns) {
        made.channel = column.channel;
        summary.add(std::move(made));
    }
}

class Summarise final : public SummaryNode {
public:
    Summarise(const Parameters& parameters, std::span<const Expression> inputs)
        : SummaryNode(inputs[0]), by_(namesIn(parameters.by)), of_(namesIn(parameters.of)) {}

    Table apply(const Table& input) const override {
        const Groups groups(input, by_);
        Table summary = groups.keys;
        summary.isSummary = true;
        // A summary of a summary counts its rows, as wells within a condition.
        Column count{"count", TR("filters", "How many rows the group has."), "", true};
        for (const std::vector<size_t>& rows : groups.rows) count.values.push_back(double(rows.size()));
        summary.add(std::move(count));
        for (const std::string& name : of_)
            (input[name].holdsClasses() ? addShares : addStatistics)(summary, input[name], groups);
        return summary;
    }

private:
    std::vector<std::string> by_, of_;
};

} // namespace

Filter summariseFilter() {
    Filter filter = declareTable<Summarise, Parameters>(
        {.name = "summarise",
         .category = Category::Measure,
         .otherNames = "summarize; group by; aggregate",
         .phrase = "a summary",
         .label = TR("filters", "Summarise"),
         .help = TR(
             "filters",
             "Counts the rows of each group, such as a well, with means and medians. In a batch it takes all images."),
         .inputs = {tableInput()}},
        {{&Parameters::by,
          {.key = "by",
           .label = TR("filters", "Group by"),
           .help = TR("filters", "Columns, with semicolons between them. With none, all rows are one group."),
           .kind = Kind::Text,
           .initial = fileAttribute,
           .role = Role::Columns}},
         {&Parameters::of,
          {.key = "of",
           .label = TR("filters", "Statistics of"),
           .help = TR("filters", "Columns, with semicolons between them. One of classes gives the share of each."),
           .kind = Kind::Text,
           .initial = "",
           .role = Role::Columns}}});
    filter.summarises = true;
    return filter;
}

} // namespace reticle
