#pragma once

#include "core/export/export.h"

namespace reticle {

/// The kinds of file that a result can be saved as: the formats' own, meshes and transforms.
std::vector<FileKind> resultKinds(const Formats& formats);
bool namesMesh(const std::filesystem::path& path);

/// Writes the surfaces of a mask, of labels or of a `mesh` node's level, in the coordinates of the world. The file
/// appears with Writer::finish(). Throws UsageError for any other image.
[[nodiscard]] std::unique_ptr<Writer> writeMesh(Engine& engine, const StepOutput& stepOutput, const Export& request,
                                                Progress& progress);

} // namespace reticle
