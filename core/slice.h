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
    Slice(Engine& engine, const Catalog& catalog, Plan whole, const std::string& node, Display shown, const Cut& cut,
          Job& job);

    Port port() const { return {plan, step}; }

    Plan plan;
    size_t step;
    Display display;
    Index z = 0;
};

} // namespace reticle
