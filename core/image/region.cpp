#include "core/image/region.h"

#include <algorithm>
#include <numbers>
#include <utility>

namespace reticle {
namespace {

using Shape = Region::Shape;

/// The first pixel whose centre lies at or beyond a place.
Index firstCentreFrom(double place) {
    return Index(std::ceil(place - 0.5));
}

/// Where an outline crosses the centre line of a row.
using Crossing = std::pair<Index, double>;

void addCrossingsOfBox(const Region& region, Range rows, std::vector<Crossing>& crossings) {
    const Point a = region.points.front(), b = region.points.back();
    for (Index row = rows.begin; row < rows.end; ++row) {
        const double y = double(row) + 0.5, height = (2 * y - a.y - b.y) / (b.y - a.y);
        if (region.shape == Shape::Rectangle && (a.y <= y) != (b.y <= y))
            crossings.insert(crossings.end(), {{row, a.x}, {row, b.x}});
        if (region.shape != Shape::Ellipse || a.y == b.y || std::abs(height) >= 1) continue;
        const double reach = std::abs(b.x - a.x) / 2 * std::sqrt(1 - height * height);
        crossings.insert(crossings.end(), {{row, (a.x + b.x) / 2 - reach}, {row, (a.x + b.x) / 2 + reach}});
    }
}

void addCrossingsOfPolygon(const Region& region, Range rows, std::vector<Crossing>& crossings) {
    const auto firstRow = [&](double y) { return region.imageJTies ? Index(std::floor(y + 0.5)) : firstCentreFrom(y); };
    const double nudge = region.imageJTies ? 1e-8 : 0;
    for (const std::span<const Point> ring : region.rings())
        for (Point previous = ring.back(); const Point next : ring) {
            // From the upper end, so that two polygons agree on an edge that they share.
            const auto [top, bottom] = std::ranges::minmax({std::exchange(previous, next), next}, {}, &Point::y);
            for (Index row = std::max(firstRow(top.y), rows.begin); row < std::min(firstRow(bottom.y), rows.end); ++row)
                crossings.emplace_back(
                    row, top.x + (double(row) + 0.5 - top.y) * (bottom.x - top.x) / (bottom.y - top.y) + nudge);
        }
}

void addCrossingsOfPoints(const Region& region, Range rows, std::vector<Crossing>& crossings) {
    std::vector<Crossing> pixels;
    for (const Point point : region.points)
        if (const auto row = Index(std::floor(point.y)); rows.contains(row))
            pixels.emplace_back(row, std::floor(point.x));
    std::ranges::sort(pixels);
    pixels.erase(std::ranges::unique(pixels).begin(), pixels.end());
    for (const auto& [row, x] : pixels) crossings.insert(crossings.end(), {{row, x}, {row, x + 1}});
}

/// So that rounding on the way to another grid and back moves no edge across a pixel's centre.
double tidied(double place) {
    return std::round(place * 0x1p20) * 0x1p-20 + 0.0;
}

} // namespace

Key Region::key() const {
    const std::string_view bytes(reinterpret_cast<const char*>(points.data()), points.size() * sizeof(Point));
    return keyOf(name, shape, bytes, plane, ringStarts, depth, times, imageJTies, category, colour, label);
}

std::vector<std::span<const Point>> Region::rings() const {
    std::vector<std::span<const Point>> all;
    for (size_t ring = 0, begin = 0; ring <= ringStarts.size(); ++ring) {
        const size_t end = ring < ringStarts.size() ? ringStarts[ring] : points.size();
        all.push_back(std::span(points).subspan(begin, end - begin));
        begin = end;
    }
    return all;
}

void Region::addRing(std::span<const Point> ring) {
    if (!points.empty()) ringStarts.push_back(points.size());
    points.insert(points.end(), ring.begin(), ring.end());
}

Region Region::asPolygon() const {
    if (!isBoxed()) return *this;
    const Point a = points.front(), b = points.back();
    Region polygon = *this;
    polygon.shape = Shape::Polygon;
    polygon.points = {a, {b.x, a.y}, b, {a.x, b.y}};
    if (shape == Shape::Rectangle) return polygon;
    constexpr int count = 180;
    polygon.points.clear();
    for (int corner = 0; corner < count; ++corner) {
        const double angle = 2 * std::numbers::pi * corner / count;
        polygon.points.push_back(
            {std::lerp(a.x, b.x, (1 + std::cos(angle)) / 2), std::lerp(a.y, b.y, (1 + std::sin(angle)) / 2)});
    }
    return polygon;
}

Box Region::bounds() const {
    const auto along = [this](double Point::* axis) {
        const auto [least, greatest] = std::ranges::minmax(points, {}, axis);
        return Range{Index(std::floor(least.*axis)), Index(std::floor(greatest.*axis)) + 1};
    };
    return {along(&Point::x), along(&Point::y)};
}

std::optional<Range> Region::planes() const {
    if (!depth) return std::nullopt;
    const Range centres{firstCentreFrom(depth->low), firstCentreFrom(depth->high)};
    return centres.size() > 0 ? centres : Range::at(Index(std::floor((depth->low + depth->high) / 2)));
}

void Region::forEachRun(Range rows, const std::function<void(Index, Range)>& visit) const {
    std::vector<Crossing> crossings;
    if (isBoxed()) addCrossingsOfBox(*this, intersection(bounds(), bounds().with(Axis::Y, rows)).y, crossings);
    if (shape == Shape::Polygon) addCrossingsOfPolygon(*this, rows, crossings);
    if (isPoints()) addCrossingsOfPoints(*this, rows, crossings);
    std::ranges::sort(crossings);
    for (size_t enter = 0; enter < crossings.size(); enter += 2)
        if (const Range run{firstCentreFrom(crossings[enter].second), firstCentreFrom(crossings[enter + 1].second)};
            run.size() > 0)
            visit(crossings[enter].first, run);
}

std::vector<Range> Region::runsIn(Index y) const {
    std::vector<Range> runs;
    forEachRun(Range::at(y), [&](Index, Range run) { runs.push_back(run); });
    return runs;
}

bool Region::holds(Point place) const {
    return std::ranges::any_of(runsIn(Index(std::floor(place.y))),
                               [&](Range run) { return run.contains(Index(std::floor(place.x))); });
}

Region Region::transformed(Point scale, Point shift) const {
    Region moved = *this;
    for (Point& point : moved.points) point = {point.x * scale.x + shift.x, point.y * scale.y + shift.y};
    return moved;
}

Region Region::movedOnto(const Affine& toImage, bool flat) const {
    const Affine toOwn = plane ? plane->inverse() * toImage : toImage;
    const auto& [x, y, z] = toOwn.steps;
    const auto vanishes = [](double part, const Triple& step) { return std::abs(part) <= 1e-6 * norm(step); };
    Region moved = *this;
    moved.plane.reset();
    if (!vanishes(x[2], x) || !vanishes(y[2], y) || !(flat || (vanishes(z[0], z) && vanishes(z[1], z)))) {
        moved.plane = toOwn.inverse();
        return moved;
    }
    moved.depth.reset();
    if (depth && !vanishes(z[2], z)) {
        const auto onGrid = [&](double own) {
            return std::clamp(tidied((own - 0.5 - toOwn.first[2]) / toOwn.steps[2][2] + 0.5), -1e9, 1e9);
        };
        const auto [low, high] = std::minmax({onGrid(depth->low), onGrid(depth->high)});
        moved.depth = {low, high};
    }
    const Affine back = Affine{{x, y, unitAxes[2]}, toOwn.first}.inverse();
    if (back.steps[0] == unitAxes[0] && back.steps[1] == unitAxes[1] && back.first[0] == 0 && back.first[1] == 0)
        return moved;
    const bool rotates = !(vanishes(x[1], x) && vanishes(y[0], y)) && !(vanishes(x[0], x) && vanishes(y[1], y));
    if (rotates) moved = moved.asPolygon();
    for (Point& point : moved.points) {
        const Triple at = back.ofPosition({point.x, point.y, toOwn.first[2] + 0.5});
        point = {tidied(at[0]), tidied(at[1])};
    }
    return moved;
}

} // namespace reticle
