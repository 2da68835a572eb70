#pragma once

#include <span>

#include "core/image/plane_transform.h"

namespace reticle {

/// A shape that goes through all planes and time points.
struct Region {
    enum class Shape { Rectangle, Ellipse, Polygon, Line, Point };
    static constexpr std::array shapeNames{"rectangle", "ellipse", "polygon", "line", "point"};

    std::string name;
    Shape shape = Shape::Rectangle;
    /// Two opposite corners, also of the rectangle round an ellipse; a polygon's corners; a line's ends; or the point.
    std::vector<Point> points;
    /// They are in the opened image's pixels; or, if they were drawn on turned planes, in those of this node.
    std::string turnedBy;

    /// Reads what text() gives, such as `rectangle 10 10 50 30`. Throws UsageError.
    static Region parse(std::string_view text);
    std::string text() const;

    bool isBoxed() const { return shape == Shape::Rectangle || shape == Shape::Ellipse; }
    bool isLine() const { return shape == Shape::Line; }
    /// The pixels that it touches.
    Box bounds() const;
    /// The pixels of a row whose centres it holds, from left to right. A line holds none.
    std::vector<Range> runsIn(Index y) const;
    bool holds(Point place) const;
    /// With each place multiplied, and then moved.
    Region transformed(Point scale, Point shift) const;

    bool operator==(const Region&) const = default;
};

/// Throws UsageError if a name is empty, taken or could not stand in a list, or if they are too many.
void checkRegions(std::span<const Region> regions);

/// Those in a list of names and shapes with semicolons between them; for an empty list, all but the lines.
/// Throws UsageError.
std::vector<Region> regionsListed(std::string_view list, std::span<const Region> known);
/// A list that needs no names.
std::string listOfShapes(std::span<const Region> regions);

} // namespace reticle
