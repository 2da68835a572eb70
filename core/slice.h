#pragma once

#include "core/display.h"

namespace reticle {

/// How much of a volume a slice takes in.
struct Slab {
    double thickness = 0;       ///< In the unit of the image's spacing; a slab has one plane at least.
    std::string method = "max"; ///< As `project` takes it.

    Range around(Index plane, const ImageInfo& volume, Axis normal) const;
    bool operator==(const Slab&) const = default;
};

struct Cut {
    Axis normal = Axis::Z;
    Index plane = 0;
    Slab slab;
};

/// A plane to paint: a node's own, or that of a `project` step after it, which is shown as the node is.
struct Slice {
    Slice(Engine& engine, const Catalog& catalog, Plan whole, Look shown, const Cut& cut, Job& job);

    Port port() const { return {plan, look.shown()}; }
    PlanePainter painter(Engine& engine, Index t, Job& job) const { return {engine, plan, look, z, t, job}; }

    Plan plan;
    Look look;
    Index z = 0;
};

} // namespace reticle
