#pragma once

#include "core/edit/voxel_patch.h"

namespace reticle {

enum class LabelTool { Brush, Eraser, Outline, Fill, Grow, Join, Cut, Split, Delete, KeepOne, Scissors, Interpolate };

/// What stays the same from one use of a tool to the next.
struct ToolSettings {
    std::uint32_t label = 0; ///< What is painted. 0 stands for a new one.
    double diameter = 9;     ///< Of the brush, in pixels.
    bool in3d = false;       ///< The brush is a ball, and a fill leaves the plane.
    bool sparesOthers = false;
    /// Only voxels with these values are painted or erased, and an object grows within them.
    std::optional<Interval> range;
    double tolerance = 0; ///< With no range, an object grows within so much of the value that was clicked.
};

/// One use of a tool.
struct LabelEdit {
    LabelTool tool = LabelTool::Brush;
    ToolSettings settings;
    Index t = 0;
    EditPlane plane;
    std::vector<Point> path;        ///< In the plane's pixels; for scissors, where `project` leads.
    std::vector<VoxelIndex> clicks; ///< Two to join or split, and one for the other tools that need any.
    /// For scissors: where a position in the volume is seen, if it is.
    std::function<std::optional<Point>(const Triple&)> project;
    bool cutsOutside = false;

    /// Whether it paints with the settings' label.
    bool paints() const { return tool == LabelTool::Brush || (tool >= LabelTool::Outline && tool <= LabelTool::Grow); }
    /// Whether it takes no time, and needs no pixels.
    bool isInstant() const;
};

/// What an edit works on.
struct EditSubject {
    LabelMap labels;
    ImageInfo image;
    /// The values under a part of one plane, as a host tile of float64.
    std::function<Tile(const Box&)> values;
    DistanceMap distances;
};

/// The labels after the edit, whose own label must not be 0 if it paints. In a mask, an object is a connected piece.
/// Throws UsageError with advice, if there is nothing to do.
LabelMap edited(const EditSubject& subject, const LabelEdit& edit, const Progress& progress);

} // namespace reticle
