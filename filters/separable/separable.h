#pragma once

#include "core/operation/expression.h"
#include "filters/median/footprint.h"
#include "filters/separable/rows.h"

namespace reticle {

struct Module;

inline constexpr int largestSigma = longestReach / 4;

/// A symmetric kernel, from its centre outwards.
using Weights = std::vector<double>;

/// A window in each plane, or along z alone.
struct Pass {
    static Pass sumInPlanes(Weights x, Weights y);
    static Pass sumAlongZ(Weights z);

    Radius reach() const;
    RowsTask task(const View& in, const View& out) const;

    Fold fold;
    bool alongZ;
    std::vector<Stair> stairs;
    Weights x, y;
    double divisor = 1;
    bool inDouble = false; ///< Even for samples that fit a float.
};

/// Cut at int(4 sigma + 0.5), and with a sum of 1.
Weights gaussianWeights(double sigma);

/// For x, y and z, in pixels. A single plane has none along z. Throws UsageError past the limit.
Triple sigmasOf(const Length& sigma, const Length& sigmaZ, const ImageInfo& image);
Parameter sigmaParameter(double initial, Interval usual);
Parameter sigmaZParameter();

/// Float32, or float64 for a type that it cannot hold.
SampleType realTypeFor(SampleType type);

/// These give new values, of the type that is asked for.
Expression convolved(const Expression& input, const std::array<Weights, 3>& weights, SampleType type);
Expression blurred(const Expression& input, const Triple& sigmas, SampleType type);
Expression boxMean(const Expression& input, const Radius& radius, SampleType type);
/// The sum of sigma² ∂² over the axes of the blurred image, times a factor, as float32.
Expression laplacianOfGaussian(const Expression& input, const Triple& sigmas, double factor);

/// The minimum or maximum filter.
Expression extreme(const Expression& input, const Footprint& footprint, Fold fold);

/// `gaussian`, `box`, `unsharp`, `dog` and `log`, and the kernels for rows.
Module smoothingModule();
/// `minimum`, `maximum`, `open`, `close`, `tophat` and `background`.
Module morphologyModule();

} // namespace reticle
