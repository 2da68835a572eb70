#pragma once

#include <span>
#include <string>

namespace reticle {

/// A NamePattern with a field for each part in which these file names differ, named for what it looks like: a well, a
/// channel, a plane. Empty if they have no such parts.
std::string proposePattern(std::span<const std::string> names);

} // namespace reticle
