#pragma once

#include "io/models/networks.h"

namespace reticle::io {

/// What the YAML of a BioImage.IO model says, in the format's versions 0.4 and 0.5.
struct PackageDescription {
    NeuralNetwork network; ///< It cannot run yet.
    TensorAxes axes;
    std::string weights, testInput; ///< The names of files.
    std::vector<std::string> testOutputs;
    /// The test passes if no more than a share of the values are off by more than absolute + relative × their own.
    double absolute = 1e-3, relative = 1e-3, mismatches = 1e-3;
};

/// Throws InputError, naming the package.
PackageDescription describePackage(const std::string& yaml, const InputFile& package);

} // namespace reticle::io
