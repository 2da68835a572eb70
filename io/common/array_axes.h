#pragma once

#include "core/source/formats.h"
#include "io/common/input_file.h"

namespace reticle::io {

/// How the dimensions of an array, the slowest first, lie along an image's axes.
class ArrayAxes {
public:
    /// Goes by the names (`x`, `time`, ...) if they leave no doubt, and otherwise by NumPy's custom, `[t,] [z,] y, x`.
    /// Sets the header's size, and adds a warning where it has to guess.
    ArrayAxes(const InputFile& file, const std::vector<Index>& shape, const std::vector<std::string>& names,
              Header& header);

    size_t rank() const { return axes_.size(); }
    /// Nothing for a dimension of length 1 that has no meaning.
    std::optional<Axis> operator[](size_t dimension) const { return axes_[dimension]; }
    Range rangeOf(size_t dimension, const Box& box) const {
        return axes_[dimension] ? box[*axes_[dimension]] : Range{0, 1};
    }

    Size sizeOf(const std::vector<Index>& shape) const;
    /// The order of the axes in a block whose dimensions follow each other as listed, the slowest first.
    /// By default they are in their own order.
    std::array<Axis, 5> fastestFirst(std::vector<size_t> dimensions = {}) const;

private:
    std::vector<std::optional<Axis>> axes_;
};

} // namespace reticle::io
