#include "core/view/slab.h"

namespace reticle {

Range Slab::around(Index plane, const ImageInfo& volume, Axis normal) const {
    return planesAround(std::clamp<Index>(plane, 0, volume.size[normal] - 1), planesIn(volume, normal),
                        volume.size[normal]);
}

Range planesAround(Index plane, double count, Index size) {
    const auto whole = Index(std::clamp(std::round(count), 1.0, 2.0 * double(size))), first = plane - (whole - 1) / 2;
    return {std::max<Index>(first, 0), std::min(first + whole, size)};
}

} // namespace reticle
