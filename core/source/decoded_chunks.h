#pragma once

#include "core/source/reader.h"

namespace reticle {

/// For a file whose chunks span several planes or time points. If those under one plane take more than `memory`, the
/// latest are kept decoded in a scratch file, so that reading plane by plane decodes each only once.
ReaderPointer withDecodedChunks(const ReaderPointer& reader, Index memory);

} // namespace reticle
