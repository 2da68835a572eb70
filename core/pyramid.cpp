#include "core/pyramid.h"

namespace reticle {

Mapping Level::scaled(Mapping mapping) const {
    mapping.origin = {mapping.origin.x * scale[0], mapping.origin.y * scale[1]};
    mapping.step = {mapping.step.x * scale[0], mapping.step.y * scale[1]};
    return mapping;
}

Level levelFor(const Source& source, const Mapping& mapping) {
    const Size& full = source.reader->header().image.size;
    Level level{source};
    while (const ReaderPointer coarser = level.source.reader->coarser()) {
        const Size& size = coarser->header().image.size;
        const Triple scale{double(size.x) / double(full.x), double(size.y) / double(full.y),
                           double(size.z) / double(full.z)};
        if (std::abs(mapping.step.x) * scale[0] < 1 || std::abs(mapping.step.y) * scale[1] < 1) break;
        level = {{source.name, level.source.identity + " coarser", coarser}, scale};
    }
    return level;
}

} // namespace reticle
