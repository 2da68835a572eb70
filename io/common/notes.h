#pragma once

#include <nlohmann/json.hpp>

#include "core/source/formats.h"

// The exact description of an image, for formats whose own metadata has no room for all of it.

namespace reticle::io {

inline constexpr int notesVersion = 1;

nlohmann::json notesOf(const ImageInfo& image);

/// `image` is what the format's own metadata says, which wins if another program has `edited` it.
/// Throws nlohmann::json::exception.
ImageInfo withNotes(ImageInfo image, const nlohmann::json& notes, bool edited);

/// A few words, for formats with room for no more: what the values are, and what the format forces the file to make
/// up. Then, as far as they fit into 79 letters, the filters that made it. Empty, if there is nothing to say.
std::string shortNoteOf(const WriteRequest& request);

/// Ignores a text that is no such note.
void applyShortNote(std::string_view note, Header& header);

} // namespace reticle::io
