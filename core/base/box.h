#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace reticle {

using Index = std::int64_t;

enum class Axis { X, Y, Z, C, T };
inline constexpr std::array allAxes{Axis::X, Axis::Y, Axis::Z, Axis::C, Axis::T};
inline constexpr std::string_view axisLetters = "xyzct";

constexpr char letterOf(Axis axis) {
    return axisLetters[size_t(axis)];
}

constexpr Index divideUp(Index value, Index step) {
    return (value + step - 1) / step;
}
constexpr Index roundUp(Index value, Index step) {
    return divideUp(value, step) * step;
}
constexpr Index roundDown(Index value, Index step) {
    return value - (value % step + step) % step;
}

/// The indices from `begin` up to, but without, `end`.
struct Range {
    Index begin = 0, end = 0;

    static constexpr Range at(Index index) { return {index, index + 1}; }
    constexpr Index size() const { return std::max<Index>(end - begin, 0); }
    constexpr bool contains(Index index) const { return begin <= index && index < end; }
    bool operator==(const Range&) const = default;
};

struct Size {
    Index x = 1, y = 1, z = 1, c = 1, t = 1;

    Index& operator[](Axis axis) { return *std::array{&x, &y, &z, &c, &t}[size_t(axis)]; }
    Index operator[](Axis axis) const { return std::array{x, y, z, c, t}[size_t(axis)]; }
    Index count() const { return x * y * z * c * t; }
    std::array<double, 3> spatial() const { return {double(x), double(y), double(z)}; }
    bool operator==(const Size&) const = default;
};

/// The radius of a filter window along each axis, in pixels.
struct Radius {
    int x = 0, y = 0, z = 0;

    /// The pixels of the window.
    constexpr Index count() const { return Index(2 * x + 1) * (2 * y + 1) * (2 * z + 1); }
    auto operator<=>(const Radius&) const = default;
};

/// A part of an image, in the image's own coordinates.
struct Box {
    Range x, y, z{0, 1}, c{0, 1}, t{0, 1};

    static Box whole(const Size& size) { return {{0, size.x}, {0, size.y}, {0, size.z}, {0, size.c}, {0, size.t}}; }

    Range& operator[](Axis axis) { return *std::array{&x, &y, &z, &c, &t}[size_t(axis)]; }
    Range operator[](Axis axis) const { return std::array{x, y, z, c, t}[size_t(axis)]; }
    Size size() const { return {x.size(), y.size(), z.size(), c.size(), t.size()}; }
    Index count() const { return size().count(); }
    bool empty() const { return count() == 0; }
    bool contains(const Box& other) const;
    Box with(Axis axis, Range range) const;
    Box grown(const Radius& radius) const;
    bool operator==(const Box&) const = default;
};

Box intersection(const Box& a, const Box& b);

/// The smallest box that holds both.
Box hull(const Box& a, const Box& b);

/// Disjoint boxes that make up what is left of `box` without `hole`.
std::vector<Box> difference(const Box& box, const Box& hole);

/// `box`, grown to the lines of a grid that starts at the image's origin.
Box alignedTo(const Box& box, const Size& cell);

/// The cells of that grid which touch `box`, in storage order.
std::vector<Box> cellsOver(const Box& box, const Size& cell);

} // namespace reticle
