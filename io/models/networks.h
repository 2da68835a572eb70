#pragma once

#include "core/image/network.h"
#include "io/common/input_file.h"
#include "io/models/onnx_session.h"

namespace reticle::io {

/// The axes of a network's tensors, as Tensor takes them.
struct TensorAxes {
    std::string input;
    std::vector<std::string> outputs;
};

/// Lets the network run by the session, and refuses results of other sizes than it is described to give.
void attach(NeuralNetwork& network, const OnnxSession& session, const TensorAxes& axes, const InputFile& file);

/// From an output of `size × scale + offset`. Refuses one that does not lie on the input's pixels.
NeuralNetwork::Mapping mappingOf(double scale, double offset, const InputFile& file);

/// Finds out by trial what an ONNX file takes and gives.
NeuralNetwork readOnnx(const InputFile& file, Progress& progress);

/// Reads a package, and runs its test.
NeuralNetwork readPackage(const InputFile& file, Progress& progress);

} // namespace reticle::io
