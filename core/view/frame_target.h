#pragma once

#include "core/image/plane_transform.h"
#include "core/image/tile.h"

namespace reticle {

enum class DisplayPath { Interop, HostCopy };

struct FrameInfo {
    int width = 0, height = 0;
    /// Where the frame lies in the image; nothing for a camera's, which fills the canvas.
    std::optional<PlaneTransform> mapping;
    bool paired = false; ///< The mapping is that of its left half. The right holds a comparison's other side.
};

/// Where a worker thread leaves its frames: rows of Rgba, the top one first.
class FrameTarget {
public:
    virtual ~FrameTarget() = default;

    /// Replaces the OpenGL pixel buffer with one of this size and returns its id, with its context current on the
    /// calling thread. Returns 0 where there is no OpenGL.
    virtual unsigned makeBuffer(Index bytes) = 0;
    /// Frees what makeBuffer() made, on the same thread.
    virtual void releaseBuffer() = 0;

    /// Shows the frame that is in the pixel buffer. When it returns, the frame is in a texture.
    virtual void presentBuffer(const FrameInfo& info) = 0;
    /// Shows a frame from host memory, which it copies.
    virtual void presentPixels(const View& pixels, const FrameInfo& info) = 0;
};

} // namespace reticle
