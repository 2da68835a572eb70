#pragma once

#include "core/base/metric_amount.h"
#include "core/operation/table.h"

/// The parts that a formula is built from. Each computes a whole column at once.
namespace reticle::formula {

using Term = std::function<Table::Column(const Table&)>;

Term number(double value);
/// In the unit of each row's image.
Term amount(const MetricAmount& amount);
Term text(const std::string& word);
Term column(const std::string& name);

/// An operator by its sign or word, with `=` for equality and `negate` for a leading minus; or a function by its name.
/// Nothing, if there is none that takes so many arguments.
std::optional<Term> call(const std::string& name, std::vector<Term> arguments);

/// Those of the functions.
std::vector<std::string> names();

} // namespace reticle::formula
