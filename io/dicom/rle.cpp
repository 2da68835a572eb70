#include "io/dicom/rle.h"

namespace reticle::io {
namespace {

/// PackBits. Says whether the segment held that many.
bool unpackSegment(std::string_view segment, std::byte* into, Index count, Index step) {
    for (Index done = 0; done < count;) {
        if (segment.size() < 2) return false;
        const int code = std::uint8_t(segment.front());
        const bool repeats = code > 128;
        const Index run = std::min<Index>(repeats ? 257 - code : (code + 1) % 129, count - done),
                    stored = repeats ? 1 : run;
        if (stored >= std::ssize(segment)) return false;
        for (Index i = 0; i < run; ++i) into[step * done++] = std::byte(segment[repeats ? 1 : 1 + i]);
        segment.remove_prefix(1 + stored);
    }
    return true;
}

} // namespace

void decodeRle(const InputFile& file, std::string_view bytes, const PixelFormat& format, std::byte* cells) {
    // The number of segments, and where each begins.
    std::array<std::uint32_t, 16> header{};
    bytes.copy(reinterpret_cast<char*>(header.data()), sizeof header);
    const Index bytesEach = format.encoding.bits / 8, segments = format.samples * bytesEach,
                pixels = format.width * format.height;
    bool sound = segments > 0 && segments < std::ssize(header) && header[0] == segments;
    for (Index i = 0; sound && i < segments; ++i) {
        const size_t begin = header[i + 1], end = i + 1 < segments ? header[i + 2] : bytes.size();
        // Each holds one byte of one sample, the highest first.
        std::byte* first = cells + i / bytesEach * pixels * bytesEach + bytesEach - 1 - i % bytesEach;
        sound = begin <= end && end <= bytes.size() &&
                unpackSegment(bytes.substr(begin, end - begin), first, pixels, bytesEach);
    }
    if (!sound) file.failDamaged(TR("io", "a frame does not decode as its header describes it"));
}

} // namespace reticle::io
