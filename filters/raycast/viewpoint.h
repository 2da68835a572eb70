#pragma once

#include "core/image/plane_transform.h"
#include "filters/raycast/parameters.h"

namespace reticle {

/// The right, down and forward of a camera that has gone round to the right, and then up, by these degrees.
std::array<Triple, 3> axesAfterTurning(double azimuth, double elevation);

/// A volume and a camera on it, in the two spaces of camera.h.
class Viewpoint {
public:
    /// The voxels that are drawn may each stand for a block of the volume's.
    Viewpoint(const ViewParameters& parameters, const ImageInfo& volume, const Size& block = {});

    const ViewParameters& parameters() const { return parameters_; }
    Camera camera() const;
    /// In longest sides of the volume: at this distance all of it is in view from any side.
    double fittingDistance() const;
    double radius() const { return radius_; }
    /// At the depth of the volume's centre.
    double pixelsPerUnit() const;

    /// A direction, from the view at an azimuth and elevation of 0 into this one.
    Triple turned(const Triple& front) const {
        return {dot(axes_[0], front), dot(axes_[1], front), dot(axes_[2], front)};
    }
    /// A place, from shares of the volume's x, y and z into the view.
    Triple placeAt(const Triple& shares) const;
    /// The clip plane's normal in the view, which points to what is cut away.
    Triple clipNormal(double azimuth, double elevation) const {
        return turned(-1 * axesAfterTurning(azimuth, elevation)[2]);
    }

    /// The drawn box's lower or upper side along an axis, as a share.
    double side(size_t axis, bool upper) const;
    bool showsSide(size_t axis, bool upper) const;
    struct Edge {
        Triple from, to;             ///< In the view.
        std::array<size_t, 2> sides; ///< The two that meet in it: twice the axis, and one more for the upper.
        bool hidden;
    };
    std::vector<Edge> edges() const;

    /// Both give nothing for what lies behind the camera.
    std::optional<Point> project(const Triple& place) const;
    std::optional<std::array<Point, 2>> project(Triple from, Triple to) const;

private:
    bool isOrthographic() const { return parameters_.projection == Projection::Orthographic; }
    Triple toVoxels(const Triple& direction) const;
    Point middle() const;

    ViewParameters parameters_;
    Triple size_;
    std::array<Triple, 3> axes_;
    std::array<Triple, 3> voxel_{}; ///< A voxel's edges in the view.
    double longestSide_ = 0, radius_ = 0, distance_;
};

} // namespace reticle
