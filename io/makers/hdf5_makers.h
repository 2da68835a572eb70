#pragma once

#include "core/source/reader.h"
#include "io/volumes/hdf5_handle.h"

/// The makers' formats that are HDF5, and so are part of its plugin. Hold the lock to open one.
namespace reticle::io {

using Hdf5Root = std::shared_ptr<const Hdf5Handle>;

Hdf5Root openRoot(const InputFile& file);

/// A data set of z, y and x; null if there is none. Java has no unsigned numbers, so with `isFromJava` int16 is uint16.
ReaderPointer volumeAt(const InputFile& file, hid_t root, const std::string& path, bool isFromJava);

bool isImaris(hid_t root);
ReaderPointer openImaris(const InputFile& file, const Hdf5Root& root, Header header, Progress& progress);

bool isVelox(hid_t root);
/// `names` are those of all objects.
ReaderPointer openVelox(const InputFile& file, hid_t root, const std::vector<std::string>& names, Header header,
                        const OpenRequest& request, Progress& progress);

} // namespace reticle::io
