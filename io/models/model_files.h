#pragma once

#include "core/source/reader.h"
#include "io/common/input_file.h"

namespace reticle::io {

/// A reader whose header has the classifier or the network, and whose image means nothing.
ReaderPointer openModel(const InputFile& file, Progress& progress);

} // namespace reticle::io
