#pragma once

#include <nlohmann/json.hpp>

#include "core/image_info.h"

// The exact description of an image, for formats whose own metadata has no room for all of it.

namespace reticle::io {

inline constexpr int notesVersion = 1;

nlohmann::json notesOf(const ImageInfo& image);

/// `image` is what the format's own metadata says, which wins if another program has `edited` it.
/// Throws nlohmann::json::exception.
ImageInfo withNotes(ImageInfo image, const nlohmann::json& notes, bool edited);

} // namespace reticle::io
