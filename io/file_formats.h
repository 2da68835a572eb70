#pragma once

#include "io/common/format.h"

namespace reticle::io {

/// The formats of single files.
const std::vector<InputFormat>& inputFormats();

/// The format of a file's content, or nothing. Throws InputError if the file cannot be read.
const InputFormat* formatOf(const InputFile& file);

/// Throws UnknownFormat, or an InputError that says how to convert a format that we know and do not read.
ReaderPointer openFile(const std::filesystem::path& path, const OpenRequest& request, Progress& progress);

/// Whether the file is of a kind that names others. Throws InputError.
bool mayNameFiles(const std::filesystem::path& path);

} // namespace reticle::io
