#include "core/image/legend.h"

namespace reticle {

Legend::Legend(Entries entries) {
    std::erase_if(entries, [](const auto& entry) { return entry.second == Entry(); });
    hasColours_ = std::ranges::any_of(entries, [](const auto& entry) { return entry.second.colour.has_value(); });
    key_ = keyOf(entries);
    entries_ = std::make_shared<const Entries>(std::move(entries));
}

const Legend::Entry& Legend::operator[](std::uint32_t label) const {
    static const Entry none;
    const auto found = entries_->find(label);
    return found == entries_->end() ? none : found->second;
}

Legend Legend::with(std::uint32_t label, const Entry& entry) const {
    Entries changed = *entries_;
    changed[label] = entry;
    return Legend(std::move(changed));
}

Rgb Legend::colourOf(std::uint32_t label) const {
    const Triple automatic = 255 * colourOfHue(hueOf(label));
    return (*this)[label].colour.value_or(
        Rgb{std::uint8_t(automatic[0]), std::uint8_t(automatic[1]), std::uint8_t(automatic[2])});
}

} // namespace reticle
