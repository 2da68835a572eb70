#pragma once

#include "core/image/image_info.h"

namespace reticle {

/// A continuous position in an image or a frame. Pixel i covers i to i + 1.
struct Point {
    double x = 0, y = 0;

    bool isIn(const Box& box) const {
        return box.x.contains(Index(std::floor(x))) && box.y.contains(Index(std::floor(y)));
    }
    bool operator==(const Point&) const = default;
};

/// The 2D scale, flip and shift from frame coordinates to image coordinates.
struct PlaneTransform {
    bool transposed = false; ///< The image's x runs along the frame's y.
    Point origin;            ///< The image position at the frame's corner.
    Point step{1, 1};        ///< Image pixels per frame pixel, along the image's x and y; negative where flipped.

    RETICLE_SHARED Point toImage(Point frame) const {
        return {origin.x + step.x * (transposed ? frame.y : frame.x),
                origin.y + step.y * (transposed ? frame.x : frame.y)};
    }
    Point toFrame(Point image) const;

    /// The pixels that a box's x and y touch on the other side. The other axes are those of one plane at 0.
    Box toImage(const Box& frame) const;
    Box toFrame(const Box& image) const;

    /// For the same picture at another place in a frame.
    PlaneTransform placedAt(const Box& frame) const;
    bool operator==(const PlaneTransform&) const = default;
};

/// The transform whose frame is that of `inner`, and whose image is that of `outer`.
PlaneTransform operator*(const PlaneTransform& outer, const PlaneTransform& inner);

/// The image pixel for pixel, turned as its orientation asks.
PlaneTransform uprightMapping(const ImageInfo& image);

/// A window onto an image, which it shows upright and in true proportions.
struct Viewport {
    int width = 1, height = 1; ///< In the screen's own pixels.
    double zoom = 1;           ///< Screen pixels across the shorter side of an image pixel.
    Point centre;              ///< In the image.

    static Viewport fitting(const ImageInfo& image, const Box& region, int width, int height);
    PlaneTransform mapping(const ImageInfo& image) const;
    bool operator==(const Viewport&) const = default;
};

} // namespace reticle
