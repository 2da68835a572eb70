#include "core/source/memory_source.h"

namespace reticle {

ReaderPointer memoryReader(Header header, const Tile& pixels) {
    return readerOf(std::move(header), [pixels](const View& into, Progress& progress) {
        progress.check();
        copyOverlap(pixels, into);
    });
}

Source memorySource(const Tile& pixels, ImageInfo image) {
    static std::atomic<int> made = 0;
    image.size = pixels.box.size();
    image.type = pixels.type;
    image.file = {};
    const std::string name = "memory:" + std::to_string(++made);
    return {name, name, memoryReader({std::move(image)}, pixels)};
}

} // namespace reticle
