#pragma once

#include "core/source/reader.h"

namespace reticle {

/// Serves a host tile of the whole image.
ReaderPointer memoryReader(Header header, const Tile& pixels);

/// A source whose pixels are a host tile, which nobody may change afterwards. Its size and type are the tile's.
Source memorySource(const Tile& pixels, ImageInfo image = {});

} // namespace reticle
