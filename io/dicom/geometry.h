#pragma once

#include "io/dicom/slices.h"

namespace reticle::io {

/// Puts the slices of one stack into the order z, t, and gives the header their size, calibration and warnings.
///
/// They ascend along their normal; only the frames of one file that descend stay as they are. Slices at one place are
/// time points. Without positions, they follow their numbers.
void arrange(std::vector<Slice>& slices, Header& header);

} // namespace reticle::io
