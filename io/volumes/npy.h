#pragma once

#include "io/common/input_file.h"

namespace reticle::io {

/// An array as it is stored, with no meaning given to its axes. The last varies fastest.
struct NpyArray {
    std::vector<Index> shape;
    std::vector<float> values;
};

NpyArray readNpyArray(const InputFile& file, Progress& progress);

} // namespace reticle::io
