#pragma once

#include <vector>

#include "core/base/box.h"
#include "core/base/portable.h"

namespace reticle {

enum class Shape { Square, Disc };

struct Offset {
    int x = 0, y = 0, z = 0;

    auto operator<=>(const Offset&) const = default;
};

/// The pixels of a window. It has the same outline in each of its planes.
struct Footprint {
    Radius radius;
    Shape shape = Shape::Square;

    /// A disc is dx² + dy² ≤ r² + 1, and an ellipse where the radii differ.
    constexpr bool ellipseHolds(int dx, int dy) const {
        const int a = radius.x * radius.x + 1, b = radius.y * radius.y + 1;
        return dx * dx * b + dy * dy * a <= a * b;
    }

    constexpr bool holds(int dx, int dy) const {
        const bool inBox = dx >= -radius.x && dx <= radius.x && dy >= -radius.y && dy <= radius.y;
        return inBox && (shape == Shape::Square || ellipseHolds(dx, dy));
    }

    /// How far the row reaches to either side.
    int halfWidth(int dy) const {
        int half = radius.x;
        while (!holds(half, dy)) --half;
        return half;
    }

    /// Always odd.
    int count() const {
        int plane = 0;
        for (int dy = -radius.y; dy <= radius.y; ++dy) plane += 2 * halfWidth(dy) + 1;
        return plane * (2 * radius.z + 1);
    }

    std::vector<Offset> offsets() const {
        std::vector<Offset> all;
        for (int dz = -radius.z; dz <= radius.z; ++dz)
            for (int dy = -radius.y; dy <= radius.y; ++dy)
                for (int half = halfWidth(dy), dx = -half; dx <= half; ++dx) all.push_back({dx, dy, dz});
        return all;
    }

    auto operator<=>(const Footprint&) const = default;
};

} // namespace reticle
