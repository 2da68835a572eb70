#include <tiff.h>

#include <mutex>

#include "core/base/parallel.h"
#include "io/common/compression.h"
#include "io/common/raw_writer.h"
#include "io/tiff/directories.h"

namespace reticle::io {
namespace {

/// The file in order: header, the strips of one channel after another, the directories.
class DeflatingWriter final : public Writer {
public:
    DeflatingWriter(const WriteRequest& request, TiffDirectories directories)
        : directories_(std::move(directories)),
          size_(request.image.size),
          rows_(std::min(divideUp(stripBytes, size_.x * bytesOf(request.image.type)), size_.y)),
          perPlane_(divideUp(size_.y, rows_)),
          offsets_(perPlane_ * size_.c * size_.z * size_.t),
          bytes_(offsets_.size()),
          tally_(size_),
          request_(request),
          file_(newFile()) {}

    Size grain() const override { return {size_.x, rows_}; }

    void write(const View& part) override {
        const std::vector<Box> strips = cellsOver(part.box, grain());
        std::vector<std::string> packed(strips.size());
        Progress uncancelled;
        inParallel(strips.size(), uncancelled, [&](size_t number) {
            if (const Tile whole = completed(intersection(strips[number], Box::whole(size_)), part); whole.data)
                packed[number] = packWithZlib({whole.data, size_t(whole.bytes())});
        });
        std::string all;
        for (size_t number = 0; number < strips.size(); ++number) {
            if (packed[number].empty()) continue;
            offsets_[indexOf(strips[number])] = end_ + all.size();
            bytes_[indexOf(strips[number])] = packed[number].size();
            all += std::exchange(packed[number], {});
        }
        append(all);
        tally_.add(part.box);
    }

    void finish(Progress& progress) override {
        tally_.requireAll();
        sortStrips(progress);
        const Index first = end_ = roundUp(end_, 2);
        const Index firstBytes = std::ssize(directoryOf(0, 0, 0));
        const Index laterBytes = directories_.pages > 1 ? std::ssize(directoryOf(1, 0, 0)) : 0;
        directories_.bigTiff = first + firstBytes + directories_.pages * laterBytes > TiffDirectories::classicBytes;
        for (Index page = 0; page < directories_.pages; ++page) {
            progress.check();
            const Index next = page + 1 < directories_.pages ? end_ + std::ssize(directoryOf(page, 0, 0)) : 0;
            append(directoryOf(page, end_, next));
        }
        file_->writeAt(0, directories_.header(first));
        file_->commit();
    }

private:
    static constexpr Index stripBytes = 256 << 10, longestHeader = 16;

    struct Unfinished {
        Tile pixels;
        Index missing;
    };

    std::unique_ptr<AtomicFile> newFile() const {
        return std::make_unique<AtomicFile>(request_.path, request_.overwrite);
    }

    /// Strips are written as they come. If that was in another order, a copy makes the file the same as always.
    void sortStrips(Progress& progress) {
        const auto forEachStrip = [this](const auto& visit) {
            for (Index t = 0; t < size_.t; ++t)
                for (Index c = 0; c < size_.c; ++c)
                    for (Index z = 0; z < size_.z; ++z)
                        for (Index y = 0; y < size_.y; y += rows_) visit(indexOf({{}, {y}, {z}, {c}, {t}}));
        };
        bool isSorted = true;
        std::uint64_t last = 0;
        forEachStrip(
            [&](Index strip) { isSorted = isSorted && std::exchange(last, offsets_[strip]) < offsets_[strip]; });
        if (isSorted) return;
        const std::unique_ptr<AtomicFile> unsorted = std::exchange(file_, newFile());
        end_ = longestHeader;
        forEachStrip([&](Index strip) {
            progress.check();
            std::string packed(bytes_[strip], '\0');
            unsorted->readAt(Index(std::exchange(offsets_[strip], end_)), std::as_writable_bytes(std::span(packed)));
            append(packed);
        });
    }

    Index indexOf(const Box& strip) const {
        return ((strip.t.begin * size_.z + strip.z.begin) * size_.c + strip.c.begin) * perPlane_ +
               strip.y.begin / rows_;
    }

    /// The strip with no gaps between its rows, if this part is the last that it lacked.
    Tile completed(const Box& strip, const View& part) {
        const View own = part.crop(strip);
        if (own.box == strip && own.rowStride == size_.x) return {own};
        std::unique_lock lock(mutex_);
        const auto [entry, isNew] = unfinished_.try_emplace(indexOf(strip));
        if (isNew) entry->second = {hostTile(strip, part.type), strip.count()};
        Tile pixels = entry->second.pixels;
        const bool isComplete = (entry->second.missing -= own.box.count()) == 0;
        if (isComplete) unfinished_.erase(entry);
        lock.unlock();
        copyOverlap(own, pixels);
        return isComplete ? pixels : Tile{};
    }

    std::string directoryOf(Index page, Index offset, Index nextOffset) const {
        const Index count = directories_.samples * perPlane_;
        const auto own = [&](const std::vector<std::uint64_t>& all) {
            return std::vector(all.begin() + page * count, all.begin() + (page + 1) * count);
        };
        return directories_.encoded(page, {COMPRESSION_ADOBE_DEFLATE, rows_, own(offsets_), own(bytes_)}, offset,
                                    nextOffset);
    }

    void append(std::string_view bytes) { file_->writeAt(std::exchange(end_, end_ + std::ssize(bytes)), bytes); }

    TiffDirectories directories_;
    Size size_;
    Index rows_, perPlane_, end_ = longestHeader;
    std::vector<std::uint64_t> offsets_, bytes_;
    std::map<Index, Unfinished> unfinished_;
    std::mutex mutex_;
    Tally tally_;
    WriteRequest request_;
    std::unique_ptr<AtomicFile> file_;
};

} // namespace

std::unique_ptr<Writer> deflatingWriter(const WriteRequest& request, TiffDirectories directories) {
    return std::make_unique<DeflatingWriter>(request, std::move(directories));
}

} // namespace reticle::io
