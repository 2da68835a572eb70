#pragma once

#include "core/source/reader.h"

namespace reticle {

/// Deals the planes of z out to channels first, then to z, then to time, so that the image has this size.
ReaderPointer asHyperstack(const ReaderPointer& reader, const Size& size);

/// `axes` says what the reader's x, y, z, c and t become.
ReaderPointer withAxesRenamed(const ReaderPointer& reader, const std::array<Axis, 5>& axes);

} // namespace reticle
