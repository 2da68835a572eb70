#include "filters/common/levels.h"

#include <fmt/format.h>

#include <cmath>

namespace reticle {

template <class Bins>
void Population::add(const Bins& bins, std::span<std::uint64_t> counts) const {
    const Job::Stage uncounted(context_.job(), 0, 0);
    context_.scan(port_, box_, {}, [&](const View& unit) { context_.run(CountTask<Bins>{{&unit, 1}, bins, counts}); });
}

Interval Population::quantiles(const Interval& fractions) const {
    return *context_.remember(nameOf(fmt::format("quantiles {} {}", fractions.low, fractions.high)), 0, [&] {
        const auto count = [this](const DigitBins& bins, std::span<std::uint64_t> counts) { add(bins, counts); };
        return reticle::quantiles(type_, fractions, count).value_or(Interval{});
    });
}

Interval Population::robustRange(const Interval& fractions) const {
    const Interval range = quantiles(fractions);
    return range.width() > 0 ? range : quantiles({0, 1});
}

double Population::offsetForFloat() const {
    if (bytesOf(type_) <= 2 || type_ == SampleType::Float32) return 0;
    const Interval lower = quantiles({0.001, 0.5});
    return std::abs(lower.high) > 1024 * lower.width() ? std::round(lower.high) : 0;
}

std::vector<std::uint64_t> Population::count(const LinearBins& bins) const {
    std::vector<std::uint64_t> counts(bins.count);
    add(bins, counts);
    return counts;
}

std::string Population::nameOf(std::string_view finding) const {
    return fmt::format("{} of {} {} {} {}", finding, port_, box_.c.begin, box_.c.end, box_.t.begin);
}

} // namespace reticle
