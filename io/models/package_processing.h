#pragma once

#include <yaml-cpp/yaml.h>

#include "core/image/processing.h"
#include "io/common/input_file.h"

namespace reticle::io {

/// What a package's description says of an input or an output, apart from its sizes.
struct TensorNames {
    std::string name;
    std::string letters;          ///< As Tensor takes them.
    std::vector<std::string> ids; ///< The package's own names for the same axes.
    Index channels = 1;
};

/// Reads the list of a tensor's processing, and refuses steps that we do not have.
std::vector<Processing> readProcessing(const YAML::Node& steps, const TensorNames& tensor, const InputFile& package);

} // namespace reticle::io
