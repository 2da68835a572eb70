#pragma once

#include "core/image/plane_transform.h"
#include "core/image/statistics.h"
#include "core/operation/operation.h"

namespace reticle {

/// A place in a camera's picture that changes parameters when it is dragged.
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

/// What the window draws over a camera's picture, and no file shows.
struct Guides {
    std::vector<std::array<Point, 2>> lines;
    std::vector<DragHandle> handles;
};

/// An operation that draws its first input in 3D. Places in that volume are in voxels, of which i reaches from i to
/// i + 1.
class CameraOperation : public Operation {
public:
    /// How many rays make a pixel.
    virtual int samples() const = 0;

    /// Nothing for a place behind the camera.
    virtual std::optional<Point> project(const Triple& place) const = 0;
    virtual Guides guides() const = 0;

    /// What a pixel shows most of; nothing, if it is empty.
    virtual std::optional<Triple> pick(Context& context, Point pixel, Index time) const = 0;
    /// Of the channel in each layer that is drawn, by Parameter::layer.
    virtual std::map<int, Histogram> histograms(Context& context) const = 0;
};

} // namespace reticle
