#pragma once

#include "filters/common/grid.h"

namespace reticle {

/// Whether a view's rows lie close enough together for a Column.
inline bool suitsColumns(const View& view) {
    return view.rowStride * bytesOf(view.type) <= INT_MAX;
}

/// Grid::nearest() for many rows of one column, at two instructions each.
template <class T>
class Column {
public:
    __device__ Column(const Grid<T>& grid, int3 at)
        : top_(&grid.nearest(at.x, grid.y0, at.z)),
          row_(at.y - grid.y0),
          last_(grid.y1 - 1 - grid.y0),
          stride_(int(grid.rowStride * sizeof(T))) {}

    __device__ T& operator[](int dy) const {
        // Left to itself, the compiler multiplies in 64 bits.
        T* sample = nullptr;
        asm("mad.wide.u32 %0, %1, %2, %3;"
            : "=l"(sample)
            : "r"(__viaddmin_s32_relu(row_, dy, last_)), "r"(stride_), "l"(top_));
        __builtin_assume(__isGlobal(sample));
        return *sample;
    }

private:
    T* top_;
    int row_, last_, stride_;
};

} // namespace reticle
