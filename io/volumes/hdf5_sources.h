#pragma once

#include "core/source/formats.h"
#include "io/volumes/hdf5_handle.h"

// HDF5 files may draw on others, through links, virtual data sets and external storage. Hold the lock for all of this.

namespace reticle::io {

/// Every object's path, with those that are links into other files.
std::vector<std::string> namesIn(const InputFile& file, hid_t root);

/// The bytes of a data set in external storage, from beside its file. HDF5 itself would look in the working folder.
std::optional<InputFile> externalBytesOf(const InputFile& file, hid_t dataSet);

/// All the files that this one draws on, and those that they do. Throws ReadsOutside.
std::vector<std::string> confinedSources(const InputFile& file, const OpenRequest& request, Progress& progress);

/// Refuses a data set that lacks a source, for which HDF5 would make values up.
void requireSources(const InputFile& file, hid_t dataSet);

} // namespace reticle::io
