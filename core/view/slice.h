#pragma once

#include "core/view/plane_painter.h"
#include "core/view/slab.h"

namespace reticle {

struct Cut {
    Axis normal = Axis::Z;
    Index plane = 0;
    Slab slab;
};

/// A plane to paint: a node's own, or that of a `project` step after it, which is shown as the node is.
struct Slice {
    Slice(Engine& engine, const Catalog& catalog, Plan whole, Look shown, const Cut& cut, Progress& progress);

    StepOutput stepOutput() const { return {plan, look.shown()}; }
    PlanePainter painter(Engine& engine, Index t, Progress& progress) const {
        return {engine, plan, look, z, t, progress};
    }

    Plan plan;
    Look look;
    Index z = 0;
};

} // namespace reticle
