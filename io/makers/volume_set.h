#pragma once

#include "io/makers/blocks.h"

namespace reticle::io {

/// Opens the volume of one channel and time point at a level of the pyramid. Null, if there is none.
using OpenVolume = std::function<ReaderPointer(Index level, Index c, Index t)>;
/// Opens an array of a container by its path. Null, if there is none.
using OpenArray = std::function<ReaderPointer(const std::string& path)>;

/// An image that has a volume for each of the header's channels and time points. They give it its other sizes and its
/// type, and `calibrate` then sees the header.
ReaderPointer volumeSetReader(const InputFile& file, Header header, const OpenVolume& open,
                              const std::function<void(Header&)>& calibrate, Progress& progress);

/// The arrays of an N5, whose blocks are files in a folder.
OpenArray n5Arrays(const std::filesystem::path& folder, const InputFile& owner, const OpenRequest& request);

} // namespace reticle::io
