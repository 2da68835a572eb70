#pragma once

#include "io/common/format.h"

namespace reticle::io {

/// Reads a file of bare samples as the user describes it. Refuses a description that does not fit the file's length.
ReaderPointer openHeaderless(const InputFile& file, const RawFormat& format, Progress& progress);

} // namespace reticle::io
