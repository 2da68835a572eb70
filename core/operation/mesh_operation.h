#pragma once

#include "core/operation/operation.h"

namespace reticle {

struct MeshSettings {
    int smoothing = 0;           ///< The number of passes.
    double share = 1;            ///< Of the triangles, so many are kept.
    std::optional<double> level; ///< Of a level's surface. With none, it is the step's automatic `value`.
};

/// Says how its image is saved as a mesh. With a second input, the mesh is the surface of a level in that.
class MeshOperation : public Operation {
public:
    virtual MeshSettings settings() const = 0;
};

} // namespace reticle
