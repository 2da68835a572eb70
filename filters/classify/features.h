#pragma once

#include "core/image/classifier.h"
#include "filters/common/metric.h"

namespace reticle {

/// Five scales, each twice the one before, up to this sigma.
FeatureSet pixelFeaturesOf(const ImageInfo& image, const Length& largestSigma, Dims dims);

/// An image of float32 with a channel for each feature.
Expression featureImage(const Expression& input, const FeatureSet& features);

} // namespace reticle
