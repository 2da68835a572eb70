#pragma once

#include <cfloat>

#include "filters/common/items.h"
#include "filters/projection/projection.h"

namespace reticle {

/// The median or the standard deviation of lines that are there in full. NaN stays, as in NumPy.
struct WholeLinesTask {
    ProjectTask lines; ///< Its totals are float32.

    Box domain() const { return lines.totals.box; }
    double cost() const { return 100.0 * double(lines.count); }

    RETICLE_SHARED void operator()(int x, int y, int z) const {
        Grid<float>(lines.totals).at(x, y, z) = visitType(lines.input.type, [&]<class T>(T) {
            const T* line = lines.lineOf<T>(x, y, z);
            return float(lines.method == Reduction::Median ? medianOf(line) : deviationOf(line));
        });
    }

private:
    template <class T>
    RETICLE_SHARED double deviationOf(const T* line) const {
        double sum = 0, squares = 0;
        for (Index i = 0; i < lines.count; ++i) sum += line[i * lines.stride];
        for (Index i = 0; i < lines.count; ++i) {
            const double difference = line[i * lines.stride] - sum / double(lines.count);
            squares += difference * difference;
        }
        return lines.count > 1 ? std::sqrt(squares / double(lines.count - 1)) : double(NAN);
    }

    /// It halves the range of values that holds the median, and so needs no copy of the line.
    template <class T>
    RETICLE_SHARED double medianOf(const T* line) const {
        T low = line[0], high = line[0];
        for (Index i = 0; i < lines.count; ++i) {
            const T value = line[i * lines.stride];
            if (std::isnan(double(value))) return NAN;
            low = std::min(low, value);
            high = std::max(high, value);
        }
        while (low < high) {
            const double middle = std::max<double>(low, -DBL_MAX) / 2 + std::min<double>(high, DBL_MAX) / 2;
            const T level = T(middle) < high && T(middle) > low ? T(middle) : low;
            T below = low, above = high;
            Index atMost = 0;
            for (Index i = 0; i < lines.count; ++i) {
                const T value = line[i * lines.stride];
                atMost += value <= level;
                below = value <= level ? std::max(below, value) : below;
                above = value <= level ? above : std::min(above, value);
            }
            if (2 * atMost == lines.count) return double(below) / 2 + double(above) / 2;
            if (2 * atMost > lines.count)
                high = below;
            else
                low = above;
        }
        return low;
    }
};

} // namespace reticle
