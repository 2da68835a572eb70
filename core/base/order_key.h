#pragma once

#include <cstring>

#include "core/base/sample_type.h"

namespace reticle {

/// The unsigned integer of T's width.
template <class T>
using OrderKey =
    std::conditional_t<sizeof(T) == 1, std::uint8_t,
                       std::conditional_t<sizeof(T) == 2, std::uint16_t,
                                          std::conditional_t<sizeof(T) == 4, std::uint32_t, std::uint64_t>>>;

template <class To, class From>
RETICLE_SHARED To bitCast(From from) {
    static_assert(sizeof(To) == sizeof(From));
    To to;
    memcpy(&to, &from, sizeof to);
    return to;
}

template <class T>
RETICLE_SHARED bool isFinite(T value) {
    if constexpr (std::is_floating_point_v<T>)
        return std::fabs(value) <= std::numeric_limits<T>::max();
    else
        return true;
}

/// An integer that sorts as the sample does, with every NaN last.
template <class T>
RETICLE_SHARED OrderKey<T> toOrderKey(T value) {
    using K = OrderKey<T>;
    constexpr K sign = K(1) << (8 * sizeof(T) - 1), all = std::numeric_limits<K>::max();
    const K bits = bitCast<K>(value);
    if constexpr (std::is_floating_point_v<T>)
        return std::isnan(value) ? all : bits ^ ((bits & sign) ? all : sign);
    else
        return std::is_signed_v<T> ? K(bits ^ sign) : bits;
}

template <class T>
RETICLE_SHARED T fromOrderKey(OrderKey<T> key) {
    using K = OrderKey<T>;
    constexpr K sign = K(1) << (8 * sizeof(T) - 1), all = std::numeric_limits<K>::max();
    if constexpr (std::is_floating_point_v<T>)
        return bitCast<T>(K(key ^ ((key & sign) ? sign : all)));
    else
        return bitCast<T>(std::is_signed_v<T> ? K(key ^ sign) : key);
}

} // namespace reticle
