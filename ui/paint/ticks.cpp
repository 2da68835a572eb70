#include "ui/paint/ticks.h"

#include <algorithm>
#include <cmath>

namespace reticle::ui {

double roundStep(double least) {
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5})
        if (factor * power >= least) return factor * power;
    return 10 * power;
}

std::vector<double> ticksOf(const Interval& span, double most, double leastStep) {
    const double step = std::max(roundStep(span.width() / std::max(most, 2.0)), leastStep),
                 first = std::ceil(span.low / step), last = span.high / step - first;
    std::vector<double> ticks;
    for (int index = 0; std::isfinite(last) && index <= last; ++index) ticks.push_back((first + index) * step + 0.0);
    return ticks;
}

} // namespace reticle::ui
