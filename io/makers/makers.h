#pragma once

#include "io/common/format.h"

/// The formats of the instruments' makers. docs/formats.md credits the descriptions that they follow.
namespace reticle::io {

InputFormat bigDataViewerInput();
InputFormat cziInput();
InputFormat gatanInput();
InputFormat lifInput();
InputFormat metaMorphSetInput();
InputFormat mghInput();
InputFormat nd2Input();
InputFormat ndTiffInput();
InputFormat oibInput();
InputFormat oifInput();
InputFormat oirInput();
InputFormat serInput();

/// The index of the NDTiff that a folder is, if it is one.
std::optional<std::filesystem::path> ndTiffIndexIn(const std::filesystem::path& folder);

} // namespace reticle::io
