#pragma once

#include <functional>
#include <optional>
#include <span>

#include "core/base/order_key.h"
#include "core/image/tile.h"

namespace reticle {

/// Equal bins over a range. Samples outside it fall in none.
template <class Real>
struct BasicLinearBins {
    Real low = 0, binsPerValue = 1;
    int count = 0;

    template <class T>
    RETICLE_SHARED int operator()(T value) const {
        const Real place = (Real(value) - low) * binsPerValue;
        return place >= 0 && place <= Real(count) ? std::min(int(place), count - 1) : -1;
    }
};
using LinearBins = BasicLinearBins<double>;

/// The same bins in single precision, if that puts each sample of the type in the same one.
std::optional<BasicLinearBins<float>> inFloat(const LinearBins& bins, SampleType type);

/// One digit of a radix selection: for each of a few prefixes of the order key, a bin for each digit that may follow.
struct DigitBins {
    static constexpr int digitBits = 11, digits = 1 << digitBits, mostPrefixes = 4;

    std::uint64_t prefixes[mostPrefixes]{};
    int shift = 0; ///< The bits below the digit.
    int count = 0; ///< `digits` for each prefix.

    template <class T>
    RETICLE_SHARED int operator()(T value) const {
        using Wide = std::common_type_t<OrderKey<T>, std::uint32_t>;
        const Wide upper = Wide(toOrderKey(value)) >> shift;
        int bin = -1;
        for (int i = mostPrefixes - 1; i >= 0; --i)
            if (upper >> digitBits == Wide(prefixes[i])) bin = i * digits + int(upper % digits);
        return isFinite(value) && bin < count ? bin : -1;
    }
};

/// Adds the samples of device views to `counts`, which is in host memory.
template <class Bins>
struct CountTask {
    std::span<const View> views;
    Bins bins;
    std::span<std::uint64_t> counts;
};

/// The order keys of the least and the greatest finite sample. The first is the greater if there is none.
struct KeyRange {
    std::uint64_t least = UINT64_MAX, greatest = 0;

    std::optional<Interval> values(SampleType type) const;
};

/// Widens `range`, which is in host memory, by the samples of a device view.
struct RangeTask {
    View view;
    KeyRange* range;
};

/// Runs a CountTask over all of some set of samples.
using CountDigits = std::function<void(const DigitBins&, std::span<std::uint64_t> counts)>;

/// Two exact quantiles of the finite samples, interpolated as NumPy does; nothing if there are none.
/// It takes one pass for 8 bits, two for 16 and three for 32.
std::optional<Interval> quantiles(SampleType type, const Interval& fractions, const CountDigits& count);

/// The quantiles or, where they coincide, the least and the greatest sample; 0 to 0 if none is finite.
Interval robustRange(SampleType type, const Interval& fractions, const CountDigits& count);

struct Histogram {
    static constexpr int mostBins = 1024;

    Interval range;
    std::vector<std::uint64_t> counts;

    /// Empty bins that cover `values`. Those of an integer type each hold the same number of integers.
    static Histogram over(const Interval& values, SampleType type);
    /// The value that best parts the samples into two classes (Otsu 1979).
    double otsuLevel() const;
    LinearBins bins() const { return {range.low, double(counts.size()) / range.width(), int(counts.size())}; }
};

} // namespace reticle
