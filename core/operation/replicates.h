#pragma once

#include "core/operation/table.h"

namespace reticle {

/// In place of a column, it stands for the number of rows of each image and time point.
inline const std::string countName = "count";

/// How an experiment's rows are compared. Each member names columns.
struct Design {
    std::string of;     ///< What is compared: also `count`, or a class as `share_COLUMN_CLASS`.
    std::string by;     ///< What tells the conditions apart.
    std::string within; ///< If it is given, each of its values has conditions of its own.
    /// What tells the replicates apart, with semicolons between them. If it is empty, replicateColumns() decide.
    std::string replicate;
};

/// An independent repeat of a condition, such as a well.
struct Replicate {
    double value = 0; ///< The mean of its rows; for `count`, the mean number in its images.
    std::vector<size_t> rows;
    std::optional<size_t> image; ///< Its first entry of Table::images.
};

struct Condition {
    std::string name, within;
    std::vector<Replicate> replicates; ///< Those that have a value.

    std::vector<double> replicateValues() const;
    /// The values of all its rows, without NaN.
    std::vector<double> objectValues(std::span<const double> all) const;
};

/// The first of these that the table has: `replicate`; `well`; `row` and `column`; `file`. Wells are told apart by
/// their `plate`, and files by their `series`. With none, each row is a replicate.
std::vector<std::string> replicateColumns(const Table& table);

/// The values that Design::of names; nothing for `count`. Throws UsageError.
std::optional<Table::Column> comparedColumn(const Table& table, const std::string& of);

/// In the order of first appearance or, where all are numbers, ascending. Throws UsageError.
std::vector<Condition> conditionsOf(const Table& table, const Design& design);

/// The name of the condition that is `wanted`. If that is empty, it is one such as `control` or `DMSO`, or else the
/// first. Throws UsageError.
std::string controlAmong(std::span<const Condition> conditions, const std::string& wanted);

} // namespace reticle
