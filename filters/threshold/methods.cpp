#include "filters/threshold/methods.h"

#include <numeric>
#include <utility>

namespace reticle {
namespace {

using Counts = std::vector<double>;

/// Sums of a term over the bins up to each bin, and over those after it.
struct Sides {
    template <class Term>
    Sides(size_t bins, const Term& term) : below(bins), above(bins) {
        for (size_t i = 0; i < bins; ++i) below[i] = (i > 0 ? below[i - 1] : 0) + term(i);
        for (size_t i = bins - 1; i > 0; --i) above[i - 1] = above[i] + term(i);
    }

    std::vector<double> below, above;
};

/// The first of the best. A cut with nothing on one side scores NaN.
template <class Score>
double bestOf(size_t candidates, const Score& score) {
    size_t best = 0;
    for (size_t i = 1; i < candidates; ++i)
        if (score(i) > score(best) || (std::isnan(score(best)) && !std::isnan(score(i)))) best = i;
    return double(best);
}

/// The greatest variance between the two classes (Otsu 1979).
double otsu(const Counts& counts) {
    const Sides weight(counts.size(), [&](size_t i) { return counts[i]; });
    const Sides moment(counts.size(), [&](size_t i) { return counts[i] * double(i); });
    return bestOf(counts.size() - 1, [&](size_t i) {
        const double apart = moment.above[i] / weight.above[i] - moment.below[i] / weight.below[i];
        return weight.below[i] * weight.above[i] * apart * apart;
    });
}

/// The least cross entropy, by the iteration of Li and Tam (1998). `first` is the first bin's height above the least
/// value.
double li(const Counts& counts, double first, double tolerance) {
    const Sides weight(counts.size(), [&](size_t i) { return counts[i]; });
    const Sides moment(counts.size(), [&](size_t i) { return counts[i] * (double(i) + first); });
    double level = moment.below.back() / weight.below.back();
    for (int round = 0; round < 10'000; ++round) {
        const auto bin = size_t(std::clamp(level - first, 0.0, double(counts.size() - 2)));
        const double back = moment.below[bin] / weight.below[bin], fore = moment.above[bin] / weight.above[bin];
        if (back == 0) break;
        const double before = std::exchange(level, (fore - back) / std::log(fore / back));
        if (std::abs(level - before) <= tolerance) break;
    }
    return level - first;
}

/// The bin furthest below the line from the peak to the end of the longer tail (Zack, Rogers and Latt 1977).
double triangle(const Counts& counts) {
    const size_t last = counts.size() - 1, peak = std::ranges::max_element(counts) - counts.begin();
    const bool flipped = peak < last - peak;
    const size_t width = flipped ? last - peak : peak;
    const double best = bestOf(
        width, [&](size_t i) { return counts[peak] * double(i) - double(width) * counts[flipped ? last - i : i]; });
    return flipped ? double(last) - best : best;
}

/// The greatest entropic correlation (Yen, Chang and Chang 1995).
double yen(const Counts& counts) {
    const Sides weight(counts.size(), [&](size_t i) { return counts[i]; });
    const Sides squares(counts.size(), [&](size_t i) { return counts[i] * counts[i]; });
    return bestOf(counts.size() - 1, [&](size_t i) {
        const double product = weight.below[i] * weight.above[i];
        return product * product / (squares.below[i] * squares.above[i]);
    });
}

} // namespace

double clearOfBackground(const InputStatistics& samples, double level, bool dark) {
    const Interval range = samples.quantiles({0.0001, 0.9999});
    // Rounding alone spreads integers by about half a step.
    const double leastSpread = isFloat(samples.type()) ? 0 : 0.5;
    if (range.width() > 0) {
        constexpr int bins = 1024;
        const std::vector<std::uint64_t> found = samples.count({range.low, bins / range.width(), bins});
        Counts counts(found.begin(), found.end());
        if (dark) std::ranges::reverse(counts);
        const auto cut = size_t(otsu(counts));
        const Sides weight(bins, [&](size_t i) { return counts[i]; });
        const Sides moment(bins, [&](size_t i) { return counts[i] * double(i); });
        const Sides squares(bins, [&](size_t i) { return counts[i] * double(i * i); });
        const double back = moment.below[cut] / weight.below[cut], fore = moment.above[cut] / weight.above[cut];
        const double spread = std::sqrt(std::max(squares.below[cut] / weight.below[cut] - back * back, 0.0));
        // The halves of Gaussian noise lie 2.6 of their own deviations apart, and those of an even slope 3.5.
        constexpr double leastSeparation = 4;
        if (fore - back >= leastSeparation * std::max(spread, leastSpread * bins / range.width())) return level;
    }
    const double median = samples.quantiles({0.5, 0.5}).low,
                 reach = 5 * std::max(samples.robustDeviation(), leastSpread);
    return dark ? std::min(level, median - reach) : std::max(level, median + reach);
}

double automaticLevel(const InputStatistics& samples, ThresholdMethod method) {
    constexpr int mostBins = 1 << 16, usualBins = 256;
    const Interval range = samples.quantiles({0, 1});
    if (range.width() == 0) return range.low;

    const bool whole = !isFloat(samples.type());
    const double width = whole ? std::ceil((range.width() + 1) / mostBins)
                               : range.width() / (method == ThresholdMethod::Li ? mostBins : usualBins);
    const auto bins = int(whole ? std::floor(range.width() / width) + 1 : std::round(range.width() / width));
    const double start = whole ? range.low - 0.5 : range.low;
    // The greatest sample must not round past the last bin.
    const std::vector<std::uint64_t> found = samples.count({start, (1 - 0x1p-51) / width, bins});
    const Counts counts(found.begin(), found.end());

    const double first = (start - range.low) / width + 0.5;
    const double bin = method == ThresholdMethod::Otsu       ? otsu(counts)
                       : method == ThresholdMethod::Li       ? li(counts, first, whole ? 0.5 / width : 0)
                       : method == ThresholdMethod::Triangle ? triangle(counts)
                                                             : yen(counts);
    return range.low + (bin + first) * width;
}

} // namespace reticle
