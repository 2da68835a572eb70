#pragma once

#include "io/common/input_file.h"

namespace reticle::io {

/// Refuses a vendor format, saying how to convert it. As plain TIFF, MRC or HDF5, its axes or scale would be wrong.
[[noreturn]] void refuseMakersFormat(const InputFile& file, const char* name);

} // namespace reticle::io
