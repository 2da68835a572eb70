#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <limits>
#include <string_view>
#include <type_traits>

#include "core/base/portable.h"

namespace reticle {

enum class SampleType { UInt8, UInt16, Float32, Int8, Int16, UInt32, Int32, Float64 };

inline constexpr std::array allSampleTypes{SampleType::UInt8, SampleType::UInt16, SampleType::Float32,
                                           SampleType::Int8,  SampleType::Int16,  SampleType::UInt32,
                                           SampleType::Int32, SampleType::Float64};

/// Calls `visitor` with a zero of the C++ type: `visitType(type, []<class T>(T) { ... })`.
#ifdef __NVCC__
#pragma nv_exec_check_disable // The visitor may be for the host alone, or for the device alone.
#endif
template <class Visitor>
RETICLE_SHARED constexpr decltype(auto) visitType(SampleType type, Visitor&& visitor) {
    switch (type) {
    case SampleType::UInt8: return visitor(std::uint8_t{});
    case SampleType::UInt16: return visitor(std::uint16_t{});
    case SampleType::Float32: return visitor(float{});
    case SampleType::Int8: return visitor(std::int8_t{});
    case SampleType::Int16: return visitor(std::int16_t{});
    case SampleType::UInt32: return visitor(std::uint32_t{});
    case SampleType::Int32: return visitor(std::int32_t{});
    default: return visitor(double{});
    }
}

/// As in NumPy.
inline constexpr std::array sampleTypeNames{"uint8", "uint16", "float32", "int8",
                                            "int16", "uint32", "int32",   "float64"};

constexpr std::string_view nameOf(SampleType type) {
    return sampleTypeNames[size_t(type)];
}

constexpr int bytesOf(SampleType type) {
    return visitType(type, [](auto sample) { return int(sizeof sample); });
}

constexpr bool isFloat(SampleType type) {
    return type == SampleType::Float32 || type == SampleType::Float64;
}

struct Interval {
    double low = 0, high = 0;

    constexpr double width() const { return high - low; }
    bool operator==(const Interval&) const = default;
};

/// Black to white in a photograph: all of an integer type's values, or 0 to 1.
constexpr Interval fullScale(SampleType type) {
    return visitType(type, []<class T>(T) {
        using Limits = std::numeric_limits<T>;
        return Limits::is_integer ? Interval{double(Limits::lowest()), double(Limits::max())} : Interval{0, 1};
    });
}

/// The narrowest floating-point type that holds every T exactly.
template <class T>
using RealFor = std::conditional_t<(sizeof(T) <= 2 || std::is_same_v<T, float>), float, double>;

/// Rounds to nearest (ties to even) and clips; NaN becomes 0 in an integer type.
template <class T, class Real>
RETICLE_SHARED T roundTo(Real value) {
    if constexpr (std::is_floating_point_v<T>) {
        return T(value);
    } else {
        using Exact = std::common_type_t<Real, RealFor<T>>;
        constexpr auto lowest = Exact(std::numeric_limits<T>::lowest()), highest = Exact(std::numeric_limits<T>::max());
        const Exact clipped = value > lowest ? (value < highest ? value : highest) : (value <= lowest ? lowest : 0);
        return T(std::rint(clipped));
    }
}

} // namespace reticle
