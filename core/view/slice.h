#pragma once

#include "core/graph/plan.h"
#include "core/image/regrid_task.h"

namespace reticle {

/// Where a plane cuts a node's image.
struct Cut {
    Affine toNode;              ///< From the plane's pixels, and the planes behind it, to the node's voxels.
    double depth = 1;           ///< How many of those planes the slab takes in.
    std::string method = "max"; ///< As `project` takes it.
    Interpolation interpolation = Interpolation::Linear; ///< Of an oblique plane.
};

/// A plane of a node's image, as a step of a plan. If the cut runs along the node's own axes it has the node's own
/// pixels; otherwise it is resampled at the node's finest spacing.
struct Slice {
    Slice(const Catalog& catalog, Plan whole, std::string name, const Cut& cut);

    StepOutput output() const { return {plan, node}; }

    Plan plan; ///< In it, the node's name stands for the step that holds the plane.
    std::string node;
    Index z = 0;
    PlaneTransform fromCut;           ///< From the cut's pixels to the step's.
    Affine toNode;                    ///< From the step's pixels, with a z of 0, to the node's voxels.
    std::optional<FieldOfView> field; ///< The part of an oblique plane that lies in the image.
    bool misses = false;              ///< The cut lies beside the image.

private:
    void cutStraight(const Catalog& catalog, const Cut& cut, Axis across, Axis down);
    void cutObliquely(const Catalog& catalog, const Cut& cut);
    void project(const Catalog& catalog, Axis normal, Range planes, const std::string& method);
};

} // namespace reticle
