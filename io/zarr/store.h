#pragma once

#include "io/common/format.h"

namespace reticle::io {

/// The folder, if the path is a Zarr group or array, or one of the files that describe it.
std::optional<std::filesystem::path> zarrStoreAt(const std::filesystem::path& path);

bool holdsSeveralImages(const std::filesystem::path& store);

/// Each multiscale image in the store is a series, and so is each array outside them.
ReaderPointer openZarr(const std::filesystem::path& store, const OpenRequest& request, Progress& progress);

} // namespace reticle::io
