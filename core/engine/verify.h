#pragma once

#include "core/engine/engine.h"

namespace reticle {

/// The error of computed samples against expected ones.
class Difference {
public:
    /// Compares host views where `expected` lies. NaN equals NaN.
    void add(const View& actual, const View& expected);

    /// Notes the magnitude of a host view that the samples were computed from.
    void addInput(const View& input);

    double largest() const { return largest_; }
    double rootMeanSquare() const;
    double allowedBy(const Tolerance& tolerance) const {
        return tolerance.absolute + tolerance.relative * (tolerance.ofInput ? inputMagnitude_ : magnitude_);
    }
    bool within(const Tolerance& tolerance) const;

private:
    double largest_ = 0, squares_ = 0, magnitude_ = 0, inputMagnitude_ = 0;
    Index count_ = 0;
};

/// Compares boxes of a step's output with the reference's. Both get the same inputs, so errors do not add up.
Difference compareWithReference(Engine& engine, Engine& reference, const StepOutput& stepOutput,
                                std::span<const Box> boxes, Progress& progress);

} // namespace reticle
