#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <ranges>
#include <string>
#include <tuple>
#include <variant>

namespace reticle {

/// A cache key: a 128-bit hash of all that a result depends on.
struct Key {
    std::array<std::uint64_t, 2> words{};

    /// The hash of this key and of some values, which may be numbers, texts, containers and plain structs of these.
    /// A struct counts with all of its members, so one that is added later cannot be forgotten.
    template <class... Values>
    Key with(const Values&... values) const;

    auto operator<=>(const Key&) const = default;
};

template <class... Values>
Key keyOf(const Values&... values) {
    return Key{}.with(values...);
}

namespace hashing {

Key hashOf(std::string_view bytes);

struct AnyMember {
    template <class T>
    operator T() const;
};

/// A plain struct has as many members as its longest list of initialisers.
template <class T, class... Members>
constexpr size_t memberCount() {
    if constexpr (requires { T{Members{}..., AnyMember{}}; })
        return memberCount<T, Members..., AnyMember>();
    else
        return sizeof...(Members);
}

template <class T>
auto membersOf(const T& value) {
#define RETICLE_MEMBERS(count, ...)              \
    if constexpr (memberCount<T>() == (count)) { \
        const auto& [__VA_ARGS__] = value;       \
        return std::tie(__VA_ARGS__);            \
    }
    RETICLE_MEMBERS(1, a)
    RETICLE_MEMBERS(2, a, b)
    RETICLE_MEMBERS(3, a, b, c)
    RETICLE_MEMBERS(4, a, b, c, d)
    RETICLE_MEMBERS(5, a, b, c, d, e)
    RETICLE_MEMBERS(6, a, b, c, d, e, f)
    RETICLE_MEMBERS(7, a, b, c, d, e, f, g)
    RETICLE_MEMBERS(8, a, b, c, d, e, f, g, h)
    RETICLE_MEMBERS(9, a, b, c, d, e, f, g, h, i)
    RETICLE_MEMBERS(10, a, b, c, d, e, f, g, h, i, j)
    RETICLE_MEMBERS(11, a, b, c, d, e, f, g, h, i, j, k)
    RETICLE_MEMBERS(12, a, b, c, d, e, f, g, h, i, j, k, l)
    RETICLE_MEMBERS(13, a, b, c, d, e, f, g, h, i, j, k, l, m)
    RETICLE_MEMBERS(14, a, b, c, d, e, f, g, h, i, j, k, l, m, n)
    RETICLE_MEMBERS(15, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o)
    RETICLE_MEMBERS(16, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p)
#undef RETICLE_MEMBERS
}

/// Appends bytes that tell the value from any other of its type. What it cannot take apart does not compile.
template <class T>
void serialise(const T& value, std::string& bytes) {
    if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T>) {
        bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
    } else if constexpr (std::is_convertible_v<T, std::string_view>) {
        serialise(std::string_view(value).size(), bytes);
        bytes.append(std::string_view(value));
    } else if constexpr (requires { typename std::tuple_size<T>::type; }) {
        std::apply([&](const auto&... members) { (serialise(members, bytes), ...); }, value);
    } else if constexpr (std::ranges::sized_range<T>) {
        serialise(std::ranges::size(value), bytes);
        for (const auto& item : value) serialise(item, bytes);
    } else if constexpr (requires { value.has_value(); }) {
        serialise(value.has_value(), bytes);
        if (value) serialise(*value, bytes);
    } else if constexpr (requires { value.valueless_by_exception(); }) {
        serialise(value.index(), bytes);
        std::visit([&](const auto& held) { serialise(held, bytes); }, value);

    } else if constexpr (requires { value.key(); }) {
        serialise(value.key(), bytes);
    } else if constexpr (!std::is_empty_v<T>) {
        static_assert(std::is_aggregate_v<T>, "A class with constructors needs a key() to be hashed.");
        serialise(membersOf(value), bytes);
    }
}

} // namespace hashing

template <class... Values>
Key Key::with(const Values&... values) const {
    std::string bytes;
    hashing::serialise(words, bytes);
    // A lone text needs no length. Saved results carry hashes of texts and keys, so these must never change.
    if constexpr (sizeof...(Values) == 1 && (std::is_convertible_v<Values, std::string_view> && ...))
        bytes.append(std::string_view(values...));
    else
        (hashing::serialise(values, bytes), ...);
    return hashing::hashOf(bytes);
}

} // namespace reticle
