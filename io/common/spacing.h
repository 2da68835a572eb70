#pragma once

#include <span>

#include "core/source/formats.h"

namespace reticle::io {

/// Sets one axis's spacing, converted to the unit of those that are set already. One that is not above 0 is ignored.
void setSpacing(const std::filesystem::path& file, Header& header, size_t axis, double spacing,
                const std::string& unit);

/// The unit vectors along these steps; nothing, if they span no volume.
std::optional<Orientation> orientationAlong(std::array<Triple, 3> steps);

/// Sets the directions along these steps, in a patient or outside one. Steps that span no volume change nothing.
void setDirections(Calibration& calibration, const std::array<Triple, 3>& steps, std::optional<Space> patient);

/// The origin for a format that has no directions: along the image's own axes, and 0 in a patient.
Triple originAlongAxes(const Calibration& calibration);

/// For a format that needs all three or none. It warns if it has to make one up.
Triple completeSpacing(const WriteRequest& request, const Calibration& calibration, std::vector<Message>& warnings);

/// The mean step from time to time; nothing, if that would misplace one of them by half a step.
std::optional<double> evenStepOf(std::span<const double> times);

/// Gives the header the interval of its time points or, if they are uneven, a warning and none.
void setInterval(const std::filesystem::path& file, std::span<const double> seconds, Header& header);

} // namespace reticle::io
