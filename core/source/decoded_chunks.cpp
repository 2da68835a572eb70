#include "core/source/decoded_chunks.h"

#include <mutex>

#include "core/base/parallel.h"
#include "core/image/scratch.h"

namespace reticle {
namespace {

/// A ring of slots, each for one chunk.
class DecodedChunks {
public:
    DecodedChunks(ReaderPointer reader, Index slots)
        : reader_(std::move(reader)), chunk_(reader_->header().chunk), slots_(slots) {}

    void read(const View& into, Progress& progress) {
        const std::lock_guard lock(mutex_);
        const std::vector<Box> cells = cellsOver(into.box, chunk_);
        // No chunk may lose its slot to another of the same round.
        for (size_t first = 0; first < cells.size(); first += slots_.size() / 2) {
            const auto round = std::span(cells).subspan(first, std::min(slots_.size() / 2, cells.size() - first));
            std::vector<Box> missing;
            const std::vector<std::optional<Index>> known = find(round);
            inParallel(round.size(), progress, [&](size_t number) {
                if (known[number]) fetch(*known[number], into.crop(round[number]));
            });
            for (size_t number = 0; number < round.size(); ++number)
                if (!known[number]) missing.push_back(round[number]);
            decode(missing, into, progress);
        }
    }

private:
    using Corner = std::array<Index, 5>;
    static Corner cornerOf(const Box& cell) {
        return {cell.x.begin, cell.y.begin, cell.z.begin, cell.c.begin, cell.t.begin};
    }

    std::vector<std::optional<Index>> find(std::span<const Box> cells) const {
        std::vector<std::optional<Index>> slots;
        for (const Box& cell : cells) {
            const auto found = slotOf_.find(cornerOf(cell));
            slots.push_back(found == slotOf_.end() ? std::nullopt : std::optional(found->second));
        }
        return slots;
    }

    /// The view at its place in the scratch file, whose slots follow each other along t.
    View inSlot(View view, Index slot) const {
        for (const Axis axis : allAxes) {
            const Index begin = view.box[axis].begin % chunk_[axis] + (axis == Axis::T ? slot * chunk_.t : 0);
            view.box[axis] = {begin, begin + view.box[axis].size()};
        }
        return view;
    }

    void fetch(Index slot, const View& part) const {
        // Whole rows of a chunk lie together.
        const Tile rows = hostTile(part.box.with(Axis::X, alignedTo(part.box, chunk_).x), part.type);
        scratch_->read(inSlot(rows, slot));
        copyOverlap(rows, part);
    }

    void decode(std::span<const Box> cells, const View& into, Progress& progress) {
        const Box image = reader_->header().image.box();
        std::vector<std::optional<Index>> slots;
        for (const Box& cell : cells) {
            // A chunk that is wanted whole will hardly be wanted again.
            if (into.box.contains(intersection(cell, image))) {
                slots.emplace_back();
                continue;
            }
            if (!scratch_)
                scratch_.emplace(Box::whole(chunk_).with(Axis::T, {0, chunk_.t * std::ssize(slots_)}), into.type);
            next_ = (next_ + 1) % std::ssize(slots_);
            if (const auto old = std::exchange(slots_[next_], std::nullopt)) slotOf_.erase(*old);
            slots.emplace_back(next_);
        }
        inParallel(cells.size(), progress, [&](size_t number) {
            Progress part(progress, 0);
            if (!slots[number]) {
                reader_->read(into.crop(cells[number]), part);
                return;
            }
            const Tile chunk = hostTile(intersection(cells[number], image), into.type);
            reader_->read(chunk, part);
            scratch_->write(inSlot(chunk, *slots[number]));
            copyOverlap(chunk, into);
        });
        for (size_t number = 0; number < cells.size(); ++number)
            if (const auto slot = slots[number]) slotOf_[*(slots_[*slot] = cornerOf(cells[number]))] = *slot;
    }

    ReaderPointer reader_;
    Size chunk_;
    std::vector<std::optional<Corner>> slots_;
    std::map<Corner, Index> slotOf_;
    Index next_ = 0;
    std::optional<Scratch> scratch_;
    std::mutex mutex_;
};

} // namespace

ReaderPointer withDecodedChunks(const ReaderPointer& reader, Index memory) {
    Header header = reader->header();
    const Size chunk = header.chunk, size = header.image.size;
    const Box plane = alignedTo(Box::whole({size.x, size.y, chunk.t > 1 ? size.z : 1, size.c}), chunk);
    // Tiny chunks are not compressed ones, but the lines of a transposed file.
    const bool isDeep = (chunk.z > 1 || chunk.t > 1) && chunk.x * chunk.y > 1;
    if (!isDeep || plane.count() * bytesOf(header.image.type) <= memory) return reader;
    header.chunk = {};
    // A halo reaches from one layer of chunks into the next.
    const auto chunks = std::make_shared<DecodedChunks>(reader, 2 * plane.count() / chunk.count());
    return readerOf(
        std::move(header), [chunks](const View& into, Progress& progress) { chunks->read(into, progress); },
        reader->coarser());
}

} // namespace reticle
