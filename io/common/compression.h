#pragma once

#include "core/os/atomic_file.h"
#include "io/common/input_file.h"

namespace reticle::io {

/// Deflate shrinks data by this factor at most.
inline constexpr Index deflateRatio = 1032;

/// Deflate is wrapped as gzip or as zlib.
enum class Compression { None, Deflate, Bzip2, Zstd, Blosc };

/// Fills `into` exactly, or refuses the file.
void unpack(const InputFile& file, Compression compression, std::string_view packed, std::span<std::byte> into);

/// Deflate, wrapped as zlib.
std::string packWithZlib(std::span<const std::byte> bytes);

/// Blosc's own, smaller blocks take half as long again, and pack no better.
inline constexpr int bloscLevel = 1, bloscBlockBytes = 512 << 10;
/// Shuffled bytes, packed with zstd.
std::string packWithBlosc(std::span<const std::byte> bytes, int sampleBytes);

/// Packs the first `bytes` of one file into another as a single gzip member, on all cores.
class GzipPacker {
public:
    GzipPacker(const AtomicFile& from, Index bytes, AtomicFile& to);

    /// The bytes before `end` are final. Once that is all of them, the member is complete.
    void packUpTo(Index end, Progress& progress);

private:
    const AtomicFile& from_;
    AtomicFile& to_;
    Index bytes_, packed_ = 0, written_;
    std::uint32_t checksum_ = 0;
};

} // namespace reticle::io
