#pragma once

#include "filters/common/items.h"

namespace reticle {

/// The function of up to three values for each pixel of one channel and time point, rounded and clipped.
template <class Function, class Real = double>
struct PointTask {
    static constexpr int operands = Function::operands;

    Function function;
    View output;
    View inputs[operands]; ///< An input with no data is a constant.
    Real numbers[operands]{};
};

template <class Real>
struct BasicWeightedSum {
    static constexpr int operands = 3;
    std::array<Real, operands> weights{};
    Real offset = 0;

    RETICLE_SHARED Real operator()(Real a, Real b, Real c) const {
        return weights[0] * a + weights[1] * b + weights[2] * c + offset;
    }
};
using WeightedSum = BasicWeightedSum<double>;

struct Arithmetic {
    static constexpr int operands = 2;
    enum class Operator { Add, Subtract, Multiply, Divide, Difference, Min, Max, Power } what;

    /// Only float64 has powers.
    template <class Real>
    RETICLE_SHARED Real operator()(Real a, Real b) const {
        switch (what) {
        case Operator::Add: return a + b;
        case Operator::Subtract: return a - b;
        case Operator::Multiply: return a * b;
        case Operator::Divide: return a / b;
        case Operator::Difference: return std::fabs(a - b);
        case Operator::Min: return std::isnan(a) || a < b ? a : b;
        case Operator::Max: return std::isnan(a) || a > b ? a : b;
        default: break;
        }
        if constexpr (std::is_same_v<Real, double>)
            return std::pow(a, b);
        else
            return NAN;
    }
};

/// Takes `low` to 0 and `low + width` to 1.
struct Stretch {
    static constexpr int operands = 1;
    double low, width;
    bool clips;

    RETICLE_SHARED double operator()(double value) const {
        const double share = (value - low) / width;
        return clips && share < 0 ? 0 : clips && share > 1 ? 1 : share;
    }
};

/// Whether a value lies beyond a level, on the side that `sign` gives.
struct Beyond {
    static constexpr int operands = 2;
    double sign = 1, offset = 0;
    double doubt = 0; ///< The share of the level that may be a rounding error.

    RETICLE_SHARED double operator()(double value, double level) const {
        return sign * value > sign * level + offset + doubt * std::fabs(level) ? 1 : 0;
    }
};

template <class Real>
struct BasicMasked {
    static constexpr int operands = 2;
    bool keepsSet;
    Real otherwise;

    RETICLE_SHARED Real operator()(Real value, Real mask) const { return isSet(mask) == keepsSet ? value : otherwise; }
};
using Masked = BasicMasked<double>;

template <class... Functions>
struct PointFunctions {};
using AllPointFunctions = PointFunctions<WeightedSum, Arithmetic, Stretch, Beyond, Masked>;

template <class Function, class Real>
RETICLE_SHARED Real applied(const Function& function, const Real (&values)[Function::operands]) {
    if constexpr (Function::operands == 1)
        return function(values[0]);
    else if constexpr (Function::operands == 2)
        return function(values[0], values[1]);
    else
        return function(values[0], values[1], values[2]);
}

} // namespace reticle
