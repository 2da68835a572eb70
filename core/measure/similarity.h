#pragma once

#include "core/engine/host_reader.h"

namespace reticle {

/// MSE, PSNR and SSIM against a reference. Samples that are not finite in either are left out, with their windows.
struct SimilarityMetrics {
    double range = 0; ///< The span of values that PSNR and SSIM refer to.
    double meanSquaredError = NAN, largestDifference = NAN;
    /// As in Wang, Bovik, Sheikh and Simoncelli 2004, over the 11 × 11 windows that lie in a plane. NaN if none does.
    double ssim = NAN;
    Index leftOut = 0;

    /// In decibels; infinite for equal images.
    double psnr() const { return meanSquaredError == 0 ? INFINITY : 10 * std::log10(range * range / meanSquaredError); }
};

/// A step's planes and time points, with all their colour channels.
struct Planes {
    StepOutput stepOutput;
    Range z, t;

    Box box() const {
        return {stepOutput.image().box().x, stepOutput.image().box().y, z, {0, stepOutput.image().colourChannels()}, t};
    }
};

/// What planes are compared with. It is brought onto their grid, and what lies beyond it is left out.
struct Reference {
    StepOutput stepOutput;
    Affine transform; ///< From the voxels of the planes' step to its own.
    Range t;
};

/// By default the range is the full scale of a uint8 reference or of a picture, and else that of the reference's values
/// in these planes. Throws UsageError if the channels or time points differ.
SimilarityMetrics similarityOf(const HostReader& hostReader, const Planes& image, const Reference& reference,
                               std::optional<double> range = std::nullopt);

} // namespace reticle
