#pragma once

#include <string_view>
#include <vector>

#include "core/image/plane_transform.h"

namespace reticle {

using Polyline = std::vector<Point>;

/// The lines of a text whose middle is at a place, with capitals of this height. It has only the letters that
/// scales and axes need, so that a picture depends on no font of the computer's: 0125, kmnp, u for µ, xyz and ARS.
std::vector<Polyline> lettering(std::string_view text, Point middle, double height);

} // namespace reticle
