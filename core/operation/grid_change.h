#pragma once

#include "core/image/plane_transform.h"

namespace reticle {

/// An interface for operations whose output grid differs from that of the first input.
class GridChange {
public:
    virtual ~GridChange() = default;
    /// The transform from output to input pixels; nothing if the output planes are not parallel to the input's.
    virtual std::optional<PlaneTransform> planeInInput() const = 0;
};

} // namespace reticle
