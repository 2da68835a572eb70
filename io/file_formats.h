#pragma once

#include "io/format.h"

namespace reticle::io {

/// The formats of single files.
const std::vector<InputFormat>& inputFormats();

/// The format of a file's content, or nothing. Throws InputError if the file cannot be read.
const InputFormat* formatOf(const InputFile& file);

/// Throws UnknownFormat, or an InputError that says how to convert a format that we know and do not read.
ReaderPointer openFile(const std::filesystem::path& path, const std::string& series, Job& job);

} // namespace reticle::io
