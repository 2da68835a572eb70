#pragma once

#include "core/source/reader.h"
#include "core/source/writer.h"

namespace reticle {

struct FileKind {
    Text label;
    std::vector<std::string> endings; ///< With their dots, the usual one first.
};

/// A synthetic sample image.
struct Sample {
    std::string name; ///< Opens like a path: `sample:nuclei`.
    Text label, help;
    bool isForRecipe = false; ///< The welcome page offers it only through its recipe.
};

/// The formats that a program offers.
struct Formats {
    std::function<Source(const OpenRequest&, Progress&)> open;
    /// Throws OutputError at once if the format cannot hold the image, or the file may not be replaced.
    std::function<std::unique_ptr<Writer>(const WriteRequest&)> create;
    /// Whether a file or a folder is one image, or says so by its ending. It reads a few bytes at most.
    std::function<bool(const std::filesystem::path&)> isImage;
    std::vector<FileKind> readable, writable;
    std::vector<Sample> samples;
    /// As Header::namedFiles, opening only the kinds of file that have any. None, if the file cannot be read.
    std::function<std::vector<std::string>(const OpenRequest&, Progress&)> namedFiles;
    /// Writes the request's regions, and no pixels, in one of the kinds of `outlines`. Throws OutputError.
    std::function<void(const WriteRequest&)> saveRegions;
    std::vector<FileKind> outlines; ///< They are among the writable ones, since labels can be saved as outlines.
};

} // namespace reticle
