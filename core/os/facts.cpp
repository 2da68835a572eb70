#include "core/os/facts.h"

#include <fmt/format.h>

#include "core/base/text.h"

namespace reticle {

std::string endingOf(const std::filesystem::path& path) {
    return lowerCase(path.extension().string());
}

Key sizeAndTimeOf(const std::filesystem::path& path) {
    std::error_code unknown;
    return Key{}.with(
        fmt::format("{} {}", file_size(path, unknown), last_write_time(path, unknown).time_since_epoch().count()));
}

std::string environmentVariable(const char* name) {
    const char* value = std::getenv(name);
    return value ? value : "";
}

} // namespace reticle
