#pragma once

#include <map>

#include "core/export/mesh.h"
#include "core/image/image_info.h"
#include "core/os/atomic_file.h"

namespace reticle {

/// Writes the meshes of an image's labels into one STL, PLY or OBJ file, by its ending in lower case.
void writeMeshes(const std::map<std::uint32_t, Mesh>& meshes, const ImageInfo& image, std::string_view ending,
                 AtomicFile& file, const Progress& progress);

} // namespace reticle
