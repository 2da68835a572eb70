#pragma once

#include <cstddef>
#include <memory>

#include "core/base/box.h"
#include "core/base/sample_type.h"

namespace reticle {

/// The samples of a box, in the memory of some device. Like a span, it owns nothing.
/// Channels are planar: along x, samples follow each other with no gap.
struct View {
    std::byte* data = nullptr; ///< The sample at the box's first corner.
    SampleType type = SampleType::UInt8;
    Box box;
    Index rowStride = 0, planeStride = 0, channelStride = 0, timeStride = 0; ///< In samples.

    /// A view of rows that are `rowStride` apart, in the order y, z, c, t.
    static View of(void* data, SampleType type, const Box& box, Index rowStride);

    std::byte* address(Index x, Index y, Index z, Index c, Index t) const {
        return data +
               bytesOf(type) * (x - box.x.begin + (y - box.y.begin) * rowStride + (z - box.z.begin) * planeStride +
                                (c - box.c.begin) * channelStride + (t - box.t.begin) * timeStride);
    }

    /// The row's first sample, the one at box.x.begin.
    template <class T>
    T* row(Index y, Index z, Index c, Index t) const {
        return reinterpret_cast<T*>(address(box.x.begin, y, z, c, t));
    }

    /// One sample of a view in host memory.
    double at(Index x, Index y, Index z = 0, Index c = 0, Index t = 0) const;

    /// The part that lies in `part`.
    View crop(const Box& part) const;
    View crop(Axis axis, Range range) const { return crop(box.with(axis, range)); }

    /// The same samples, with its rows as planes and its planes as rows.
    View withYAndZSwapped() const;
    /// Broadcasts a single plane, channel or time point over the other box's range. For reading only.
    View repeatedOver(const Box& other) const;

    Index rowBytes() const { return box.x.size() * bytesOf(type); }
    Index bytes() const { return box.count() * bytesOf(type); }
};

/// A view that keeps its memory alive. Once the engine has handed it out, nobody writes to it.
struct Tile : View {
    std::shared_ptr<void> memory;

    Tile crop(const Box& part) const { return {View::crop(part), memory}; }
    using View::crop;
};

/// Uninitialised host memory, with no gaps between rows.
Tile hostTile(const Box& box, SampleType type);

/// Calls `visit(y, z, c, t)` for each row, in storage order.
template <class Visit>
void forEachRow(const Box& box, Visit&& visit) {
    for (Index t = box.t.begin; t < box.t.end; ++t)
        for (Index c = box.c.begin; c < box.c.end; ++c)
            for (Index z = box.z.begin; z < box.z.end; ++z)
                for (Index y = box.y.begin; y < box.y.end; ++y) visit(y, z, c, t);
}

/// Copies where the boxes of two host views of one type overlap.
void copyOverlap(const View& from, const View& to);

} // namespace reticle
