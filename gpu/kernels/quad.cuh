#pragma once

#include "core/base/order_key.h"
#include "filters/common/grid.h"

namespace reticle {

/// Four samples from an x that is a multiple of 4: one load or store.
template <class T>
struct alignas(std::min<size_t>(4 * sizeof(T), 16)) Quad {
    __device__ T& operator[](int i) { return samples[i]; }
    __device__ T operator[](int i) const { return samples[i]; }
    /// For an index that is not known when compiling; indexing would move the quad out of the registers.
    __device__ T pick(int i) const {
        return i == 0 ? samples[0] : i == 1 ? samples[1] : i == 2 ? samples[2] : samples[3];
    }

    T samples[4];
};

/// The nearest quad that touches the grid. It has no branch, so that many loads can be under way at once.
template <class T>
__device__ Quad<T> loadQuad(const Grid<const T>& grid, int x, int y, int z, int c = 0) {
    const int nearest = clampTo(x, grid.x0, grid.x1) & ~3;
    return reinterpret_cast<const Quad<T>&>(
        grid.at(nearest, clampTo(y, grid.y0, grid.y1), clampTo(z, grid.z0, grid.z1), c));
}

/// Replaces what loadQuad() took from beyond the grid's sides with the outermost sample.
template <class T>
__device__ Quad<T> repeatEdges(const Grid<const T>& grid, int x, Quad<T> quad) {
    if (x >= grid.x0 && x + 4 <= grid.x1) return quad;
    const T first = quad.pick(grid.x0 & 3), last = quad.pick((grid.x1 - 1) & 3);
    for (int i = 0; i < 4; ++i) quad[i] = x + i < grid.x0 ? first : x + i >= grid.x1 ? last : quad[i];
    return quad;
}

template <class T>
__device__ bool holds(const Grid<T>& grid, int x, int y) {
    return x >= grid.x0 && x < grid.x1 && y >= grid.y0 && y < grid.y1;
}

/// Writes a quad if it touches the grid, whose rows must be a tile's whole rows: the rest lands in their padding.
template <class T>
__device__ void storeQuad(const Grid<T>& grid, int x, int y, int z, int c, const Quad<T>& quad) {
    if (x < grid.x1 && y >= grid.y0 && y < grid.y1) reinterpret_cast<Quad<T>&>(grid.at(x, y, z, c)) = quad;
}

/// As visitType(), for a type whose values `Real` holds.
template <class Real, class Visitor>
__device__ void visitTypeWithin(SampleType type, const Visitor& visitor) {
    visitType(type, [&]<class T>(T zero) {
        if constexpr (sizeof(RealFor<T>) <= sizeof(Real)) visitor(zero);
    });
}

/// Quads of `Rows` rows of a view of any such type, as loadQuad() gives them.
template <int Rows, class Real>
__device__ void loadQuads(const View& view, int3 at, int c, Real (&values)[Rows][4]) {
    visitTypeWithin<Real>(view.type, [&]<class T>(T) {
        for (int row = 0; row < Rows; ++row) {
            const Quad<T> quad = loadQuad<T>(view, at.x, at.y + row, at.z, c);
            for (int i = 0; i < 4; ++i) values[row][i] = quad[i];
        }
    });
}

/// The compiler would share an assignment's stores with those of single samples.
template <class T>
__device__ void storeWhole([[maybe_unused]] T* samples, [[maybe_unused]] const Quad<T>& quad) {
#ifdef __CUDA_ARCH__
    using Word = std::conditional_t<sizeof(T) == 1, unsigned, std::conditional_t<sizeof(T) == 2, uint2, uint4>>;
    const auto words = bitCast<std::array<Word, sizeof quad / sizeof(Word)>>(quad);
    for (size_t i = 0; i < words.size(); ++i) __stwb(reinterpret_cast<Word*>(samples) + i, words[i]);
#endif
}

/// Puts `value(row, i)` into those samples that the grid holds. It may be a part of a wider tile.
template <class T, int Rows, class Value>
__device__ void storeQuadsAs(const Grid<T>& out, int3 at, int c, const Value& value) {
    T* samples = &out.at(at.x, at.y, at.z, c);
    const bool whole = at.x >= out.x0 && at.x + 4 <= out.x1;
#pragma unroll
    for (int row = 0; row < Rows; ++row, samples += out.rowStride) {
        Quad<T> quad;
        for (int i = 0; i < 4; ++i) quad[i] = value(row, i);
        if (at.y + row < out.y0 || at.y + row >= out.y1) continue;
        if (whole)
            storeWhole(samples, quad);
        else
            for (int i = 0; i < 4; ++i)
                if (at.x + i >= out.x0 && at.x + i < out.x1) samples[i] = quad[i];
    }
}

/// The same, rounding into a view of any type that the values' own holds.
template <int Rows, class Value>
__device__ void storeQuads(const View& view, int3 at, int c, const Value& value) {
    visitTypeWithin<decltype(value(0, 0))>(view.type, [&]<class T>(T) {
        storeQuadsAs<T, Rows>(view, at, c, [&](int row, int i) { return roundTo<T>(value(row, i)); });
    });
}

__device__ __noinline__ inline void storeSample(const View& view, int3 at, int c, float value) {
    visitType(view.type, [&]<class T>(T) { Grid<T>(view).at(at.x, at.y, at.z, c) = roundTo<T>(value); });
}

} // namespace reticle
