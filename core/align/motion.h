#pragma once

#include <vector>

#include "core/image/affine.h"

namespace reticle {

/// The small changes that a transform may undergo, each with a number: shifts first, then turns or the matrix's
/// entries.
class Motion {
public:
    enum class Model { Shift, TurnInPlane, Rigid, Affine };
    static constexpr size_t mostNumbers = 12;
    using Numbers = std::array<double, mostNumbers>;

    /// It turns and stretches about the centre. At the distance `reach`, each number moves a point by about as much.
    Motion(Model model, bool isVolume, const Triple& centre, double reach);

    size_t count() const { return dimensions_ + generators_.size(); }
    /// For each number, how a value with this slope changes at a point.
    Numbers changesAt(const Triple& point, const Triple& slope) const;
    Affine transform(const Numbers& numbers) const;

private:
    Model model_;
    size_t dimensions_;
    Triple centre_;
    double reach_;
    /// Each moves a point along the first axis, by its place on the second; a turn does the reverse too.
    std::vector<std::pair<size_t, size_t>> generators_;
};

/// A slope for each index of a grid, as one in the space that `toIndex` leads from.
inline Triple slopeInSpace(const Triple& slope, const Affine& toIndex) {
    return {dot(slope, toIndex.steps[0]), dot(slope, toIndex.steps[1]), dot(slope, toIndex.steps[2])};
}

} // namespace reticle
