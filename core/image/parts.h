#pragma once

#include <functional>

#include "core/base/progress.h"
#include "core/image/tile.h"

namespace reticle {

/// Calls `visit` with the cells of a grid, cut to the box. Each has an equal share of the progress.
void forEachCell(const Box& box, const Size& cell, Progress& progress, const std::function<void(const Box&)>& visit);

/// The same for each channel of each time point.
void forEachVolume(const View& view, Progress& progress, const std::function<void(const View&)>& visit);

} // namespace reticle
