#pragma once

#include <map>

#include "io/makers/blocks.h"

namespace reticle::io {

/// Planes whose places along z, c and t are numbers with gaps, as names and indices give them.
class PlaneList {
public:
    /// A channel is known by two numbers, such as its detector and its wavelength.
    using Channel = std::pair<Index, Index>;
    struct Plane {
        Index z = 0;
        Channel c;
        Index t = 0;
        size_t source = 0; ///< The caller's own number for it.
    };

    void add(const Plane& plane);
    const std::vector<Plane>& planes() const { return planes_; }
    /// In their order.
    std::vector<Channel> channels() const;

    /// Of the image, if each entry is of this size.
    Size sizeFor(const Size& each) const;
    /// One for each plane. The numbers that occur along an axis count from 0 in their order.
    std::vector<Block> blocksFor(const Size& each, bool arePacked) const;

private:
    std::vector<Plane> planes_;
    std::map<Index, Index> zs_, ts_;
    std::map<Channel, Index> cs_;
};

/// The numbers in a name such as `C001Z012`, by their letters in upper case. Nothing, if it is of another form.
std::optional<std::map<char, Index>> numbersByLetter(std::string_view name);

} // namespace reticle::io
