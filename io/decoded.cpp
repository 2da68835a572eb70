#include "io/decoded.h"

namespace reticle::io {

ImageInfo pictureInfo(Index width, Index height, Index channels, SampleType type) {
    return {.size = {width, height, 1, channels}, .type = type, .rgb = channels >= 3, .alpha = channels % 2 == 0};
}

Tile decodingRoom(const InputFile& file, const ImageInfo& image) {
    file.requireMemory(file.checkedBytes(image.size, image.type));
    return hostTile(image.box(), image.type);
}

void deinterleave(const void* pixels, const View& into, Index y) {
    visitType(into.type, [&]<class T>(T) {
        const Index width = into.box.x.size(), channels = into.box.c.size();
        for (Index c = 0; c < channels; ++c) {
            T* row = into.row<T>(y, 0, c, 0);
            for (Index x = 0; x < width; ++x) row[x] = static_cast<const T*>(pixels)[x * channels + c];
        }
    });
}

} // namespace reticle::io
