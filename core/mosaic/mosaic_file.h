#pragma once

#include "core/mosaic/stitching.h"

// A small file that lists tiles with their places, and opens as the image that they make.

namespace reticle {

inline const FileKind mosaicKind{TR("core", "Reticle mosaic"), {".mosaic"}};

bool namesMosaic(const std::filesystem::path& path);

/// Throws OutputError.
void saveMosaic(const MosaicLayout& layout, const std::filesystem::path& path, bool overwrite);

/// The same formats, and such files too.
Formats withMosaics(const Formats& formats);

} // namespace reticle
