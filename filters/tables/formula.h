#pragma once

#include "core/operation/table.h"

namespace reticle {

/// An expression of a table's columns, such as `mean_c1/mean_c0 > 2 and condition = "treated"`.
///
/// True is 1 and false 0. A comparison with NaN is NaN, as unknown is in SQL.
class Formula {
public:
    /// Throws UsageError, with the place of the mistake.
    Formula(std::string_view text, const Table& columns);

    /// A value for each row, in a column with no name. Throws UsageError if text is used as a number.
    Table::Column operator()(const Table& table) const { return evaluate_(table); }

private:
    std::function<Table::Column(const Table&)> evaluate_;
};

} // namespace reticle
