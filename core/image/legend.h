#pragma once

#include <map>
#include <memory>

#include "core/base/hash.h"
#include "core/image/rgb.h"

namespace reticle {

/// The names, classes and colours of some labels. It is immutable, and copies share their entries.
class Legend {
public:
    struct Entry {
        std::string name, category;
        std::optional<Rgb> colour;

        bool operator==(const Entry&) const = default;
    };
    using Entries = std::map<std::uint32_t, Entry>;

    /// Entries that say nothing are left out.
    explicit Legend(Entries entries = {});

    const Entries& entries() const { return *entries_; }
    /// An empty one, for a label that has none.
    const Entry& operator[](std::uint32_t label) const;
    Legend with(std::uint32_t label, const Entry& entry) const;
    bool hasColours() const { return hasColours_; }
    /// Its own, or else the automatic one.
    Rgb colourOf(std::uint32_t label) const;

    Key key() const { return key_; }
    bool operator==(const Legend& other) const { return key_ == other.key_; }

private:
    std::shared_ptr<const Entries> entries_;
    Key key_;
    bool hasColours_ = false;
};

} // namespace reticle
