#include "core/base/metric_amount.h"

#include <cmath>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/base/units.h"

namespace reticle {

std::optional<MetricAmount> MetricAmount::parse(std::string_view text) {
    const auto quantity = parseQuantity(text);
    if (!quantity) return std::nullopt;
    std::string unit = replaced(replaced(replaced(std::string(trimmed(quantity->unit)), "²", "2"), "³", "3"), "^", "");
    const int power = unit.ends_with('2') ? 2 : unit.ends_with('3') ? 3 : 1;
    if (power > 1) unit.pop_back();
    return metresPer(unit) ? std::optional(MetricAmount{quantity->number, unit, power}) : std::nullopt;
}

double MetricAmount::in(std::string_view otherUnit) const {
    const auto metres = metresPer(otherUnit);
    if (!metres)
        throw UsageError(TR("core", "A size in %1 needs an image with a pixel size. Correct its spacing."),
                         symbolOf(unit));
    return number * std::pow(*metresPer(unit) / *metres, power);
}

int powerOfUnit(std::string_view symbol) {
    return symbol.ends_with("²") ? 2 : symbol.ends_with("³") ? 3 : 1;
}

} // namespace reticle
