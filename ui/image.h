#pragma once

#include <QImage>

#include "core/image/tile.h"

namespace reticle::ui {

/// A copy of a host tile of Rgba.
inline QImage toImage(const Tile& rgba) {
    const Size size = rgba.box.size();
    return QImage(reinterpret_cast<const uchar*>(rgba.data), int(size.x), int(size.y), 4 * rgba.rowStride,
                  QImage::Format_RGBA8888_Premultiplied)
        .copy();
}

} // namespace reticle::ui
