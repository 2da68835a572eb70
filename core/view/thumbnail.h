#pragma once

#include "core/operation/device.h"
#include "core/source/reader.h"

namespace reticle {

/// The part of a plane that thumbnails and histograms cover: all of it, or the middle of a huge one.
Box overviewOf(const Size& size);

/// An image's middle plane as it first shows, fitted into a square. A host tile of Rgba, as large as the picture.
Tile thumbnailOf(Device& device, const Source& source, int side, Progress& progress);

} // namespace reticle
