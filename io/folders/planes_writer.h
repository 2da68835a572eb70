#pragma once

#include "io/common/format.h"

namespace reticle::io {

/// Writes a file for each index of the axes that the name holds. They appear together, when all are whole.
std::unique_ptr<Writer> planesWriter(const WriteRequest& request, const OutputFormat& format);

} // namespace reticle::io
