#pragma once

#include "io/dicom/slices.h"

namespace reticle::io {

/// The slices that lie side by side in a Siemens mosaic or a UIH grid, placed as dcm2niix places them. Any other frame
/// comes back as it is.
std::vector<Slice> tilesOf(DicomFile& file, const Slice& frame);

} // namespace reticle::io
