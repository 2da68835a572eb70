#pragma once

#include <algorithm>
#include <cmath>
#include <iterator>

namespace reticle {

/// Between the two nearest ranks, as NumPy's is. It reorders the values, of which there must be some.
double quantileOf(std::ranges::random_access_range auto&& values, double share) {
    const double rank = share * double(std::size(values) - 1), beyond = rank - std::floor(rank);
    const auto below = std::begin(values) + std::ptrdiff_t(rank);
    std::ranges::nth_element(values, below);
    return beyond == 0 ? *below
                       : std::lerp(double(*below), double(*std::min_element(below + 1, std::end(values))), beyond);
}

} // namespace reticle
