#pragma once

#include <span>

#include "core/image/plane_transform.h"

namespace reticle {

/// A region of interest (ROI), a ruler or an angle. It goes through all planes that are parallel to its own, and
/// through all time points.
struct Region {
    enum class Shape { Rectangle, Ellipse, Polygon, Line, Point, Angle };
    static constexpr std::array shapeNames{"rectangle", "ellipse", "polygon", "line", "point", "angle"};

    std::string name;
    Shape shape = Shape::Rectangle;
    /// Two opposite corners, also of the rectangle round an ellipse; a polygon's corners; a line's ends; the point; or
    /// an angle's ends with its vertex between them.
    std::vector<Point> points;
    /// The node in whose pixels it is kept, where that is not the opened image: a camera's picture, for example.
    std::string turnedBy;
    /// For one that was drawn across the image's planes: from the pixels that the points count to the image's voxels.
    std::optional<Affine> plane;

    /// Reads what text() gives, such as `rectangle 10 10 50 30`. Throws UsageError.
    static Region parse(std::string_view text);
    std::string text() const;

    bool isBoxed() const { return shape == Shape::Rectangle || shape == Shape::Ellipse; }
    bool isLine() const { return shape == Shape::Line; }
    /// Lines and angles hold none.
    bool holdsPixels() const { return shape != Shape::Line && shape != Shape::Angle; }
    /// The pixels that it touches.
    Box bounds() const;
    /// The pixels of a row whose centres it holds, from left to right. A line holds none.
    std::vector<Range> runsIn(Index y) const;
    bool holds(Point place) const;
    /// With each place multiplied, and then moved.
    Region transformed(Point scale, Point shift) const;
    /// The same region in the voxels of another grid, given the transform from those to the image's. It has a `plane`
    /// only if it lies across that grid's planes. With `flat`, only the grid's plane at z = 0 counts.
    Region movedOnto(const Affine& toImage, bool flat) const;

    bool operator==(const Region&) const = default;
};

/// Throws UsageError if a name is empty, taken or could not stand in a list, or if they are too many.
void checkRegions(std::span<const Region> regions);

/// Those in a list of names and shapes with semicolons between them; for an empty list, all that hold pixels.
/// Throws UsageError.
std::vector<Region> regionsListed(std::string_view list, std::span<const Region> known);
/// A list that needs no names.
std::string listOfShapes(std::span<const Region> regions);

} // namespace reticle
