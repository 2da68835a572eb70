// A region as people type it, and as graphs store it.

#include <fmt/format.h>

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/image/region.h"

namespace reticle {
namespace {

using Shape = Region::Shape;

/// A word, and the numbers that follow it.
struct Clause {
    std::string word;
    std::vector<double> numbers;
};

std::vector<Clause> clausesOf(std::string_view text) {
    std::vector<Clause> clauses;
    for (const std::string_view word : wordsOf(text))
        if (const auto number = parseNumber(word); number && !clauses.empty())
            clauses.back().numbers.push_back(*number);
        else
            clauses.push_back({lowerCase(word)});
    return clauses;
}

/// Three steps and the first voxel, of three numbers each.
std::optional<Affine> planeOf(std::span<const double> numbers) {
    if (numbers.size() != 12) return std::nullopt;
    Affine plane;
    for (size_t at = 0; at < numbers.size(); ++at) (at < 9 ? plane.steps[at / 3] : plane.first)[at % 3] = numbers[at];
    const auto isModerate = [](const Affine& affine) {
        return norm(affine.steps[0]) + norm(affine.steps[1]) + norm(affine.steps[2]) + norm(affine.first) < 1e12;
    };
    return isModerate(plane) && isModerate(plane.inverse()) ? std::optional(plane) : std::nullopt;
}

Range pointCountOf(Shape shape) {
    constexpr auto many = Index(limits::regionPoints) + 1;
    switch (shape) {
    case Shape::Point: return Range::at(1);
    case Shape::Angle: return Range::at(3);
    case Shape::Polygon: return {3, many};
    case Shape::Polyline: return {2, many};
    case Shape::Points: return {1, many};
    default: return Range::at(2);
    }
}

/// Says whether the clause makes sense.
bool apply(const Clause& clause, Region& region) {
    const auto& [word, numbers] = clause;
    if (word == "in") return (region.plane = planeOf(numbers)).has_value();
    if (std::ranges::any_of(numbers, [](double number) { return std::abs(number) > double(limits::axisLength); }))
        return false;
    if (region.points.empty() || (word == "and" && region.shape == Shape::Polygon)) {
        std::vector<Point> ring;
        for (size_t at = 1; at < numbers.size(); at += 2) ring.push_back({numbers[at - 1], numbers[at]});
        region.addRing(ring);
        return numbers.size() % 2 == 0 && pointCountOf(region.shape).contains(std::ssize(ring));
    }
    if (word == "imagej") return region.imageJTies = numbers.empty();
    if (numbers.size() != 2 || numbers[0] >= numbers[1]) return false;
    if (word == "z") region.depth = {numbers[0], numbers[1]};
    if (word == "t") region.times = {Index(numbers[0]), Index(numbers[1])};
    return word == "z" || (word == "t" && numbers[0] == std::floor(numbers[0]) && numbers[1] == std::floor(numbers[1]));
}

} // namespace

Region Region::parse(std::string_view text) {
    const std::vector<Clause> clauses = clausesOf(text);
    const auto* found = std::ranges::find(shapeNames, clauses.empty() ? "" : clauses.front().word);
    Region region{.shape = Shape(found - shapeNames.begin())};
    if (found != shapeNames.end() &&
        std::ranges::all_of(clauses, [&](const Clause& clause) { return apply(clause, region); }) &&
        region.points.size() <= limits::regionPoints)
        return region;
    throw UsageError(TR("core",
                        "“%1” is no shape. Write rectangle, ellipse or line with X Y X Y, point with X Y, or polygon "
                        "with 3 to %2 corners; blanks part the numbers. For the plane 4 alone, add z 4 5."),
                     text.substr(0, 200), limits::regionPoints);
}

std::string Region::text() const {
    std::string text;
    for (const std::span<const Point> ring : rings()) {
        text += text.empty() ? shapeNames[size_t(shape)] : " and";
        for (const Point point : ring) text += fmt::format(" {} {}", point.x, point.y);
    }
    if (imageJTies) text += " imagej";
    if (depth) text += fmt::format(" z {} {}", depth->low, depth->high);
    if (times) text += fmt::format(" t {} {}", times->begin, times->end);
    if (!plane) return text;
    text += " in";
    for (const Triple& numbers : {plane->steps[0], plane->steps[1], plane->steps[2], plane->first})
        text += fmt::format(" {}", fmt::join(numbers + Triple{}, " "));
    return text;
}

} // namespace reticle
