#pragma once

#include "core/image/region.h"

namespace reticle {

/// Throws UsageError if a name is empty, taken or could not stand in a list, or if they are too many.
void checkRegions(std::span<const Region> regions);

/// Those in a list of names, classes and shapes with semicolons between them; for an empty list, all that hold pixels.
/// Throws UsageError.
std::vector<Region> regionsListed(std::string_view list, std::span<const Region> known);
/// A list that needs no names.
std::string listOfShapes(std::span<const Region> regions);

/// A file's regions on the image that they were drawn on: each page becomes a plane and a time point. An image with
/// just one of either takes them all. Throws UsageError for a region beyond a stack's end.
std::vector<Region> placedInStack(std::vector<Region> regions, const ImageInfo& image);

/// Numbers them from 1, unless each has a number already that no other in its plane has.
void numberRegions(std::span<Region> regions);

} // namespace reticle
