#define ZLIB_CONST
#include "io/common/compression.h"

#include <blosc.h>
#include <bzlib.h>
#include <zlib.h>
#include <zstd.h>

#include <cstring>
#include <thread>
#include <utility>

#include "io/common/parallel.h"

namespace reticle::io {
namespace {

bool unpackDeflate(std::string_view packed, std::span<std::byte> into) {
    z_stream stream{.next_in = reinterpret_cast<const Bytef*>(packed.data()),
                    .avail_in = uInt(packed.size()),
                    .next_out = reinterpret_cast<Bytef*>(into.data()),
                    .avail_out = uInt(into.size())};
    constexpr int gzipOrZlib = 32;
    if (inflateInit2(&stream, MAX_WBITS + gzipOrZlib) != Z_OK) throw std::bad_alloc();
    const std::unique_ptr<z_stream, decltype(&inflateEnd)> owner(&stream, inflateEnd);
    return inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.total_out == into.size();
}

bool unpackBzip2(std::string_view packed, std::span<std::byte> into) {
    auto size = unsigned(into.size());
    return BZ2_bzBuffToBuffDecompress(reinterpret_cast<char*>(into.data()), &size, const_cast<char*>(packed.data()),
                                      unsigned(packed.size()), 0, 0) == BZ_OK &&
           size == into.size();
}

bool unpackBlosc(std::string_view packed, std::span<std::byte> into) {
    size_t size = 0;
    return blosc_cbuffer_validate(packed.data(), packed.size(), &size) == 0 && size == into.size() &&
           blosc_decompress_ctx(packed.data(), into.data(), into.size(), 1) == std::ssize(into);
}

bool tryUnpack(Compression compression, std::string_view packed, std::span<std::byte> into) {
    switch (compression) {
    case Compression::Deflate: return unpackDeflate(packed, into);
    case Compression::Bzip2: return unpackBzip2(packed, into);
    case Compression::Blosc: return unpackBlosc(packed, into);
    case Compression::Zstd:
        return ZSTD_decompress(into.data(), into.size(), packed.data(), packed.size()) == into.size();
    default: return packed.size() == into.size() && packed.copy(reinterpret_cast<char*>(into.data()), into.size()) > 0;
    }
}

/// A piece of a deflate stream that depends on no other, as pigz makes them.
struct Piece {
    std::string packed;
    uLong checksum = 0;
    Index bytes = 0;
};

Piece packPiece(const AtomicFile& from, Range range, bool last) {
    std::vector<Bytef> bytes(range.size());
    from.readAt(range.begin, std::as_writable_bytes(std::span(bytes)));
    constexpr int flushBytes = 16, level = 3, memoryLevel = 8;
    std::string packed(compressBound(bytes.size()) + flushBytes, '\0');
    z_stream stream{.next_in = bytes.data(),
                    .avail_in = uInt(bytes.size()),
                    .next_out = reinterpret_cast<Bytef*>(packed.data()),
                    .avail_out = uInt(packed.size())};
    if (deflateInit2(&stream, level, Z_DEFLATED, -MAX_WBITS, memoryLevel, Z_DEFAULT_STRATEGY) != Z_OK)
        throw std::bad_alloc();
    const std::unique_ptr<z_stream, decltype(&deflateEnd)> owner(&stream, deflateEnd);
    if (deflate(&stream, last ? Z_FINISH : Z_SYNC_FLUSH) != (last ? Z_STREAM_END : Z_OK) || stream.avail_out == 0)
        throw std::logic_error("zlib needed more room than it asked for.");
    packed.resize(stream.total_out);
    return {packed, crc32_z(0, bytes.data(), bytes.size()), range.size()};
}

} // namespace

void unpack(const InputFile& file, Compression compression, std::string_view packed, std::span<std::byte> into) {
    if (std::max(packed.size(), into.size()) > std::numeric_limits<int>::max())
        file.failUnsupported(TR("io", "compressed blocks of 2 GiB or more"));
    if (!tryUnpack(compression, packed, into)) file.failDamaged(TR("io", "it does not unpack to the stated size"));
}

std::string packWithBlosc(std::span<const std::byte> bytes, int sampleBytes) {
    std::string packed(bytes.size() + BLOSC_MAX_OVERHEAD, '\0');
    const int size = blosc_compress_ctx(bloscLevel, BLOSC_SHUFFLE, sampleBytes, bytes.size(), bytes.data(),
                                        packed.data(), packed.size(), BLOSC_ZSTD_COMPNAME, 0, 1);
    if (size <= 0) throw std::logic_error("Blosc could not pack a chunk.");
    packed.resize(size);
    return packed;
}

void packWithGzip(const AtomicFile& from, Index bytes, AtomicFile& to, Progress& progress) {
    constexpr Index pieceBytes = 1 << 20;
    constexpr std::string_view header("\x1f\x8b\x08\0\0\0\0\0\0\x03", 10);
    const Index batchBytes = pieceBytes * 4 * std::clamp(std::thread::hardware_concurrency(), 1U, 8U);
    to.writeAt(0, header);
    Index written = header.size();
    uLong checksum = 0;
    for (Index start = 0; start < bytes; start += batchBytes) {
        progress.report(double(start) / double(bytes));
        std::vector<Piece> pieces(divideUp(std::min(batchBytes, bytes - start), pieceBytes));
        inParallel(pieces.size(), progress, [&](size_t number) {
            const Index begin = start + Index(number) * pieceBytes, end = std::min(begin + pieceBytes, bytes);
            pieces[number] = packPiece(from, {begin, end}, end == bytes);
        });
        for (const Piece& piece : pieces) {
            to.writeAt(std::exchange(written, written + std::ssize(piece.packed)), piece.packed);
            checksum = crc32_combine(checksum, piece.checksum, piece.bytes);
        }
    }
    const std::array trailer{std::uint32_t(checksum), std::uint32_t(bytes)};
    to.writeAt(written, std::as_bytes(std::span(trailer)));
}

} // namespace reticle::io
