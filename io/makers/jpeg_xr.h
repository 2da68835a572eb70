#pragma once

#include "io/makers/blocks.h"

namespace reticle::io {

/// What the program `reticle-jxr` writes before the pixels.
struct JpegXrHeader {
    std::int32_t width, height, samples, bitsEach, isFloat, isBgr;
};

/// Decodes a block in that program, since jxrlib may crash on damaged data. A picture of another size is cut or padded.
void readJpegXr(const InputFile& file, std::string_view packed, const Box& block, const View& part, Progress& progress);

} // namespace reticle::io
