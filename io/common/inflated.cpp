#include "io/common/inflated.h"

#include <isa-l.h>

#include <cstring>
#include <map>

#include "io/common/compression.h"
#include "io/common/recent.h"

namespace reticle::io {
namespace {

constexpr Index blockBytes = 1 << 20, keptBlocks = 64;
constexpr std::string_view gzipMark = "\x1f\x8b";

/// A place in the stream, from which unpacking can go on. Copies are independent.
class Cursor {
public:
    Cursor(const InputFile& file, Index offset) : next_(offset) { begin(file.bytes(offset, 2) == gzipMark); }

    Index block() const { return block_; }
    bool ended() const { return ended_; }

    /// Only the last block is short. ISA-L checks the sum at the end of the stream.
    Tile unpackBlock(const InputFile& file) {
        Tile block = hostTile({{0, blockBytes}, {0, 1}}, SampleType::UInt8);
        state_.next_out = reinterpret_cast<std::uint8_t*>(block.data);
        state_.avail_out = blockBytes;
        // It goes on with no room left, since the checksum may come next.
        for (bool advances = true; !ended_ && advances;) {
            std::string input = file.bytes(next_, std::min<Index>(file.size() - next_, 1 << 16));
            state_.next_in = reinterpret_cast<std::uint8_t*>(input.data());
            state_.avail_in = input.size();
            const auto room = state_.avail_out;
            if (const int status = isal_inflate(&state_); status != ISAL_DECOMP_OK)
                file.failDamaged(status == ISAL_INCORRECT_CHECKSUM ? TR("io", "its checksum is wrong")
                                                                   : TR("io", "it does not unpack to the stated size"));
            next_ += std::ssize(input) - state_.avail_in;
            advances = state_.avail_in < input.size() || state_.avail_out < room;
            if (state_.block_state == ISAL_BLOCK_FINISH) {
                ended_ = file.size() - next_ < 2 || file.bytes(next_, 2) != gzipMark;
                if (!ended_) begin(true);
                advances = true;
            }
        }
        if (!ended_ && state_.avail_out > 0) file.failCut();
        block.box.x.end -= state_.avail_out;
        ++block_;
        return block;
    }

private:
    void begin(bool isGzip) {
        const auto output = std::pair(state_.next_out, state_.avail_out);
        isal_inflate_init(&state_);
        std::tie(state_.next_out, state_.avail_out) = output;
        state_.crc_flag = isGzip ? ISAL_GZIP : ISAL_ZLIB;
    }

    inflate_state state_{};
    Index next_, block_ = 0;
    bool ended_ = false;
};

/// Remembers the unpacker's state now and then, as zlib's example zran does.
class Inflated final : public ByteSource {
public:
    Inflated(InputFile packed, Index offset) : packed_(std::move(packed)), offset_(offset) {
        marks_.try_emplace(0, packed_, offset);
    }

    Index readSome(Index offset, std::span<std::byte> into, Progress* progress) const override {
        Index done = 0;
        while (done < std::ssize(into)) {
            const Tile bytes = block((offset + done) / blockBytes, progress);
            const Index skipped = (offset + done) % blockBytes;
            const Index count = std::min(bytes.box.x.end - skipped, std::ssize(into) - done);
            if (count <= 0) break;
            std::memcpy(&into[done], bytes.data + skipped, count);
            done += count;
        }
        return done;
    }

    bool reaches(Index end, Progress& progress) const override {
        if (end > keptBlocks * blockBytes)
            if (const auto verdict = judgeByTrailer(end)) return *verdict;
        for (Index number = 0; number < end / blockBytes; ++number) {
            progress.report(double(number * blockBytes) / double(end));
            if (block(number, &progress).box.x.end < blockBytes) return false;
        }
        return block(end / blockBytes, &progress).box.x.end >= end % blockBytes;
    }

private:
    /// A gzip file ends with the low 32 bits of its last member's length, so a long one need not be unpacked.
    std::optional<bool> judgeByTrailer(Index end) const {
        if (packed_.bytes(offset_, 2) != gzipMark) return std::nullopt;
        const auto stated = packed_.valueAt<std::uint32_t>(packed_.size() - 4);
        if (stated != 0 && std::uint32_t(stated - end) < blockBytes) return true;
        // Parallel packers write many short members; few files join long ones.
        constexpr Index longestMember = 1 << 24;
        if (stated <= longestMember) return std::nullopt;
        packed_.failDamaged(TR("io",
                               "it does not end as one gzip stream of this size does; if it joins several, "
                               "unpack it with gunzip"));
    }

    Tile block(Index number, Progress* progress) const {
        if (const auto known = blocks_.find(number)) return *known;
        const std::lock_guard lock(mutex_);
        const auto mark = std::prev(marks_.upper_bound(number));
        // Taken out, so that a failure leaves no cursor in the middle of a block.
        std::unique_ptr<Cursor> cursor = std::move(cursor_);
        if (!cursor || cursor->block() > number || cursor->block() < mark->first)
            cursor = std::make_unique<Cursor>(mark->second);
        Tile bytes;
        while (cursor->block() <= number) {
            if (cursor->ended()) return {};
            if (progress) progress->check();
            remember(*cursor);
            bytes = cursor->unpackBlock(packed_);
            blocks_.add(cursor->block() - 1, bytes);
        }
        cursor_ = std::move(cursor);
        return bytes;
    }

    void remember(const Cursor& cursor) const {
        // Each takes 85 KiB.
        constexpr size_t mostMarks = 512;
        if (cursor.block() % blocksPerMark_ == 0) marks_.try_emplace(cursor.block(), cursor);
        if (marks_.size() <= mostMarks) return;
        blocksPerMark_ *= 2;
        std::erase_if(marks_, [this](const auto& mark) { return mark.first % blocksPerMark_ != 0; });
    }

    InputFile packed_;
    Index offset_;
    mutable Recent<Tile> blocks_{keptBlocks + 1};
    mutable std::mutex mutex_;
    mutable std::map<Index, Cursor> marks_;
    mutable Index blocksPerMark_ = 1;
    mutable std::unique_ptr<Cursor> cursor_;
};

} // namespace

InputFile inflated(const InputFile& packed, Index offset) {
    packed.require(offset, 2);
    return {packed.path(), std::make_shared<Inflated>(packed, offset), (packed.size() - offset) * deflateRatio};
}

} // namespace reticle::io
