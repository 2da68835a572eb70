#pragma once

#include "core/image/tile.h"

namespace reticle {

RETICLE_SHARED int clampTo(int value, int begin, int end) {
    return value < begin ? begin : value >= end ? end - 1 : value;
}

/// A view of one time point as kernels use it: typed, with 32-bit coordinates, and channels counted from its first.
template <class T>
struct Grid {
    RETICLE_SHARED Grid(const View& view)
        : data(reinterpret_cast<T*>(view.data)),
          rowStride(view.rowStride),
          planeStride(view.planeStride),
          channelStride(view.channelStride),
          x0(int(view.box.x.begin)),
          x1(int(view.box.x.end)),
          y0(int(view.box.y.begin)),
          y1(int(view.box.y.end)),
          z0(int(view.box.z.begin)),
          z1(int(view.box.z.end)) {}

    RETICLE_SHARED T& at(int x, int y, int z, int c = 0) const {
        return data[x - x0 + (y - y0) * rowStride + (z - z0) * planeStride + c * channelStride];
    }

    /// Past the edge, the nearest sample repeats.
    RETICLE_SHARED T& nearest(int x, int y, int z, int c = 0) const {
        return at(clampTo(x, x0, x1), clampTo(y, y0, y1), clampTo(z, z0, z1), c);
    }

    T* data;
    Index rowStride, planeStride, channelStride;
    int x0, x1, y0, y1, z0, z1;
};

/// The types that every filter has kernels for.
constexpr bool isNative(SampleType type) {
    return type == SampleType::UInt8 || type == SampleType::UInt16 || type == SampleType::Float32;
}

/// As visitType(), for a type that isNative().
template <class Visitor>
constexpr decltype(auto) visitNativeType(SampleType type, Visitor&& visitor) {
    if (type == SampleType::UInt8) return visitor(std::uint8_t{});
    if (type == SampleType::UInt16) return visitor(std::uint16_t{});
    return visitor(float{});
}

/// As visitType(), with the unsigned integer of the same width, for code that only moves samples.
template <class Visitor>
RETICLE_SHARED void visitWidth(SampleType type, const Visitor& visitor) {
    switch (bytesOf(type)) {
    case 1: return visitor(std::uint8_t{});
    case 2: return visitor(std::uint16_t{});
    case 4: return visitor(std::uint32_t{});
    default: return visitor(std::uint64_t{});
    }
}

constexpr bool fitsFloat(SampleType type) {
    return bytesOf(type) <= 2 || type == SampleType::Float32;
}

} // namespace reticle
