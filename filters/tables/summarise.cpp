#include <bit>
#include <numeric>

#include "core/base/error.h"
#include "core/base/text.h"
#include "filters/tables/formula.h"
#include "filters/tables/table_node.h"
#include "filters/tables/tables.h"

namespace reticle {
namespace {

using Column = Table::Column;

struct Parameters {
    std::string by, of;
};

/// Sorts rows into groups by their values in some columns, in the order of first appearance.
class Groups {
public:
    Groups(const Table& table, const std::vector<std::string>& by) {
        std::vector<const Column*> columns;
        for (const std::string& name : by) {
            const Column& column = *columns.emplace_back(&table[name]);
            keys.add({column.name, column.help, column.unit, false, {}, column.words, column.hasGaps});
        }
        std::vector<double> key(by.size());
        if (by.empty() && !table.images.empty()) groupOf(key);
        for (const Attributes& image : table.images)
            if (takeKey(image, key)) groupOf(key);
        for (size_t row = 0; row < table.rows(); ++row) {
            std::ranges::transform(columns, key.begin(), [row](const Column* column) { return column->values[row]; });
            rows[groupOf(key)].push_back(row);
        }
    }

    Table keys; ///< A row for each group.
    std::vector<std::vector<size_t>> rows;

private:
    /// Says whether the image alone decides the group, which is then there even with no rows.
    bool takeKey(const Attributes& image, std::vector<double>& key) {
        for (size_t index = 0; Column& column : keys.columns) {
            const auto found = std::ranges::find(image, column.name, &Attributes::value_type::first);
            if (found == image.end()) return false;
            key[index++] = column.words ? column.valueFor(found->second) : parseNumber(found->second).value_or(NAN);
        }
        return true;
    }

    size_t groupOf(const std::vector<double>& key) {
        // By their bits, so that NaN equals NaN.
        bits_.clear();
        for (const double value : key)
            bits_.push_back(std::bit_cast<std::uint64_t>(std::isnan(value) ? double(NAN) : value + 0.0));
        const auto [found, isNew] = indices_.try_emplace(bits_, rows.size());
        if (!isNew) return found->second;
        rows.emplace_back();
        for (size_t index = 0; index < key.size(); ++index) keys.columns[index].values.push_back(key[index]);
        return found->second;
    }

    std::map<std::vector<std::uint64_t>, size_t> indices_;
    std::vector<std::uint64_t> bits_;
};

/// The mean, the median, the standard deviation over n − 1 and the sum, of the values that are not NaN.
std::array<double, 4> statisticsOf(std::vector<double> values) {
    std::erase_if(values, [](double value) { return std::isnan(value); });
    if (values.empty()) return {NAN, NAN, NAN, 0};
    const auto count = double(values.size());
    const double sum = std::accumulate(values.begin(), values.end(), 0.0), mean = sum / count;
    double squares = 0;
    for (const double value : values) squares += (value - mean) * (value - mean);
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    const double median = values.size() % 2 == 1 ? *middle : (*std::max_element(values.begin(), middle) + *middle) / 2;
    return {mean, median, values.size() > 1 ? std::sqrt(squares / (count - 1)) : NAN, sum};
}

void addStatistics(Table& summary, const Column& column, const Groups& groups) {
    if (column.mixesUnits && !groups.keys.find("unit"))
        throw UsageError(
            TR("filters", "The images have %1 in different units. Correct their spacings, or add unit to by."),
            column.name);
    const std::string unit = column.mixesUnits ? "" : column.unit;
    std::array<Column, 4> columns{
        {{"mean_" + column.name, TR("filters", "The group's mean."), unit},
         {"median_" + column.name, TR("filters", "The group's median."), unit},
         {"sd_" + column.name, TR("filters", "The group's standard deviation, over n − 1."), unit},
         {"sum_" + column.name, TR("filters", "The group's sum."), unit, true}}};
    const std::vector<double> all = numbersOf(column);
    for (const std::vector<size_t>& rows : groups.rows) {
        std::vector<double> values(rows.size());
        std::ranges::transform(rows, values.begin(), [&](size_t row) { return all[row]; });
        for (size_t index = 0; const double statistic : statisticsOf(std::move(values)))
            columns[index++].values.push_back(statistic);
    }
    for (Column& made : columns) summary.add(std::move(made));
}

std::vector<std::string> namesIn(const std::string& list) {
    const std::vector<std::string_view> names = split(list, ';');
    return {names.begin(), names.end()};
}

class Summarise final : public TableNode {
public:
    Summarise(const Parameters& parameters, std::span<const Expression> inputs)
        : TableNode(inputs[0]), by_(namesIn(parameters.by)), of_(namesIn(parameters.of)) {}

    Table table(Context& context, Index) const override {
        Table all;
        const size_t times = inputColumns().isSummary ? 1 : output().size.t;
        for (size_t time = 0; time < times; ++time) {
            const auto stage = context.progress().part(time, times);
            all.append(*context.table(0, Index(time)));
        }
        return apply(all);
    }

    Table apply(const Table& input) const override {
        const Groups groups(input, by_);
        Table summary = groups.keys;
        summary.isSummary = true;
        // A summary of a summary counts its rows, as wells within a condition.
        Column count{"count", TR("filters", "How many rows the group has."), "", true};
        for (const std::vector<size_t>& rows : groups.rows) count.values.push_back(double(rows.size()));
        summary.add(std::move(count));
        for (const std::string& name : of_) addStatistics(summary, input[name], groups);
        return summary;
    }

private:
    std::vector<std::string> by_, of_;
};

} // namespace

Filter summariseFilter() {
    Filter filter = declareTable<Summarise, Parameters>(
        {.name = "summarise",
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
           .help = TR("filters", "Columns, with semicolons between them."),
           .kind = Kind::Text,
           .initial = "",
           .role = Role::Columns}}});
    filter.summarises = true;
    return filter;
}

} // namespace reticle
