#pragma once

#include <cmath>
#include <filesystem>
#include <nlohmann/json.hpp>

#include "core/base/box.h"
#include "core/base/error.h"

/// Reading the JSON that people may have edited. Each mistake is a UsageError that names it.
namespace reticle::json {

using Json = nlohmann::ordered_json;

/// The file's first bytes: one more than the limit, at most. Throws InputError.
std::string textOfFile(const std::filesystem::path& path, Index limit);

/// Refuses a repeated key, of which the library would silently keep the last, endless nesting and too many bytes.
Json parseStrictly(std::string_view text, Index limit);
/// The JSON as indented text, ending in a newline.
std::string written(const Json& json);

/// A kind of file, with the steps by which its older versions become today's. Nothing else knows an older version.
struct FileFormat {
    using Upgrade = void (*)(Json&);

    std::string_view name;
    std::vector<Upgrade> upgrades; ///< The first turns version 1 into version 2.

    size_t version() const { return upgrades.size() + 1; }
    /// Refuses an object whose "format" is another, or whose "version" is newer.
    Json upgraded(Json json) const;
};
/// Rejects any other key, since a misspelt one would silently change the result.
void allowKeys(const Json& object, const std::vector<std::string>& keys);
[[noreturn]] void refuse(const Json& object, const char* key);

template <class T>
std::optional<T> member(const Json& object, const char* key) {
    if (!object.contains(key)) return std::nullopt;
    // The library would cut off a fraction.
    if (std::is_same_v<T, Index> && !object[key].is_number_integer()) refuse(object, key);
    try {
        return object[key].get<T>();
    } catch (const Json::exception&) {
        refuse(object, key);
    }
}

template <class T>
T required(const Json& object, const char* key) {
    if (auto value = member<T>(object, key)) return *value;
    throw UsageError(TR("core", "The key “%1” is missing."), key);
}

/// A number within the lists at a key. The library would cut off a fraction, and overflow.
template <std::integral T>
T wholeNumber(double number, const Json& object, const char* key) {
    static_assert(sizeof(T) <= 4, "A double must hold the limits exactly.");
    if (number != std::trunc(number) || number < std::numeric_limits<T>::min() ||
        number > std::numeric_limits<T>::max())
        refuse(object, key);
    return T(number);
}

/// Leaves `into` as it is where the key is missing; as does the next.
template <class T>
void takeNumber(const Json& object, const char* key, T& into, double least, double most) {
    const auto value = member<std::conditional_t<std::is_integral_v<T>, Index, double>>(object, key);
    if (value && (double(*value) < least || double(*value) > most))
        throw UsageError(TR("core", "“%1” must be from %2 to %3."), key, least, most);
    if (value) into = T(*value);
}

/// One of some names, by its index.
template <class T, size_t Count>
void takeChoice(const Json& object, const char* key, T& into, const std::array<const char*, Count>& names) {
    const auto word = member<std::string>(object, key);
    const auto found = word ? std::ranges::find(names, *word) : names.end();
    if (word && found == names.end()) refuse(object, key);
    if (word) into = T(found - names.begin());
}

} // namespace reticle::json
