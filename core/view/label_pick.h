#pragma once

#include "core/edit/edit_plane.h"
#include "core/engine/host_reader.h"
#include "core/view/camera_plan.h"

namespace reticle {

/// A voxel of the object that a pixel of the 3D view shows; nothing, if it shows none.
std::optional<VoxelIndex> labelledVoxelAt(const HostReader& reader, const CameraPlan& camera, const StepOutput& labels,
                                          Point pixel, Index t);

} // namespace reticle
