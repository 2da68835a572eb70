#include "core/image/region.h"

#include <fmt/format.h>

#include <numbers>
#include <set>
#include <utility>

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"

namespace reticle {
namespace {

using Shape = Region::Shape;

std::optional<Shape> shapeBeginning(std::string_view text) {
    const std::vector<std::string_view> words = wordsOf(text);
    const auto* found = std::ranges::find(Region::shapeNames, words.empty() ? "" : lowerCase(words.front()));
    return found == Region::shapeNames.end() ? std::nullopt : std::optional(Shape(found - Region::shapeNames.begin()));
}

/// The pixels whose centres lie from `from` up to, but without, `to`.
Range centresBetween(double from, double to) {
    return {Index(std::ceil(std::min(from, to) - 0.5)), Index(std::ceil(std::max(from, to) - 0.5))};
}

/// Where the outline crosses a level, from left to right.
std::vector<double> crossings(const Region& region, double y) {
    const Point a = region.points.front(), b = region.points.back();
    if (region.shape == Shape::Rectangle)
        return (a.y <= y) == (b.y <= y) ? std::vector<double>() : std::vector{std::min(a.x, b.x), std::max(a.x, b.x)};
    if (region.shape == Shape::Ellipse) {
        const double height = (2 * y - a.y - b.y) / (b.y - a.y);
        if (a.y == b.y || std::abs(height) >= 1) return {};
        const double reach = std::abs(b.x - a.x) / 2 * std::sqrt(1 - height * height);
        return {(a.x + b.x) / 2 - reach, (a.x + b.x) / 2 + reach};
    }
    std::vector<double> places;
    Point previous = b;
    for (const Point next : region.points) {
        // From the upper end, so that two polygons agree on an edge that they share.
        const auto [top, bottom] = std::ranges::minmax({std::exchange(previous, next), next}, {}, &Point::y);
        if (top.y <= y && y < bottom.y) places.push_back(top.x + (y - top.y) * (bottom.x - top.x) / (bottom.y - top.y));
    }
    std::ranges::sort(places);
    return places;
}

/// A rectangle or an ellipse as a polygon, which can be rotated.
std::vector<Point> cornersOf(const Region& region) {
    const Point a = region.points.front(), b = region.points.back();
    if (region.shape == Shape::Rectangle) return {a, {b.x, a.y}, b, {a.x, b.y}};
    constexpr int count = 180;
    std::vector<Point> corners;
    for (int corner = 0; corner < count; ++corner) {
        const double angle = 2 * std::numbers::pi * corner / count;
        corners.push_back(
            {std::lerp(a.x, b.x, (1 + std::cos(angle)) / 2), std::lerp(a.y, b.y, (1 + std::sin(angle)) / 2)});
    }
    return corners;
}

/// Three steps and the first voxel, of three numbers each.
std::optional<Affine> parsePlane(std::span<const std::string_view> words) {
    if (words.size() != 12) return std::nullopt;
    Affine plane;
    for (size_t word = 0; word < words.size(); ++word)
        (word < 9 ? plane.steps[word / 3] : plane.first)[word % 3] = parseNumber(words[word]).value_or(NAN);
    const auto isModerate = [](const Affine& affine) {
        return norm(affine.steps[0]) + norm(affine.steps[1]) + norm(affine.steps[2]) + norm(affine.first) < 1e12;
    };
    return isModerate(plane) && isModerate(plane.inverse()) ? std::optional(plane) : std::nullopt;
}

} // namespace

Region Region::parse(std::string_view text) {
    const std::optional<Shape> shape = shapeBeginning(text);
    std::vector<std::string_view> words = wordsOf(text);
    Region region{.shape = shape.value_or(Shape::Point)};
    if (const auto in = std::ranges::find(words, "in"); in != words.end()) {
        region.plane = parsePlane({in + 1, words.end()});
        if (region.plane) words.erase(in, words.end());
    }
    bool sound = shape && words.size() % 2 == 1;
    for (size_t word = 1; sound && word < words.size(); word += 2) {
        const Point point{parseNumber(words[word]).value_or(HUGE_VAL), parseNumber(words[word + 1]).value_or(HUGE_VAL)};
        sound = std::max(std::abs(point.x), std::abs(point.y)) <= double(limits::axisLength);
        region.points.push_back(point);
    }
    const size_t count = region.points.size();
    if (sound && (shape == Shape::Polygon ? count >= 3 && count <= limits::regionPoints
                                          : count == (shape == Shape::Point   ? 1
                                                      : shape == Shape::Angle ? 3
                                                                              : 2)))
        return region;
    throw UsageError(TR("core",
                        "“%1” is no shape. Write rectangle, ellipse or line with X Y X Y, point with X Y, or polygon "
                        "with 3 to %2 corners; blanks part the numbers."),
                     text.substr(0, 200), limits::regionPoints);
}

std::string Region::text() const {
    std::string text = shapeNames[size_t(shape)];
    for (const Point point : points) text += fmt::format(" {} {}", point.x, point.y);
    if (!plane) return text;
    text += " in";
    for (const Triple& numbers : {plane->steps[0], plane->steps[1], plane->steps[2], plane->first})
        text += fmt::format(" {}", fmt::join(numbers + Triple{}, " "));
    return text;
}

Box Region::bounds() const {
    const auto along = [this](double Point::* axis) {
        const auto [least, greatest] = std::ranges::minmax(points, {}, axis);
        return Range{Index(std::floor(least.*axis)), Index(std::floor(greatest.*axis)) + 1};
    };
    return {along(&Point::x), along(&Point::y)};
}

std::vector<Range> Region::runsIn(Index y) const {
    if (shape == Shape::Point) return bounds().y.contains(y) ? std::vector{bounds().x} : std::vector<Range>();
    std::vector<Range> runs;
    const std::vector<double> places = holdsPixels() ? crossings(*this, double(y) + 0.5) : std::vector<double>();
    for (size_t enter = 0; enter < places.size(); enter += 2)
        if (const Range run = centresBetween(places[enter], places[enter + 1]); run.size() > 0) runs.push_back(run);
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
    const Affine back = Affine{{x, y, unitAxes[2]}, toOwn.first}.inverse();
    if (back.steps[0] == unitAxes[0] && back.steps[1] == unitAxes[1] && back.first[0] == 0 && back.first[1] == 0)
        return moved;
    const bool rotates = !(vanishes(x[1], x) && vanishes(y[0], y)) && !(vanishes(x[0], x) && vanishes(y[1], y));
    if (rotates && isBoxed()) std::tie(moved.shape, moved.points) = std::pair(Shape::Polygon, cornersOf(*this));
    // So that rounding on the way there and back moves no edge across a pixel's centre.
    const auto tidied = [](double at) { return std::round(at * 0x1p20) * 0x1p-20 + 0.0; };
    for (Point& point : moved.points) {
        const Triple at = back.ofPosition({point.x, point.y, toOwn.first[2] + 0.5});
        point = {tidied(at[0]), tidied(at[1])};
    }
    return moved;
}

void checkRegions(std::span<const Region> regions) {
    if (regions.size() > limits::regions)
        throw UsageError(TR("core", "A graph can have at most %1 regions."), limits::regions);
    std::set<std::string_view> names;
    for (const Region& region : regions)
        if (const std::string& name = region.name;
            name.empty() || name != trimmed(name) || name.find(';') != std::string::npos || !names.insert(name).second)
            throw UsageError(
                TR("core", "A region cannot be called “%1”. It needs a name of its own, with no semicolon."),
                name.substr(0, 200));
}

std::vector<Region> regionsListed(std::string_view list, std::span<const Region> known) {
    std::vector<Region> listed;
    const std::vector<std::string_view> items = split(list, ';');
    if (items.empty()) {
        std::ranges::copy_if(known, std::back_inserter(listed), &Region::holdsPixels);
        // Those that lie across the planes count only if they are named, or if there are no others.
        const auto liesAcross = [](const Region& region) { return region.plane.has_value(); };
        if (!std::ranges::all_of(listed, liesAcross)) std::erase_if(listed, liesAcross);
    }
    for (const std::string_view item : items) {
        const auto named = std::ranges::find(known, item, &Region::name);
        if (named == known.end() && (!shapeBeginning(item) || wordsOf(item).size() < 3))
            throw UsageError(
                TR("core",
                   "There is no region “%1”. A region belongs to its image, unless it is applied to every image."),
                item.substr(0, 200));
        listed.push_back(named == known.end() ? Region::parse(item) : *named);
        if (!listed.back().holdsPixels()) throw UsageError(TR("core", "“%1” is a line, which holds no pixels."), item);
        if (listed.size() > limits::regions)
            throw UsageError(TR("core", "A graph can have at most %1 regions."), limits::regions);
    }
    if (listed.empty())
        throw UsageError(TR("core", "There is no region. Draw one, or give a shape such as “rectangle 10 10 50 30”."));
    return listed;
}

std::string listOfShapes(std::span<const Region> regions) {
    std::string list;
    for (const Region& region : regions) list += (list.empty() ? "" : "; ") + region.text();
    return list;
}

} // namespace reticle
