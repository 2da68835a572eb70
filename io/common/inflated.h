#pragma once

#include "io/common/input_file.h"

namespace reticle::io {

inline bool isGzip(const InputFile& file) {
    return file.start().starts_with("\x1f\x8b");
}

/// What the gzip or zlib stream from `offset` to the file's end holds. It is unpacked as far as it is read, and can be
/// read in any order with little memory. Its size() is only an upper bound.
InputFile inflated(const InputFile& packed, Index offset = 0);

} // namespace reticle::io
