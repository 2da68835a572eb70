#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/image/affine.h"

namespace reticle {

/// A linear least-squares problem with a few unknowns, gathered equation by equation.
class NormalEquations {
public:
    explicit NormalEquations(size_t unknowns) : count_(unknowns), products_(unknowns * unknowns), sums_(unknowns) {}

    /// The equation: the sum of factors × unknowns = value.
    void add(const double* factors, double value) {
        for (size_t row = 0; row < count_; ++row) {
            sums_[row] += factors[row] * value;
            for (size_t column = 0; column <= row; ++column)
                products_[row * count_ + column] += factors[row] * factors[column];
        }
    }

    /// An unknown that the equations leave open is 0.
    std::vector<double> solve() const;

private:
    size_t count_;
    std::vector<double> products_, sums_;
};

/// The turn and shift that bring some points nearest to their partners (Umeyama 1991); with too few, just the shift.
Affine rigidFit(std::span<const Triple> from, std::span<const Triple> to, bool isVolume);

/// That one value should exceed another by so much.
struct Difference1d {
    size_t from, to;
    double amount, weight;
};

/// The values that best meet the differences. A group that those tie together keeps the mean of its `initial` values.
std::vector<double> valuesFrom(std::span<const Difference1d> differences, std::vector<double> initial);

} // namespace reticle
