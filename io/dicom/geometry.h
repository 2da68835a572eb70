#pragma once

#include "io/dicom/slices.h"

namespace reticle::io {

bool havePositions(const std::vector<Slice>& slices);

/// The slices at each place, ascending along `normal`.
std::vector<std::vector<Slice>> placesOf(std::vector<Slice> slices, const Triple& normal);

/// Puts the slices of one stack into the order z, t, and gives the header their size, calibration and warnings.
///
/// They ascend along their normal; only the frames of one file that descend stay as they are. Slices at one place are
/// time points. Uneven gaps become even ones. Without positions, they follow their numbers.
/// Throws InputError if the places do not all have as many slices.
void arrange(std::vector<Slice>& slices, Header& header);

} // namespace reticle::io
