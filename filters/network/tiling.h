#pragma once

#include "core/image/network.h"

namespace reticle {

/// How a network's windows cover one axis of an image. They overlap, and fade into each other outside their halos.
class WindowTiling {
public:
    /// Where the network allows, a window gives results for about `wanted` pixels.
    WindowTiling(Index length, Index wanted, const NeuralNetwork::Sizes& sizes, const NeuralNetwork::Mapping& mapping,
                 bool blends);

    /// The input's pixels for a window. They may reach beyond the image.
    Range inputOf(Index window) const;

    /// The rest count the output's pixels.
    Index outputLength() const { return toOutput(length_); }
    Index startOf(Index window) const { return toOutput(window * stride_); }
    /// The windows that have a weight in these.
    Range windowsOver(Range pixels) const;
    /// A pixel's weights add up to 1.
    float weight(Index window, Index pixel) const { return rise(window, pixel) - rise(window + 1, pixel); }

private:
    Index toOutput(Index pixels) const { return divideUp(pixels * mapping_.finer, mapping_.coarser); }
    /// From 0 to 1, where a window takes over from the one before.
    float rise(Index window, Index pixel) const;

    Index length_;
    NeuralNetwork::Sizes sizes_;
    NeuralNetwork::Mapping mapping_;
    Index span_, stride_, count_ = 1, fade_ = 0;
};

} // namespace reticle
