#pragma once

#include <optional>
#include <span>

#include "core/graph/graph.h"

// A partner is a second file that belongs to one image, such as its other channel or its mask. A partner's path has
// {folder} and {name}, or {name:OLD:NEW} for the name with one part changed; ^OLD begins the name, and OLD$ ends it.
namespace reticle {

/// The path for one image. If the image's name does not have OLD just once, that field stays as it is.
std::string partnerOf(std::string path, const std::string& image);
/// Whether partnerOf() has left such a field.
bool lacksPartner(const std::string& path);

/// The path that gives each image its own partner, if the names of the files beside the image suggest that `picked`
/// is one. Otherwise it is `picked`, as for a flat field.
std::string asEachImagesOwn(const std::string& picked, const std::string& image);

/// Throws UsageError if a node would read one image's partner for all of them, though others have their own.
void requireOwnPartners(const Graph& graph, const Catalog& catalog, std::span<const std::string> images);

} // namespace reticle
