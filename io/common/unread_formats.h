#pragma once

#include "io/common/input_file.h"

namespace reticle::io {

/// Says how to convert a maker's file. One that is also a TIFF, an MRC or an HDF5 would open with wrong axes or scale.
[[noreturn]] void refuseMakersFormat(const InputFile& file, const char* name);

} // namespace reticle::io
