#pragma once

#include <optional>
#include <string>
#include <vector>

namespace reticle {

/// What is known of an image beside its pixels, such as its well and its condition: names, each with a text.
using Attributes = std::vector<std::pair<std::string, std::string>>;

/// The attribute that every image has.
inline const std::string fileAttribute = "file";

/// The text of the attribute of this name, in any case.
std::optional<std::string> attributeOf(const Attributes& attributes, std::string_view name);

} // namespace reticle
