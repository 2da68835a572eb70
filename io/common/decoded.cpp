#include "io/common/decoded.h"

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

Tile turnedUpright(const Tile& stored, const Turn& turn) {
    if (turn == Turn()) return stored;
    Box box = stored.box;
    if (turn.transposed) std::swap(box.x, box.y);
    Tile upright = hostTile(box, stored.type);
    visitType(stored.type, [&]<class T>(T) {
        forEachRow(box, [&](Index y, Index, Index c, Index) {
            T* into = upright.row<T>(y, 0, c, 0);
            for (Index x = 0; x < box.x.end; ++x) {
                const Index column = turn.transposed ? y : x, row = turn.transposed ? x : y;
                into[x] = stored.row<T>(turn.flipsY ? stored.box.y.end - 1 - row : row, 0, c,
                                        0)[turn.flipsX ? stored.box.x.end - 1 - column : column];
            }
        });
    });
    return upright;
}

} // namespace reticle::io
