#pragma once

#include <filesystem>
#include <string>

#include "core/base/hash.h"

namespace reticle {

/// In lower case, with its dot.
std::string endingOf(const std::filesystem::path& path);

/// It changes when the file is written anew.
Key sizeAndTimeOf(const std::filesystem::path& path);

/// Empty if it is not set.
std::string environmentVariable(const char* name);

} // namespace reticle
