#pragma once

#include <span>

#include "core/base/triple.h"
#include "core/image/display_settings.h"
#include "core/image/plane_transform.h"
#include "core/image/tile.h"

namespace reticle {

/// Red in the lowest byte, alpha in the highest, and the colours multiplied by it.
using Rgba = std::uint32_t;

/// Colours the pixels of `frame` whose centres lie in `image`, a part of one plane. The channels' colours add up.
struct DisplayTask {
    struct Shown {
        Index channel = 0;
        Interval range;
        ToneCurve curve;
        Interval hidden; ///< As in ChannelDisplay.
        View colours;    ///< One row of Rgba.
    };

    View image;
    std::span<const Shown> channels;
    std::optional<Index> alpha;
    double opaque = 1;
    bool blendsValues = true; ///< Whether a frame pixel that covers several shows their mean.
    PlaneTransform mapping;
    View frame;
    bool premultiplied = false;
    std::optional<Blend> blend;          ///< With none, the frame's pixels are replaced.
    std::optional<FieldOfView> coverage; ///< Of an oblique plane: the pixels beyond it are left alone.
};

/// Gives float32 in which each of the first three channels is a weighted sum of all three. The others are copied.
struct MixColoursTask {
    View input, output;
    std::array<Triple, 3> weights;
};

/// Lays one channel of a mask or of labels over the pixels of `frame` whose centres lie in `part`.
struct OverlayTask {
    View labels; ///< A plane of them, with a margin round the part.
    Box part;
    Rgba colour; ///< 0 gives each label one of its own.
    double fill; ///< Its opacity.
    bool outline;
    PlaneTransform mapping;
    View frame;
};

/// Draws a ring of a fixed size in the frame round each pixel of `labels` that is set.
struct MarksTask {
    static constexpr int radius = 6; ///< In the frame's pixels, with the ring's width.

    View labels; ///< A part of one plane and channel.
    Rgba colour;
    PlaneTransform mapping;
    View frame;
};

} // namespace reticle
