#pragma once

#include "core/source/reader.h"

namespace reticle {

/// Reshapes a stack to a hyperstack of this size. Along the stored z, channels vary fastest, then z, then time.
ReaderPointer asHyperstack(const ReaderPointer& reader, const Size& size);

/// `axes` says what the reader's x, y, z, c and t become.
ReaderPointer withAxesRenamed(const ReaderPointer& reader, const std::array<Axis, 5>& axes);

} // namespace reticle
