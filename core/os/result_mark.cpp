#include "core/os/result_mark.h"

#include <sys/xattr.h>

#include <array>
#include <tuple>

namespace reticle {
namespace {

constexpr auto attribute = "user.reticle.filters";

} // namespace

void markResult(const std::filesystem::path& path, const std::string& filters) {
    if (!filters.empty()) std::ignore = setxattr(path.c_str(), attribute, filters.data(), filters.size(), 0);
}

std::string markOn(const std::filesystem::path& path) {
    std::array<char, 4096> text{};
    const ssize_t length = getxattr(path.c_str(), attribute, text.data(), text.size());
    return length > 0 ? std::string(text.data(), length) : "";
}

} // namespace reticle
