#pragma once

#include "core/image/region.h"
#include "io/common/format.h"

/// ImageJ's ROIs and QuPath's GeoJSON.
namespace reticle::io {

/// A reader with Header::regions, of a .roi, a zip of those, GeoJSON or a TIFF of ImageJ's.
ReaderPointer openRegions(const InputFile& file, Progress& progress);
/// Whether its name says that a file holds regions and no image.
bool namesRegions(const std::filesystem::path& path);

/// As Formats::saveRegions.
void saveRegions(const WriteRequest& request);
/// They save labels or a mask as an outline for each object and plane.
std::vector<OutputFormat> outlineOutputs();

/// Adds those of one .roi file, whose name they get if they have none. Text and pictures give none.
void readImageJRoi(const InputFile& file, const std::string& name, std::vector<Region>& regions);
/// A region of one plane and time point, or of all, as a .roi file with the same pixels in an image of this size.
std::string imageJRoi(const Region& region, const Size& image);

void readGeoJson(const InputFile& file, std::vector<Region>& regions);
std::string geoJson(std::span<const Region> regions, const Size& image);

/// With a copy of a region for each of several planes or time points, since other programs know only one or all.
std::vector<Region> planeByPlane(std::span<const Region> regions, const Size& image);

/// Refuses a file with a coordinate beyond the limits, and else adds the region.
void addChecked(const InputFile& file, Region region, std::vector<Region>& regions);

} // namespace reticle::io
