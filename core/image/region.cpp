#include "core/image/region.h"

#include <fmt/format.h>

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

} // namespace

Region Region::parse(std::string_view text) {
    const std::optional<Shape> shape = shapeBeginning(text);
    const std::vector<std::string_view> words = wordsOf(text);
    Region region{.shape = shape.value_or(Shape::Point)};
    bool sound = shape && words.size() % 2 == 1;
    for (size_t word = 1; sound && word < words.size(); word += 2) {
        const Point point{parseNumber(words[word]).value_or(HUGE_VAL), parseNumber(words[word + 1]).value_or(HUGE_VAL)};
        sound = std::max(std::abs(point.x), std::abs(point.y)) <= double(limits::axisLength);
        region.points.push_back(point);
    }
    const size_t count = region.points.size();
    if (sound && (shape == Shape::Polygon ? count >= 3 && count <= limits::regionPoints
                                          : count == (shape == Shape::Point ? 1 : 2)))
        return region;
    throw UsageError(TR("core",
                        "“%1” is no shape. Write rectangle, ellipse or line with X Y X Y, point with X Y, or polygon "
                        "with 3 to %2 corners; blanks part the numbers."),
                     text.substr(0, 200), limits::regionPoints);
}

std::string Region::text() const {
    std::string text = shapeNames[size_t(shape)];
    for (const Point point : points) text += fmt::format(" {} {}", point.x, point.y);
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
    const std::vector<double> places = isLine() ? std::vector<double>() : crossings(*this, double(y) + 0.5);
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
    if (items.empty()) std::ranges::remove_copy_if(known, std::back_inserter(listed), &Region::isLine);
    for (const std::string_view item : items) {
        const auto named = std::ranges::find(known, item, &Region::name);
        if (named == known.end() && (!shapeBeginning(item) || wordsOf(item).size() < 3))
            throw UsageError(TR("core", "There is no region “%1”."), item.substr(0, 200));
        listed.push_back(named == known.end() ? Region::parse(item) : *named);
        if (listed.back().isLine()) throw UsageError(TR("core", "“%1” is a line, which holds no pixels."), item);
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
