#pragma once

#include "io/dicom/slices.h"

namespace reticle::io {

/// Gives a slice its order and, where the file states one, its time.
void readTimes(const FrameGroups& groups, Slice& slice);

/// For all frames of one file, where it times or numbers them in a list of its own.
void readCineTimes(DcmItem& data, std::vector<Slice>& slices);

/// Gives the header the interval between the time points of slices that are in the order z, t.
void timeStack(const FrameGroups& first, const std::vector<Slice>& slices, Header& header);

} // namespace reticle::io
