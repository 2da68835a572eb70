#pragma once

#include "core/image/network.h"
#include "core/operation/expression.h"

namespace reticle {

/// One of a network's outputs for an image of float32, without any processing.
Expression inferred(const Expression& input, const std::shared_ptr<const NeuralNetwork>& network, size_t output);

/// An image of float32 after steps of processing. Its statistics are those of each volume, or else of each plane.
Expression processed(const Expression& own, const Expression& networkInput, const std::vector<Processing>& steps,
                     bool byVolume);

} // namespace reticle
