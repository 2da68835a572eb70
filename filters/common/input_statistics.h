#pragma once

#include "core/image/statistics.h"
#include "core/operation/operation.h"

namespace reticle {

/// Quantiles and histograms of a box of an input. The quantiles are cached. For samples of up to 16 bits, one pass
/// counts each value, and answers all questions.
class InputStatistics {
public:
    InputStatistics(Context& context, size_t port, const Box& box, SampleType type)
        : context_(context), port_(port), box_(box), type_(type) {}

    /// These are of the finite samples, and 0 to 0 if there are none.
    Interval quantiles(const Interval& fractions) const;
    Interval robustRange(const Interval& fractions) const;
    /// The standard deviation of the bulk, from its quartiles: outliers do not count.
    double robustDeviation() const { return quantiles({0.25, 0.75}).width() / 1.3489795; }

    /// An offset to subtract so that float32 keeps precision: the median, if it is far from 0 for the spread; else 0.
    double offsetForFloat() const;
    std::vector<std::uint64_t> count(const LinearBins& bins) const;

    SampleType type() const { return type_; }
    /// A cache key for other data that is derived from these samples.
    Key key() const { return keyOf(port_, box_); }

private:
    struct ValueCounts;

    Interval range() const;
    ValueCounts countValues() const;
    template <class Bins>
    void add(const Bins& bins, std::span<std::uint64_t> counts) const;

    Context& context_;
    size_t port_;
    Box box_;
    SampleType type_;
};

} // namespace reticle
