#pragma once

#include "core/atomic_file.h"
#include "io/encoding.h"
#include "io/format.h"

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

void readRaw(const InputFile& file, const RawLayout& layout, const View& into, Job& job);

/// Reads only what is asked for. Fills in the header's types and chunk, and refuses a file that is too short.
ReaderPointer rawReader(const InputFile& file, Header header, const RawLayout& layout);

/// Puts each part straight into its place. The layout holds the image's own type, with no gaps along x.
class RawWriter : public Writer {
public:
    RawWriter(const WriteRequest& request, const RawLayout& layout);

    /// For whatever surrounds the samples.
    AtomicFile& file() { return file_; }
    void write(const View& part) override;
    void finish() override;

private:
    AtomicFile file_;
    RawLayout layout_;
    std::atomic<Index> missing_;
};

} // namespace reticle::io
