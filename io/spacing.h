#pragma once

#include "core/files.h"

namespace reticle::io {

/// Sets one axis's spacing, converted to the unit of those that are set already. One that is not above 0 is ignored.
void setSpacing(const std::filesystem::path& file, Header& header, size_t axis, double spacing,
                const std::string& unit);

/// The unit vectors along these steps; nothing, if they span no volume.
std::optional<Orientation> orientationAlong(std::array<Triple, 3> steps);

/// Warns if the header's orientation is not at right angles.
void warnIfSkewed(const std::filesystem::path& file, Header& header);

/// For a format that needs all three or none. It warns if it has to make one up.
Triple completeSpacing(const WriteRequest& request, const Calibration& calibration, std::vector<Message>& warnings);

} // namespace reticle::io
