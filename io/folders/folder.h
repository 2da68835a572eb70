#pragma once

#include "io/common/format.h"

namespace reticle::io {

/// Each DICOM series in a folder is a series, and so is each set of numbered files.
ReaderPointer openFolder(const std::filesystem::path& folder, const OpenRequest& request, Progress& progress);

} // namespace reticle::io
