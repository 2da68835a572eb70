#pragma once

#include <filesystem>
#include <string>

// Most formats have no room for a graph, so a result names its filters in an extended attribute. On a file system
// without those, it has no mark.
namespace reticle {

void markResult(const std::filesystem::path& path, const std::string& filters);

/// Empty, if there is none.
std::string markOn(const std::filesystem::path& path);

} // namespace reticle
