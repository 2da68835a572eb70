#pragma once

#include "core/source/memory_source.h"
#include "io/common/format.h"

namespace reticle::io {

/// A plane of grey, grey and alpha, RGB or RGBA, by the number of channels.
ImageInfo pictureInfo(Index width, Index height, Index channels, SampleType type);

/// Room for a whole image, once its size has passed the limits.
Tile decodingRoom(const InputFile& file, const ImageInfo& image);

/// Spreads one row of whole pixels over the channels of a plane.
void deinterleave(const void* pixels, const View& into, Index y);

/// A plane as it is displayed.
Tile turnedUpright(const Tile& stored, const Turn& turn);

} // namespace reticle::io
