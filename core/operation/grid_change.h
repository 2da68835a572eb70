#pragma once

#include "core/image/plane_transform.h"

namespace reticle {

/// For an operation whose planes may not lie pixel on pixel on those of its first input.
class GridChange {
public:
    virtual ~GridChange() = default;
    /// From its pixels to the input's; nothing, if its planes are turned against them.
    virtual std::optional<PlaneTransform> planeInInput() const = 0;
};

} // namespace reticle
