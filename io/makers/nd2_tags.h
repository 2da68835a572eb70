#pragma once

#include "io/makers/tag_tree.h"

namespace reticle::io {

/// The content of a chunk of an ND2's metadata, without the level that wraps it. It is binary since version 3, and XML
/// before. Short arrays of bytes become a child for each.
Tag nd2TagsOf(const InputFile& chunk);

} // namespace reticle::io
