#include "core/operation/table_groups.h"

#include <bit>
#include <numeric>

#include "core/base/text.h"

namespace reticle {
namespace {

/// By their bits, so that NaN equals NaN.
std::uint64_t bitsOf(double value) {
    return std::bit_cast<std::uint64_t>(std::isnan(value) ? double(NAN) : value + 0.0);
}

class Sorter {
public:
    explicit Sorter(Groups& groups) : groups_(groups), words_(groups.keys.columns.size()) {
        for (size_t index = 0; index < words_.size(); ++index)
            if (const auto& words = groups.keys.columns[index].words)
                for (size_t word = 0; word < words->size(); ++word)
                    words_[index].try_emplace((*words)[word], double(word));
    }

    size_t groupOf(const std::vector<std::uint64_t>& key) {
        const auto [found, isNew] = indices_.try_emplace(key, groups_.rows.size());
        if (!isNew) return found->second;
        groups_.rows.emplace_back();
        groups_.images.emplace_back();
        for (size_t index = 0; index < key.size(); ++index)
            groups_.keys.columns[index].values.push_back(std::bit_cast<double>(key[index]));
        return found->second;
    }

    /// Nothing, unless the image's attributes decide it.
    std::optional<size_t> groupOf(const Attributes& image) {
        std::vector<std::uint64_t> key;
        for (Table::Column& column : groups_.keys.columns) {
            const auto found = std::ranges::find(image, column.name, &Attributes::value_type::first);
            if (found == image.end()) return std::nullopt;
            if (!column.words) {
                key.push_back(bitsOf(parseNumber(found->second).value_or(NAN)));
                continue;
            }
            const auto [word, isNew] = words_[key.size()].try_emplace(found->second, double(column.words->size()));
            if (isNew) column.words->push_back(found->second);
            key.push_back(bitsOf(word->second));
        }
        return groupOf(key);
    }

private:
    Groups& groups_;
    std::vector<std::map<std::string, double>> words_;
    std::map<std::vector<std::uint64_t>, size_t> indices_;
};

} // namespace

Groups::Groups(const Table& table, const std::vector<std::string>& by) {
    std::vector<const double*> columns;
    for (const std::string& name : by) {
        const Table::Column& column = table[name];
        if (keys.find(column.name) && keys[column.name].name == column.name) continue;
        columns.push_back(column.values.data());
        keys.add(column.withoutRows());
        keys.columns.back().adds = false;
    }
    Sorter sorter(*this);
    for (size_t image = 0; image < table.images.size(); ++image)
        if (const auto group = sorter.groupOf(table.images[image])) images[*group].push_back(image);

    // Neighbouring rows are mostly of one image, and so of one group, which is looked up once for them all.
    std::vector<std::uint64_t> key(columns.size());
    for (size_t begin = 0, count = table.rows(), end = 0; begin < count; begin = end) {
        std::ranges::transform(columns, key.begin(), [&](const double* column) { return bitsOf(column[begin]); });
        const auto isAlike = [&](const double* column) { return column[end] == column[begin]; };
        for (end = begin + 1; end < count && std::ranges::all_of(columns, isAlike);) ++end;
        const size_t group = sorter.groupOf(key);
        std::vector<size_t>& own = rows[group];
        own.resize(own.size() + end - begin);
        std::iota(own.end() - Index(end - begin), own.end(), begin);
    }
}

std::vector<double> knownValues(std::span<const double> all, std::span<const size_t> rows) {
    std::vector<double> values;
    values.reserve(rows.size());
    for (const size_t row : rows)
        if (!std::isnan(all[row])) values.push_back(all[row]);
    return values;
}

double statisticOf(Statistic statistic, std::span<double> values) {
    if (values.empty()) return statistic == Statistic::Sum ? 0 : NAN;
    if (statistic == Statistic::Median) {
        const auto middle = values.begin() + std::ssize(values) / 2;
        std::ranges::nth_element(values, middle);
        return values.size() % 2 == 1 ? *middle : (*std::max_element(values.begin(), middle) + *middle) / 2;
    }
    const double sum = std::accumulate(values.begin(), values.end(), 0.0), mean = sum / double(values.size());
    if (statistic != Statistic::Deviation) return statistic == Statistic::Sum ? sum : mean;
    double squares = 0;
    for (const double value : values) squares += (value - mean) * (value - mean);
    return values.size() > 1 ? std::sqrt(squares / double(values.size() - 1)) : NAN;
}

std::vector<Table::Column> classIndicators(const Table::Column& classes) {
    std::vector<Table::Column> indicators;
    for (const std::string& word : *classes.words) {
        const auto index = double(indicators.size());
        Table::Column& indicator = indicators.emplace_back(Table::Column{
            "share_" + classes.name + '_' + word, TR("core", "The share of the rows that are of this class.")});
        for (const double value : classes.values)
            indicator.values.push_back(std::isnan(value) ? value : value == index);
    }
    return indicators;
}

std::vector<std::string> namesIn(const std::string& list) {
    const std::vector<std::string_view> names = split(list, ';');
    return {names.begin(), names.end()};
}

} // namespace reticle
