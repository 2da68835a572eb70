#include "core/view/slab.h"

namespace reticle {

Range Slab::around(Index plane, const ImageInfo& volume, Axis normal) const {
    const Index size = volume.size[normal], middle = std::clamp<Index>(plane, 0, size - 1);
    const double planes = std::round(thickness / volume.calibration.proportions()[size_t(normal)]);
    const auto count = Index(std::clamp(planes, 1.0, 2.0 * double(size))), first = middle - (count - 1) / 2;
    return {std::max<Index>(first, 0), std::min(first + count, size)};
}

} // namespace reticle
