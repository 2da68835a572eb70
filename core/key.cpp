#include "core/key.h"

#include <xxhash.h>

#include <string>

namespace reticle {
namespace {

std::string_view bytesOf(const Key& key) {
    return {reinterpret_cast<const char*>(key.words.data()), sizeof key.words};
}

} // namespace

Key Key::with(std::string_view text) const {
    const std::string bytes = std::string(bytesOf(*this)).append(text);
    const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
    return {{hash.low64, hash.high64}};
}

Key Key::with(const Key& other) const {
    return with(bytesOf(other));
}

} // namespace reticle
