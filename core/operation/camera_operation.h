#pragma once

#include "core/image/plane_transform.h"
#include "core/image/statistics.h"
#include "core/operation/operation.h"

namespace reticle {

/// A handle in the 3D view that changes parameters when it is dragged.
struct DragHandle {
    struct Pull {
        std::string key;
        Point perUnit; ///< How far the handle moves when the parameter grows by 1.
        Interval allowed;
    };

    Point place;
    std::vector<Pull> pulls;
    bool hidden = false; ///< It lies on the far side of the volume.
};

/// Lines and handles that the window draws over the 3D view. They are never exported.
struct Guides {
    std::vector<std::array<Point, 2>> lines;
    std::vector<DragHandle> handles;
};

/// An operation that renders its first input in 3D. Positions in that volume are in voxels; voxel i covers i to i + 1.
class CameraOperation : public Operation {
public:
    /// The number of rays per pixel.
    virtual int samples() const = 0;

    /// Projects a position in the volume into the picture; nothing if it is behind the camera.
    virtual std::optional<Point> project(const Triple& place) const = 0;
    virtual Guides guides() const = 0;

    /// The position in the volume that contributes most to a pixel; nothing if the pixel is empty.
    virtual std::optional<Triple> pick(Context& context, Point pixel, Index time) const = 0;
    /// The histogram of the channel in each slot that is drawn, by Parameter::slot.
    virtual std::map<int, Histogram> histograms(Context& context) const = 0;
};

} // namespace reticle
