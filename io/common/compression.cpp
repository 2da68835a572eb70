#include "io/common/compression.h"

#include <blosc.h>
#include <bzlib.h>
#include <isa-l.h>
#include <zlib.h>
#include <zstd.h>

#include <cstring>
#include <utility>

#include "core/base/parallel.h"

namespace reticle::io {
namespace {

/// ISA-L does not change its input, but does not say so.
std::uint8_t* inputOf(const void* bytes) {
    return static_cast<std::uint8_t*>(const_cast<void*>(bytes));
}

bool unpackDeflate(std::string_view packed, std::span<std::byte> into) {
    const auto state = std::make_unique_for_overwrite<inflate_state>();
    isal_inflate_init(state.get());
    state->crc_flag = packed.starts_with("\x1f\x8b") ? ISAL_GZIP : ISAL_ZLIB;
    state->next_in = inputOf(packed.data());
    state->avail_in = packed.size();
    state->next_out = reinterpret_cast<std::uint8_t*>(into.data());
    state->avail_out = into.size();
    return isal_inflate(state.get()) == ISAL_DECOMP_OK && state->block_state == ISAL_BLOCK_FINISH &&
           state->avail_out == 0;
}

/// Unless it is the `last`, more may be appended.
std::string deflated(std::span<const std::byte> bytes, int wrapper, bool last) {
    std::string packed(compressBound(bytes.size()) + 2 * ISAL_DEF_MAX_HDR_SIZE, '\0');
    const Tile work = hostTile({{0, ISAL_DEF_LVL2_DEFAULT}, {0, 1}}, SampleType::UInt8);
    const auto stream = std::make_unique<isal_zstream>();
    isal_deflate_stateless_init(stream.get());
    stream->level = 2;
    stream->level_buf = reinterpret_cast<std::uint8_t*>(work.data);
    stream->level_buf_size = work.bytes();
    stream->gzip_flag = wrapper;
    stream->flush = last ? NO_FLUSH : FULL_FLUSH;
    stream->end_of_stream = last;
    stream->next_in = inputOf(bytes.data());
    stream->avail_in = bytes.size();
    stream->next_out = reinterpret_cast<std::uint8_t*>(packed.data());
    stream->avail_out = packed.size();
    if (isal_deflate_stateless(stream.get()) != COMP_OK) throw std::logic_error("ISA-L could not deflate a block.");
    return packed.substr(0, stream->total_out);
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
    const Tile memory = hostTile({range, {0, 1}}, SampleType::UInt8);
    const std::span bytes(memory.data, range.size());
    from.readAt(range.begin, bytes);
    return {deflated(bytes, IGZIP_DEFLATE, last), crc32_gzip_refl(0, inputOf(bytes.data()), bytes.size()),
            range.size()};
}

} // namespace

void unpack(const InputFile& file, Compression compression, std::string_view packed, std::span<std::byte> into) {
    if (std::max(packed.size(), into.size()) > std::numeric_limits<int>::max())
        file.failUnsupported(TR("io", "compressed blocks of 2 GiB or more"));
    if (!tryUnpack(compression, packed, into)) file.failDamaged(TR("io", "it does not unpack to the stated size"));
}

std::string packWithZlib(std::span<const std::byte> bytes) {
    return deflated(bytes, IGZIP_ZLIB, true);
}

std::string packWithBlosc(std::span<const std::byte> bytes, int sampleBytes) {
    std::string packed(bytes.size() + BLOSC_MAX_OVERHEAD, '\0');
    const int size = blosc_compress_ctx(bloscLevel, BLOSC_SHUFFLE, sampleBytes, bytes.size(), bytes.data(),
                                        packed.data(), packed.size(), BLOSC_ZSTD_COMPNAME, bloscBlockBytes, 1);
    if (size <= 0) throw std::logic_error("Blosc could not pack a chunk.");
    packed.resize(size);
    return packed;
}

GzipPacker::GzipPacker(const AtomicFile& from, Index bytes, AtomicFile& to) : from_(from), to_(to), bytes_(bytes) {
    constexpr std::string_view header("\x1f\x8b\x08\0\0\0\0\0\0\x03", 10);
    to.writeAt(0, header);
    written_ = header.size();
}

void GzipPacker::packUpTo(Index end, Progress& progress) {
    constexpr Index pieceBytes = 1 << 20;
    const Index batchBytes = pieceBytes * 4 * std::min(coreCount(), 16);
    if (end < bytes_) end = roundDown(end, pieceBytes);
    while (packed_ < end) {
        progress.report(double(packed_) / double(bytes_));
        std::vector<Piece> pieces(divideUp(std::min(batchBytes, end - packed_), pieceBytes));
        inParallel(pieces.size(), progress, [&](size_t number) {
            const Index first = packed_ + Index(number) * pieceBytes, last = std::min(first + pieceBytes, end);
            pieces[number] = packPiece(from_, {first, last}, last == bytes_);
        });
        for (const Piece& piece : pieces) {
            to_.writeAt(std::exchange(written_, written_ + std::ssize(piece.packed)), piece.packed);
            checksum_ = crc32_combine(checksum_, piece.checksum, piece.bytes);
            packed_ += piece.bytes;
        }
    }
    const std::array trailer{checksum_, std::uint32_t(bytes_)};
    if (packed_ == bytes_) to_.writeAt(written_, std::as_bytes(std::span(trailer)));
}

} // namespace reticle::io
