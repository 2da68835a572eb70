#pragma once

#include "io/dicom/slices.h"

namespace reticle::io {

/// Adds what the first file of an arranged stack says of it: colours, metadata, times and, if no positions do, how it
/// lies.
void describeStack(const std::vector<Slice>& slices, Header& header);

} // namespace reticle::io
