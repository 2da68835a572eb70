#pragma once

#include "core/base/error.h"
#include "core/source/formats.h"

/// Bio-Formats converts the files that Reticle does not read. It is the user's own copy, and only ever run as a
/// program.
namespace reticle {

/// The file is in a maker's format, or a variant of one, that Reticle knows by name only.
struct NeedsConversion : InputError {
    using InputError::InputError;
};

/// Whether `bfconvert` is on the path, or RETICLE_BIO_FORMATS names bioformats_package.jar.
bool hasBioFormats();

/// An OME-TIFF of the file in the user's cache, which is made unless it is there already. Throws InputError.
std::filesystem::path convertedByBioFormats(const std::filesystem::path& file, Progress& progress);

/// Opens an image or, if its format is not read, its conversion under its own name.
Source openOrConvert(const Formats& formats, const OpenRequest& request, Progress& progress);

} // namespace reticle
