#pragma once

#include "core/operation/table.h"

namespace reticle {

/// A table's rows, sorted into groups by their values in some columns, in the order of first appearance. Where the
/// images alone decide the groups, as with wells, a group is there even if it has no rows.
struct Groups {
    /// Throws UsageError for an unknown column.
    Groups(const Table& table, const std::vector<std::string>& by);

    Table keys; ///< A row for each group.
    std::vector<std::vector<size_t>> rows;
    /// Each group's entries of Table::images; none, unless the images alone decide the groups.
    std::vector<std::vector<size_t>> images;
};

/// Those of the values at these rows that are not NaN.
std::vector<double> knownValues(std::span<const double> all, std::span<const size_t> rows);

enum class Statistic { Mean, Median, Deviation, Sum };
inline constexpr std::array statisticNames{"mean", "median", "sd", "sum"};

/// The deviation is over n − 1. It may reorder the values.
double statisticOf(Statistic statistic, std::span<double> values);

/// For each class in a column of texts, a column `share_COLUMN_CLASS` that is 1 in its rows and 0 in the others.
std::vector<Table::Column> classIndicators(const Table::Column& classes);

/// The names in a list with semicolons between them.
std::vector<std::string> namesIn(const std::string& list);

} // namespace reticle
