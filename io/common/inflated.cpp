#include "io/common/inflated.h"

#include <zlib.h>

#include <cstring>
#include <map>

#include "core/base/error.h"
#include "io/common/compression.h"
#include "io/common/recent.h"

namespace reticle::io {
namespace {

constexpr Index blockBytes = 1 << 20, keptBlocks = 64;

/// A place in the stream, from which unpacking can go on. Copies are independent.
class Cursor {
public:
    explicit Cursor(Index offset) : next_(offset) {
        constexpr int gzipOrZlib = 32;
        if (inflateInit2(&stream_, MAX_WBITS + gzipOrZlib) != Z_OK) throw std::bad_alloc();
    }
    Cursor(const Cursor& other) : next_(other.next_), block_(other.block_), ended_(other.ended_) {
        if (inflateCopy(&stream_, const_cast<z_stream*>(&other.stream_)) != Z_OK) throw std::bad_alloc();
    }
    Cursor& operator=(const Cursor&) = delete;
    ~Cursor() { inflateEnd(&stream_); }

    Index block() const { return block_; }
    bool ended() const { return ended_; }

    /// Only the last block is short. zlib checks the sum at the end of the stream.
    std::string unpackBlock(const InputFile& file) {
        std::string block(blockBytes, '\0');
        stream_.next_out = reinterpret_cast<Bytef*>(block.data());
        stream_.avail_out = block.size();
        // It goes on with no room left, since the checksum may come next.
        for (int status = Z_OK; !ended_ && (status != Z_BUF_ERROR || stream_.avail_out > 0);) {
            std::string input = file.bytes(next_, std::clamp<Index>(file.size() - next_, 1, 1 << 16));
            stream_.next_in = reinterpret_cast<Bytef*>(input.data());
            stream_.avail_in = input.size();
            status = inflate(&stream_, Z_NO_FLUSH);
            next_ += std::ssize(input) - stream_.avail_in;
            if (status == Z_STREAM_END)
                ended_ =
                    file.size() - next_ < 2 || file.bytes(next_, 2) != "\x1f\x8b" || inflateReset(&stream_) != Z_OK;
            else if (status != Z_OK && status != Z_BUF_ERROR)
                file.failDamaged(stream_.msg ? stream_.msg : zError(status));
        }
        block.erase(block.size() - stream_.avail_out);
        ++block_;
        return block;
    }

private:
    z_stream stream_{};
    Index next_, block_ = 0;
    bool ended_ = false;
};

/// Remembers the unpacker's state now and then, as zlib's example zran does.
class Inflated final : public ByteSource {
public:
    Inflated(InputFile packed, Index offset) : packed_(std::move(packed)), offset_(offset) {
        marks_.emplace(0, offset);
    }

    Index readSome(Index offset, std::span<std::byte> into, Progress* progress) const override {
        size_t done = 0;
        for (Index number = offset / blockBytes; done < into.size(); ++number) {
            const Block bytes = block(number, progress);
            const size_t skipped = offset + done - number * blockBytes;
            if (skipped >= bytes->size()) break;
            done += bytes->copy(reinterpret_cast<char*>(&into[done]), into.size() - done, skipped);
        }
        return Index(done);
    }

    bool reaches(Index end, Progress& progress) const override {
        if (end > keptBlocks * blockBytes)
            if (const auto verdict = judgeByTrailer(end)) return *verdict;
        for (Index number = 0; number < end / blockBytes; ++number) {
            progress.report(double(number * blockBytes) / double(end));
            if (std::ssize(*block(number, &progress)) < blockBytes) return false;
        }
        return std::ssize(*block(end / blockBytes, &progress)) >= end % blockBytes;
    }

private:
    using Block = std::shared_ptr<const std::string>;

    /// A gzip file ends with the low 32 bits of its last member's length, so a long one need not be unpacked.
    std::optional<bool> judgeByTrailer(Index end) const {
        if (packed_.bytes(offset_, 2) != "\x1f\x8b") return std::nullopt;
        const auto stated = packed_.valueAt<std::uint32_t>(packed_.size() - 4);
        if (stated != 0 && std::uint32_t(stated - end) < blockBytes) return true;
        // Parallel packers write many short members; few files join long ones.
        constexpr Index longestMember = 1 << 24;
        if (stated <= longestMember) return std::nullopt;
        packed_.failDamaged(TR("io",
                               "it does not end as one gzip stream of this size does; if it joins several, "
                               "unpack it with gunzip"));
    }

    Block block(Index number, Progress* progress) const {
        if (const auto known = blocks_.find(number)) return *known;
        const std::lock_guard lock(mutex_);
        const auto mark = std::prev(marks_.upper_bound(number));
        // Taken out, so that a failure leaves no cursor in the middle of a block.
        std::unique_ptr<Cursor> cursor = std::move(cursor_);
        if (!cursor || cursor->block() > number || cursor->block() < mark->first)
            cursor = std::make_unique<Cursor>(mark->second);
        Block bytes;
        while (cursor->block() <= number) {
            if (cursor->ended()) return std::make_shared<std::string>();
            if (progress) progress->check();
            remember(*cursor);
            bytes = std::make_shared<std::string>(cursor->unpackBlock(packed_));
            blocks_.add(cursor->block() - 1, bytes);
        }
        cursor_ = std::move(cursor);
        return bytes;
    }

    void remember(const Cursor& cursor) const {
        // Each takes 40 KiB.
        constexpr size_t mostMarks = 1024;
        if (cursor.block() % blocksPerMark_ == 0) marks_.try_emplace(cursor.block(), cursor);
        if (marks_.size() <= mostMarks) return;
        blocksPerMark_ *= 2;
        std::erase_if(marks_, [this](const auto& mark) { return mark.first % blocksPerMark_ != 0; });
    }

    InputFile packed_;
    Index offset_;
    mutable Recent<Block> blocks_{keptBlocks + 1};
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
