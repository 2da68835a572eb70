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

inline constexpr int bloscLevel = 1;
/// Shuffled bytes, packed with zstd.
std::string packWithBlosc(std::span<const std::byte> bytes, int sampleBytes);

/// Packs the first bytes of one file into another as a single gzip member, on all cores.
void packWithGzip(const AtomicFile& from, Index bytes, AtomicFile& to, Progress& progress);

} // namespace reticle::io
