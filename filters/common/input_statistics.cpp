#include "filters/common/input_statistics.h"

#include <cmath>

namespace reticle {

struct InputStatistics::ValueCounts {
    Index bytes() const { return Index(counts.size() * sizeof(std::uint64_t)); }

    Index first = 0;
    std::vector<std::uint64_t> counts;
};

Interval InputStatistics::range() const {
    KeyRange keys;
    const Progress::Stage uncounted(context_.progress(), 0, 0);
    context_.scan(port_, box_, {}, [&](const View& unit) { context_.run(RangeTask{unit, &keys}); });
    return keys.values(type_).value_or(Interval{});
}

InputStatistics::ValueCounts InputStatistics::countValues() const {
    ValueCounts all;
    const Progress::Stage uncounted(context_.progress(), 0, 0);
    context_.scan(port_, box_, {}, [&](const View& unit) {
        KeyRange keys;
        context_.run(RangeTask{unit, &keys});
        const Interval range = keys.values(type_).value_or(Interval{});
        const auto low = Index(range.low), count = Index(range.width()) + 1;
        if (all.counts.empty()) all.first = low;
        all.counts.insert(all.counts.begin(), std::max<Index>(all.first - low, 0), 0);
        all.first = std::min(all.first, low);
        all.counts.resize(std::max(std::ssize(all.counts), low + count - all.first));
        context_.run(CountTask<LinearBins>{
            {&unit, 1}, {range.low - 0.5, 1, int(count)}, std::span(all.counts).subspan(low - all.first, count)});
    });
    return all;
}

template <class Bins>
void InputStatistics::add(const Bins& bins, std::span<std::uint64_t> counts) const {
    if (bytesOf(type_) > 2) {
        const Progress::Stage uncounted(context_.progress(), 0, 0);
        context_.scan(port_, box_, {},
                      [&](const View& unit) { context_.run(CountTask<Bins>{{&unit, 1}, bins, counts}); });
        return;
    }
    const auto values = context_.cacheOnHost(key().with("values"), [this] { return countValues(); });
    visitType(type_, [&]<class T>(T) {
        for (Index value = values->first; const std::uint64_t count : values->counts)
            if (const int bin = bins(T(value++)); bin >= 0) counts[bin] += count;
    });
}

Interval InputStatistics::quantiles(const Interval& fractions) const {
    return *context_.cacheOnDevice(key().with("quantiles", fractions), 0, [&] {
        if (bytesOf(type_) > 2 && fractions == Interval{0, 1}) return range();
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
