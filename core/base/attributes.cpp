#include "core/base/attributes.h"

#include "core/base/text.h"

namespace reticle {

std::optional<std::string> attributeOf(const Attributes& attributes, std::string_view name) {
    for (const auto& [own, text] : attributes)
        if (own.size() == name.size() && lowerCase(own) == lowerCase(name)) return text;
    return std::nullopt;
}

} // namespace reticle
