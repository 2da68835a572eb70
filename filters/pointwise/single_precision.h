#pragma once

#include <optional>

#include "filters/pointwise/functions.h"

/// Pointwise tasks in float32, where that gives the very same results. It doubles a CPU's lanes, and most GPUs take 32
/// to 64 times as long for float64.
namespace reticle {

/// Beyond, for a level that is a constant.
struct BeyondLevel {
    static constexpr int operands = 1;
    float sign, level;

    RETICLE_SHARED float operator()(float value) const { return sign * value > level ? 1 : 0; }
};

std::optional<PointTask<BasicWeightedSum<float>, float>> inFloat(const PointTask<WeightedSum>& task);
std::optional<PointTask<Arithmetic, float>> inFloat(const PointTask<Arithmetic>& task);
std::optional<PointTask<BeyondLevel, float>> inFloat(const PointTask<Beyond>& task);
std::optional<PointTask<BasicMasked<float>, float>> inFloat(const PointTask<Masked>& task);

} // namespace reticle
