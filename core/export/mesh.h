#pragma once

#include <vector>

#include "core/base/progress.h"
#include "core/image/affine.h"

namespace reticle {

/// A closed surface. Seen from outside, a triangle's corners run counter-clockwise.
struct Mesh {
    std::vector<std::array<float, 3>> vertices;
    std::vector<std::array<std::uint32_t, 3>> triangles;

    /// Taubin's λ|μ filter (1995), which smooths without shrinking.
    void smooth(int passes, const Progress& progress);
    /// Collapses edges until this share of the triangles is left, or the surface would move by more than `tolerance`.
    void thin(double share, double tolerance);
    /// A mirror turns the triangles round, so that they still face outwards.
    void transform(const Affine& affine);
};

} // namespace reticle
