#include "io/zarr/array.h"

#include <cstring>

#include "core/base/parallel.h"
#include "io/common/raw.h"
#include "io/common/recent.h"

namespace reticle::io {
namespace {

constexpr Index checksumBytes = 4;

std::uint32_t crc32c(std::string_view bytes) {
    static constexpr auto table = [] {
        std::array<std::uint32_t, 256> remainders{};
        for (std::uint32_t byte = 0; byte < remainders.size(); ++byte) {
            std::uint32_t& remainder = remainders[byte] = byte;
            for (int bit = 0; bit < 8; ++bit) remainder = (remainder >> 1) ^ (remainder & 1 ? 0x82F63B78 : 0);
        }
        return remainders;
    }();
    std::uint32_t sum = ~0U;
    for (const char byte : bytes) sum = (sum >> 8) ^ table[std::uint8_t(sum ^ std::uint8_t(byte))];
    return ~sum;
}

/// The bytes of a range, without the checksum that may end it.
std::string verified(const InputFile& file, Index offset, Index count, bool checked) {
    file.require(offset, count);
    std::string bytes = file.bytes(offset, count - (checked ? checksumBytes : 0));
    if (checked && crc32c(bytes) != file.valueAt<std::uint32_t>(offset + std::ssize(bytes)))
        file.failDamaged(TR("io", "its checksum is wrong"));
    return bytes;
}

class ChunkedArray {
public:
    ChunkedArray(const ZarrNode& node, ZarrLayout layout, ArrayAxes axes, Confinement confinement)
        : folder_(node.folder),
          confinement_(std::move(confinement)),
          layout_(std::move(layout)),
          axes_(std::move(axes)),
          chunk_(axes_.sizeOf(layout_.chunkShape)) {
        // A chunk may also reach along the dimensions that the image has no axis for.
        double samples = 1, chunks = 1;
        for (size_t i = 0; i < axes_.rank(); ++i) {
            samples *= double(layout_.chunkShape[i]);
            chunks *= double(layout_.fileShape[i]) / double(layout_.chunkShape[i]);
        }
        constexpr double mostChunksInShard = 1 << 22;
        node.file.requireMemory(node.file.checkedBytes(chunk_, layout_.encoding.type()));
        if (samples != double(chunk_.count()) || chunks > mostChunksInShard)
            node.file.failUnsupported(TR("io", "Zarr chunks of this shape"));
        chunksInFile_ = Index(chunks);
    }

    const Size& chunk() const { return chunk_; }

    void read(const View& into, Progress& progress) const {
        const std::vector<Box> cells = cellsOver(into.box, chunk_);
        inParallel(cells.size(), progress, [&](size_t number) { readChunk(cells[number], into.crop(cells[number])); });
    }

private:
    struct Stored {
        InputFile file;
        std::vector<Index> index; ///< The offset and the length of each chunk; -1 for one that is absent.
    };

    /// Nothing, if the file is absent.
    std::shared_ptr<const Stored> open(const std::vector<Index>& place) const {
        const std::filesystem::path path = folder_ / layout_.keyOf(place);
        if (std::error_code error; symlink_status(path, error).type() == std::filesystem::file_type::not_found)
            return nullptr;
        confinement_.require(path);
        const InputFile file(path);
        if (!layout_.shard) return std::make_shared<Stored>(file, std::vector<Index>{0, file.size()});
        const Index bytes =
            2 * Index(sizeof(Index)) * chunksInFile_ + (layout_.shard->indexChecked ? checksumBytes : 0);
        const std::string packed =
            verified(file, layout_.shard->indexFirst ? 0 : file.size() - bytes, bytes, layout_.shard->indexChecked);
        std::vector<Index> index(2 * chunksInFile_);
        std::memcpy(index.data(), packed.data(), packed.size());
        return std::make_shared<Stored>(file, std::move(index));
    }

    void readChunk(const Box& cell, const View& into) const {
        std::vector<Index> place;
        Index fileNumber = 0, within = 0;
        for (size_t i = 0; i < axes_.rank(); ++i) {
            const Index first = axes_.rangeOf(i, cell).begin, each = layout_.fileShape[i];
            place.push_back(first / each);
            fileNumber = fileNumber * divideUp(layout_.shape[i], each) + place.back();
            within = within * (each / layout_.chunkShape[i]) + first % each / layout_.chunkShape[i];
        }
        const auto stored = layout_.shard ? shards_.get(fileNumber, [&] { return open(place); }) : open(place);
        if (!stored || (stored->index[2 * within] == -1 && stored->index[2 * within + 1] == -1)) {
            fill(into, layout_.fill);
            return;
        }
        const InputFile& file = stored->file;
        const std::string packed =
            verified(file, stored->index[2 * within], stored->index[2 * within + 1], layout_.checked);
        const Tile samples = hostTile({{0, chunk_.count() * layout_.encoding.bits / 8}, {0, 1}}, SampleType::UInt8);
        unpack(file, layout_.compression, packed, {samples.data, size_t(samples.bytes())});
        decodeBlock(file, layout_.encoding, samples.data, cell, axes_.fastestFirst(layout_.order), into);
    }

    std::filesystem::path folder_;
    Confinement confinement_;
    ZarrLayout layout_;
    ArrayAxes axes_;
    Size chunk_;
    Index chunksInFile_ = 1;
    mutable Recent<std::shared_ptr<const Stored>> shards_{8};
};

} // namespace

ReadFunction zarrArrayReading(const ZarrNode& node, const ZarrLayout& layout, const ArrayAxes& axes,
                              const Confinement& confinement, Header& header) {
    confinement.require(node.folder);
    header.image.size = axes.sizeOf(layout.shape);
    header.image.type = layout.encoding.type();
    header.storedType = layout.encoding.name();
    node.file.checkedBytes(header.image.size, header.image.type);
    const auto array = std::make_shared<ChunkedArray>(node, layout, axes, confinement);
    header.chunk = array->chunk();
    return [array](const View& into, Progress& progress) { array->read(into, progress); };
}

} // namespace reticle::io
