#include "core/operation/replicates.h"

#include <set>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/operation/table_groups.h"

namespace reticle {
namespace {

void sortIfNumbers(std::vector<Condition>& conditions, std::string Condition::* text) {
    const auto numberOf = [text](const Condition& condition) { return parseNumber(condition.*text); };
    if (std::ranges::all_of(conditions, [&](const Condition& condition) { return numberOf(condition).has_value(); }))
        std::ranges::stable_sort(conditions, {}, numberOf);
}

/// A sheet may spell one dose as 1 and as 1.0.
std::string nameAt(const Table::Column& column, size_t row) {
    const std::string text = column.textAt(row);
    const auto number = parseNumber(text);
    return number ? Table::Column{.values = {*number}}.textAt(0) : text;
}

} // namespace

std::vector<double> Condition::replicateValues() const {
    std::vector<double> values(replicates.size());
    std::ranges::transform(replicates, values.begin(), &Replicate::value);
    return values;
}

std::vector<double> Condition::objectValues(std::span<const double> all) const {
    std::vector<double> values;
    for (const Replicate& replicate : replicates) {
        const std::vector<double> own = knownValues(all, replicate.rows);
        values.insert(values.end(), own.begin(), own.end());
    }
    return values;
}

std::vector<std::string> replicateColumns(const Table& table) {
    using Names = std::vector<std::string>;
    for (const Names& names :
         {Names{"replicate"}, Names{"plate", "well"}, Names{"well"}, Names{"plate", "row", "column"},
          Names{"row", "column"}, Names{fileAttribute, "series"}, Names{fileAttribute}})
        if (std::ranges::all_of(names, [&](const std::string& name) { return table.find(name) != nullptr; }))
            return names;
    return {};
}

std::optional<Table::Column> comparedColumn(const Table& table, const std::string& of) {
    if (!table.find(of)) {
        if (of == countName) return std::nullopt;
        for (const Table::Column& column : table.columns)
            if (column.words && of.starts_with("share_" + column.name + '_'))
                for (Table::Column& indicator : classIndicators(column))
                    if (indicator.name == of) return std::move(indicator);
    }
    Table::Column column = table[of];
    if (column.mixesUnits)
        throw UsageError(TR("core", "The images have %1 in different units. Correct their spacings."), column.name);
    if (column.words) column = {.name = column.name, .values = numbersOf(column)};
    return column;
}

std::vector<Condition> conditionsOf(const Table& table, const Design& design) {
    const std::optional<Table::Column> compared = comparedColumn(table, design.of);
    std::vector<std::string> columns = design.replicate.empty() ? replicateColumns(table) : namesIn(design.replicate);
    const bool eachRow = columns.empty();
    columns.push_back(design.by);
    if (!design.within.empty()) columns.push_back(design.within);
    Groups groups(table, columns);

    std::vector<Condition> conditions;
    std::map<std::pair<std::string, std::string>, size_t> indices;
    for (size_t group = 0; group < groups.rows.size(); ++group) {
        const std::string name = nameAt(groups.keys[design.by], group),
                          within = design.within.empty() ? "" : nameAt(groups.keys[design.within], group);
        const auto [index, isNew] = indices.try_emplace({name, within}, conditions.size());
        if (isNew) conditions.push_back({name, within});
        std::vector<Replicate>& replicates = conditions[index->second].replicates;
        const std::vector<size_t>& images = groups.images[group];
        const auto add = [&](std::vector<size_t> rows) {
            if (!compared && images.empty())
                throw UsageError(
                    TR("core", "Counts are compared only by what is known of whole images, such as their wells."));
            std::vector<double> values = compared ? knownValues(compared->values, rows)
                                                  : std::vector{double(rows.size()) / double(images.size())};
            if (values.empty()) return;
            replicates.push_back({statisticOf(Statistic::Mean, values), std::move(rows),
                                  images.empty() ? std::nullopt : std::optional(images.front())});
        };
        if (eachRow)
            for (const size_t row : groups.rows[group]) add({row});
        else
            add(std::move(groups.rows[group]));
    }
    sortIfNumbers(conditions, &Condition::name);
    sortIfNumbers(conditions, &Condition::within);
    return conditions;
}

std::string controlAmong(std::span<const Condition> conditions, const std::string& wanted) {
    static const std::set<std::string> usual{"control", "ctrl", "untreated", "vehicle", "dmso", "mock", "wt"};
    std::vector<std::string> names;
    for (const Condition& condition : conditions) {
        const std::string name = lowerCase(condition.name);
        if (wanted.empty()
                ? usual.contains(name)
                : name == lowerCase(wanted) || (parseNumber(name) && parseNumber(name) == parseNumber(wanted)))
            return condition.name;
        names.push_back(condition.name);
    }
    if (names.empty()) return wanted;
    if (wanted.empty()) return names.front();
    throw UsageError(TR("core", "There is no condition “%1”. %2"), wanted, suggestion(wanted, names));
}

} // namespace reticle
