#include "core/image/statistics.h"

#include <numeric>

namespace reticle {
namespace {

/// The sample with this rank among those whose keys begin with the prefix.
struct Target {
    std::uint64_t prefix = 0, rank = 0;
};

int slotOf(const DigitBins& bins, std::uint64_t prefix) {
    const std::span used(bins.prefixes, bins.count / DigitBins::digits);
    return int(std::ranges::find(used, prefix) - used.begin());
}

} // namespace

std::optional<BasicLinearBins<float>> inFloat(const LinearBins& bins, SampleType type) {
    // With edges halfway between integers, no sample is nearer to one than float32 can tell.
    const double width = std::round(1 / bins.binsPerValue);
    if (bytesOf(type) > 2 || std::abs(width * bins.binsPerValue - 1) > 1e-12 || width * bins.count > 0x1p20 ||
        std::abs(bins.low) > 0x1p20 || bins.low - std::floor(bins.low) != 0.5)
        return std::nullopt;
    return {{float(bins.low), float(bins.binsPerValue), bins.count}};
}

std::optional<Interval> KeyRange::values(SampleType type) const {
    if (least > greatest) return std::nullopt;
    return visitType(type, [&]<class T>(T) {
        // Adding 0 makes -0 equal to it.
        return Interval{fromOrderKey<T>(OrderKey<T>(least)) + 0.0, fromOrderKey<T>(OrderKey<T>(greatest)) + 0.0};
    });
}

std::optional<Interval> quantiles(SampleType type, const Interval& fractions, const CountDigits& count) {
    constexpr int digitBits = DigitBins::digitBits, digits = DigitBins::digits;
    std::array<Target, DigitBins::mostPrefixes> targets{};
    std::array<double, 2> places{};
    const int topShift = (8 * bytesOf(type) - 1) / digitBits * digitBits;
    for (int shift = topShift; shift >= 0; shift -= digitBits) {
        DigitBins bins{.shift = shift};
        for (const Target& target : targets) {
            const int slot = slotOf(bins, target.prefix);
            bins.prefixes[slot] = target.prefix;
            bins.count = std::max(bins.count, (slot + 1) * digits);
        }
        std::vector<std::uint64_t> counts(bins.count);
        count(bins, counts);

        if (shift == topShift) {
            const std::uint64_t total = std::reduce(counts.begin(), counts.end());
            if (total == 0) return std::nullopt;
            places = {fractions.low * double(total - 1), fractions.high * double(total - 1)};
            for (size_t i = 0; i < targets.size(); ++i)
                targets[i].rank = std::min(std::uint64_t(places[i / 2]) + i % 2, total - 1);
        }
        for (Target& target : targets) {
            const std::uint64_t* row = &counts[size_t(slotOf(bins, target.prefix)) * digits];
            int digit = 0;
            while (digit + 1 < digits && target.rank >= row[digit]) target.rank -= row[digit++];
            target.prefix = target.prefix << digitBits | digit;
        }
    }
    const auto quantile = [&](size_t which) {
        return visitType(type, [&]<class T>(T) {
            const auto value = [&](size_t i) { return double(fromOrderKey<T>(OrderKey<T>(targets[i].prefix))); };
            return std::lerp(value(2 * which), value(2 * which + 1), places[which] - std::floor(places[which]));
        });
    };
    return Interval{quantile(0), quantile(1)};
}

Interval robustRange(SampleType type, const Interval& fractions, const CountDigits& count) {
    const auto range = quantiles(type, fractions, count);
    if (!range) return {};
    return range->width() > 0 ? *range : *quantiles(type, {0, 1}, count);
}

double Histogram::otsuLevel() const {
    double total = 0, moment = 0;
    for (size_t bin = 0; bin < counts.size(); ++bin) {
        total += double(counts[bin]);
        moment += double(counts[bin] * bin);
    }
    // Across a gap all levels are equally good, and the middle one is taken.
    double below = 0, momentBelow = 0, best = 0;
    size_t first = 0, last = counts.size();
    for (size_t bin = 0; bin + 1 < counts.size(); ++bin) {
        below += double(counts[bin]);
        momentBelow += double(counts[bin] * bin);
        if (below == 0 || below == total) continue;
        const double apart = (moment - momentBelow) / (total - below) - momentBelow / below;
        const double variance = below * (total - below) * apart * apart;
        if (variance > best) first = bin + 1;
        if (variance >= best) last = bin + 1;
        best = std::max(best, variance);
    }
    return range.low + range.width() * double(first + last) / double(2 * counts.size());
}

Histogram Histogram::over(const Interval& values, SampleType type) {
    if (isFloat(type)) {
        const double margin = values.width() > 0 ? 0 : std::max(std::abs(values.low), 1.0) / 2;
        return {{values.low - margin, values.high + margin}, std::vector<std::uint64_t>(mostBins)};
    }
    const double first = std::floor(values.low);
    const auto integers = Index(std::ceil(values.high) - first) + 1;
    const Index perBin = divideUp(integers, mostBins), bins = divideUp(integers, perBin);
    return {{first - 0.5, first - 0.5 + double(bins * perBin)}, std::vector<std::uint64_t>(bins)};
}

} // namespace reticle
