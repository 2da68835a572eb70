#pragma once

#include "io/common/encoding.h"
#include "io/common/format.h"

namespace reticle::io {

/// Where the samples of an uncompressed image lie in a file. They take whole bytes.
struct RawLayout {
    Encoding encoding;
    Index offset = 0;               ///< Of the sample at the origin, in bytes.
    std::array<Index, 5> strides{}; ///< Along x, y, z, c and t, in samples; negative where rows run upwards.

    /// With no gaps, and the axes in `order`, the fastest first.
    static RawLayout dense(const Encoding& encoding, Index offset, const Size& size, const std::array<Axis, 5>& order);

    Index stride(Axis axis) const { return strides[size_t(axis)]; }
    Index offsetOf(Index x, Index y, Index z, Index c, Index t) const;
    /// The least that is worth a system call.
    static Size chunk(const Size& size) { return {.x = std::min<Index>(size.x, 4096)}; }
};

void readRaw(const InputFile& file, const RawLayout& layout, const View& into, Progress& progress);

/// Gives every sample of a host view one value.
void fill(const View& into, double value);

/// Decodes what `into` shares with a block that lies in memory with no gaps, and its axes in `order`.
void decodeBlock(const InputFile& file, const Encoding& encoding, const void* samples, const Box& block,
                 const std::array<Axis, 5>& order, const View& into);

/// Reads only what is asked for. Fills in the header's types and chunk, and refuses a file that is too short.
ReaderPointer rawReader(const InputFile& file, Header header, const RawLayout& layout, Progress& progress);

} // namespace reticle::io
