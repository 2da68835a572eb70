#include "filters/common/input_statistics.h"

#include <fmt/format.h>

#include <cmath>

namespace reticle {

template <class Bins>
void InputStatistics::add(const Bins& bins, std::span<std::uint64_t> counts) const {
    const Progress::Stage uncounted(context_.progress(), 0, 0);
    context_.scan(port_, box_, {}, [&](const View& unit) { context_.run(CountTask<Bins>{{&unit, 1}, bins, counts}); });
}

Interval InputStatistics::quantiles(const Interval& fractions) const {
    return *context_.cacheOnDevice(key().with("quantiles", fractions), 0, [&] {
        const auto count = [this](const DigitBins& bins, std::span<std::uint64_t> counts) { add(bins, counts); };
        return reticle::quantiles(type_, fractions, count).value_or(Interval{});
    });
}

Interval InputStatistics::robustRange(const Interval& fractions) const {
    const Interval range = quantiles(fractions);
    return range.width() > 0 ? range : quantiles({0, 1});
}

double InputStatistics::offsetForFloat() const {
    if (bytesOf(type_) <= 2 || type_ == SampleType::Float32) return 0;
    const Interval lower = quantiles({0.001, 0.5});
    return std::abs(lower.high) > 1024 * lower.width() ? std::round(lower.high) : 0;
}

std::vector<std::uint64_t> InputStatistics::count(const LinearBins& bins) const {
    std::vector<std::uint64_t> counts(bins.count);
    add(bins, counts);
    return counts;
}

} // namespace reticle
