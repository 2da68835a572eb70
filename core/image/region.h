#pragma once

#include <functional>
#include <span>

#include "core/image/plane_transform.h"

namespace reticle {

/// A region of interest (ROI), a ruler, an angle or some counted points.
struct Region {
    enum class Shape { Rectangle, Ellipse, Polygon, Line, Point, Angle, Polyline, Points };
    static constexpr std::array shapeNames{"rectangle", "ellipse", "polygon",  "line",
                                           "point",     "angle",   "polyline", "points"};

    std::string name;
    Shape shape = Shape::Rectangle;
    /// Two opposite corners, also of the rectangle round an ellipse; the corners of a polygon or a polyline; a line's
    /// ends; the points; or an angle's ends with its vertex between them.
    std::vector<Point> points;
    /// The node in whose pixels it is kept, where that is not the opened image: a camera's picture, for example.
    std::string turnedBy;
    /// For one that was drawn across the image's planes: from the pixels that the points count to the image's voxels.
    std::optional<Affine> plane;

    /// Where among the points each further ring of a polygon begins. A ring within another is a hole.
    std::vector<size_t> ringStarts;
    /// Where it begins and ends across its plane; plane i reaches from i to i + 1. With none, it goes through all.
    std::optional<Interval> depth;
    std::optional<Range> times; ///< With none, it is there at all time points.
    /// A pixel whose centre lies just on the outline is in it on the right and below, as in ImageJ, and not on the left
    /// and above.
    bool imageJTies = false;

    std::string category; ///< Its class, as QuPath calls it.
    std::optional<Rgb> colour;
    std::uint32_t label = 0; ///< The number of the object that it outlines, if it has one.
    /// In a file of ImageJ's, the index of its page among a stack's channels, planes and time points.
    std::optional<Index> page;

    /// Reads what text() gives, such as `rectangle 10 10 50 30 z 4 5`. Throws UsageError.
    static Region parse(std::string_view text);
    /// Its shape and its place, without its name, class and colour.
    std::string text() const;
    /// A hash of all but its page.
    Key key() const;

    bool isBoxed() const { return shape == Shape::Rectangle || shape == Shape::Ellipse; }
    bool isLine() const { return shape == Shape::Line || shape == Shape::Polyline; }
    bool isPoints() const { return shape == Shape::Point || shape == Shape::Points; }
    /// Lines and angles hold none.
    bool holdsPixels() const { return !isLine() && shape != Shape::Angle; }

    std::vector<std::span<const Point>> rings() const;
    void addRing(std::span<const Point> ring);
    /// A rectangle or an ellipse as a polygon; any other as it is.
    Region asPolygon() const;

    /// The pixels that it touches.
    Box bounds() const;
    /// The planes whose centres lie in its depth, or else the one that holds its middle. Nothing stands for all.
    std::optional<Range> planes() const;
    /// Visits the pixels whose centres it holds, within some rows, in storage order.
    void forEachRun(Range rows, const std::function<void(Index y, Range x)>& visit) const;
    std::vector<Range> runsIn(Index y) const;
    bool holds(Point place) const;

    /// With each place multiplied, and then moved.
    Region transformed(Point scale, Point shift) const;
    /// The same region in the voxels of another grid, given the transform from those to the image's. It has a `plane`
    /// only if it lies across that grid's planes. With `flat`, only the grid's plane at z = 0 counts.
    Region movedOnto(const Affine& toImage, bool flat) const;

    bool operator==(const Region&) const = default;
};

} // namespace reticle
