#pragma once

#include <cmath>
#include <span>
#include <vector>

// Two-sided tests of two independent samples. What too few values cannot tell is NaN.
namespace reticle {

/// Welch's t-test (1947) of the first sample's mean less the second's.
struct WelchTest {
    WelchTest(std::span<const double> first, std::span<const double> second);

    double firstMean, secondMean;
    double low = NAN, high = NAN; ///< The 95 % confidence interval of the difference.
    double t = NAN, degrees = NAN, p = NAN;
};

/// Mann and Whitney's U test (1947). It is exact if there are no ties and a sample has at most 8 values. Otherwise it
/// is the normal approximation, corrected for ties and continuity.
struct MannWhitneyTest {
    MannWhitneyTest(std::span<const double> first, std::span<const double> second);

    double u = NAN; ///< The number of pairs in which the first sample's value is the greater; a tie counts half.
    double p = NAN;
};

/// Holm's correction (1979) for testing several hypotheses. A NaN stays, and does not count.
std::vector<double> holmAdjusted(std::vector<double> ps);

} // namespace reticle
