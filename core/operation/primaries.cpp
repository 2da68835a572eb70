#include "core/operation/primaries.h"

#include "core/image/display_task.h"

namespace reticle {

Tile inRec709(Device& device, const ImageInfo& image, const Tile& part, Progress& progress) {
    if (!image.rgb || !image.toRec709 || part.box.c.begin > 0) return part;
    Tile mixed = device.allocate(part.box, SampleType::Float32);
    device.run(MixColoursTask{part, mixed, *image.toRec709}, progress);
    return mixed;
}

} // namespace reticle
