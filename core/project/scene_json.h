#pragma once

#include "core/base/json.h"
#include "core/project/project.h"

namespace reticle {

/// A view in a project, with its image and its graph. Paths are relative to the project's folder.
json::Json sceneJson(const Scene& scene, const Catalog& catalog, const std::filesystem::path& folder);
/// Throws UsageError.
Scene readScene(const json::Json& json, const Catalog& catalog, const std::filesystem::path& folder);

/// A member that may have only these keys; an empty one if it is missing.
json::Json objectAt(const json::Json& owner, const char* key, const std::vector<std::string>& keys);

} // namespace reticle
