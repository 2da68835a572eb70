#include "io/makers/blocks.h"

#include <map>
#include <ranges>

#include "core/base/parallel.h"
#include "io/common/raw.h"
#include "io/common/recent.h"

namespace reticle::io {
namespace {

constexpr Index batchBytes = 1 << 20, keptBytes = 64 << 20;

/// The blocks of the same planes, channels and time point, the lowest first.
struct Layer {
    Box box;
    std::vector<size_t> blocks;
};
using Layers = std::map<std::array<Index, 3>, Layer>;

Layers layersOf(const std::vector<Block>& blocks, const Size& size) {
    Layers layers;
    for (size_t number = 0; number < blocks.size(); ++number) {
        const Box& box = blocks[number].box;
        Layer& layer = layers[{box.t.begin, box.z.begin, box.c.begin}];
        layer.box = {{0, size.x}, {0, size.y}, box.z, box.c, box.t};
        layer.blocks.push_back(number);
    }
    return layers;
}

class BlockTable {
public:
    BlockTable(std::vector<Block> blocks, Layers layers, ReadBlock read, SampleType type, size_t kept)
        : blocks_(std::move(blocks)), layers_(std::move(layers)), read_(std::move(read)), type_(type), decoded_(kept) {}

    void read(const View& into, Progress& progress) const {
        std::vector<const Layer*> wanted;
        for (Index t = into.box.t.begin; t < into.box.t.end; ++t) {
            // Layers that begin before the box along z may reach into it.
            for (auto entry = std::reverse_iterator(layers_.lower_bound({t, into.box.z.end, 0}));
                 entry != layers_.rend(); ++entry) {
                const Layer& layer = entry->second;
                if (layer.box.t.begin != t || layer.box.z.end <= into.box.z.begin) break;
                if (!intersection(layer.box, into.box).empty()) wanted.push_back(&layer);
            }
        }
        if (into.type != type_) fill(into, NAN);
        inParallel(wanted.size(), progress, [&](size_t number) {
            const View part = into.crop(wanted[number]->box);
            const Tile stored = into.type == type_ ? Tile{part} : hostTile(part.box, type_);
            readLayer(*wanted[number], stored, progress);
            if (into.type != type_) widen(stored, part);
        });
    }

private:
    static void widen(const View& from, const View& to) {
        visitType(to.type, [&]<class T>(T) {
            forEachRow(to.box, [&](Index y, Index z, Index c, Index t) {
                for (Index x = 0; x < to.box.x.size(); ++x)
                    to.row<T>(y, z, c, t)[x] = T(from.at(to.box.x.begin + x, y, z, c, t));
            });
        });
    }

    void readLayer(const Layer& layer, const View& into, Progress& progress) const {
        std::vector<size_t> seen;
        bool isCovered = false;
        for (const size_t number : std::views::reverse(layer.blocks))
            if (!isCovered && !intersection(blocks_[number].box, into.box).empty()) {
                seen.push_back(number);
                isCovered = blocks_[number].box.contains(into.box);
            }
        if (isCovered && seen.size() == 1) {
            readBlock(seen.front(), into, progress);
            return;
        }
        if (!isCovered) fill(into, 0);
        while (!seen.empty()) {
            std::vector<Tile> parts(std::min<size_t>(seen.size(), 2 * coreCount()));
            inParallel(parts.size(), progress, [&](size_t index) {
                const size_t number = seen[seen.size() - 1 - index];
                readBlock(number, parts[index] = hostTile(intersection(blocks_[number].box, into.box), type_),
                          progress);
            });
            for (const Tile& part : parts) copyOverlap(part, into);
            seen.resize(seen.size() - parts.size());
        }
    }

    void readBlock(size_t number, const View& part, Progress& progress) const {
        const Block& block = blocks_[number];
        Progress uncounted(progress, 0);
        const auto decode = [&] {
            Tile whole = hostTile(block.box, type_);
            read_(number, whole, uncounted);
            return whole;
        };
        if (block.isPacked && part.box != block.box)
            copyOverlap(decoded_.get(Index(number), decode), part);
        else
            read_(number, part, uncounted);
    }

    std::vector<Block> blocks_;
    Layers layers_;
    ReadBlock read_;
    SampleType type_;
    mutable Recent<Tile> decoded_;
};

/// Fits the header to the planes that there are.
void accountForPlanes(const InputFile& file, const Layers& layers, Header& header) {
    Size& size = header.image.size;
    std::map<Index, Index> planes;
    for (const Layer& layer : std::views::values(layers))
        planes[layer.box.t.begin] += layer.box.z.size() * layer.box.c.size();
    Index whole = 0;
    for (const auto& [t, count] : planes) whole += t == whole && count == size.z * size.c;
    if (whole == size.t) return;
    if (whole > 0 && std::ssize(planes) <= whole + 1 && planes.rbegin()->first <= whole) {
        header.warnings.emplace_back(
            TR("io", "Only the first %2 of the %3 time points of %1 were finished, and are shown."), file.path(), whole,
            size.t);
        header.partial = std::ssize(planes) > whole;
        size.t = whole;
        return;
    }
    header.warnings.emplace_back(TR("io", "Some planes of %1 were never taken, and are NaN."), file.path());
    Encoding widened = Encoding::of(header.image.type);
    widened.missing = NAN;
    header.image.type = widened.type();
    header.image.rgb = false;
}

} // namespace

void requireFewBlocks(const InputFile& file, double count) {
    if (count > mostBlocks) file.failUnsupported({TR("io", "images of more than %1 frames or tiles"), mostBlocks});
}

ReaderPointer blockReader(const InputFile& file, Header header, std::vector<Block> blocks, ReadBlock read,
                          const ReaderPointer& coarser) {
    const SampleType type = header.image.type;
    file.checkedBytes(header.image.size, type);
    if (blocks.empty()) file.failDamaged(TR("io", "it holds no pixels"));
    if (header.storedType.empty()) header.storedType = Encoding::of(type).name();
    Index largest = 1;
    for (const Block& block : blocks)
        if (const Index bytes = file.checkedBytes(block.box.size(), type); block.isPacked)
            largest = std::max(largest, bytes);
    file.requireMemory(largest);
    Layers layers = layersOf(blocks, header.image.size);
    accountForPlanes(file, layers, header);

    const Size size = header.image.size, first = blocks.front().box.size();
    // A mosaic's tiles lie off the chunks' grid, but each is then decoded for few of them.
    if (blocks.front().isPacked)
        header.chunk = {std::min(first.x, size.x), std::min(first.y, size.y), first.z, first.c};
    else if (header.chunk == Size{})
        header.chunk = RawLayout::chunk(size);
    // Missing planes may have given a level another type or length than the image.
    const bool isAlike =
        coarser && coarser->header().image.type == header.image.type && coarser->header().image.size.t == size.t;
    const auto table = std::make_shared<BlockTable>(std::move(blocks), std::move(layers), std::move(read), type,
                                                    std::clamp<Index>(keptBytes / largest, 1, 256));
    return readerOf(
        std::move(header), [table](const View& into, Progress& progress) { table->read(into, progress); },
        isAlike ? coarser : nullptr);
}

Index StoredPlane::bytesOf(const Box& block) const {
    const Index dense = block.x.size() * samples * encoding.bits / 8;
    return (block.y.size() - 1) * std::max(std::abs(rowBytes), dense) + dense;
}

void readPlane(const InputFile& file, const StoredPlane& plane, const Box& block, const View& part,
               Progress& progress) {
    const Box& box = part.box;
    const Index pixelBytes = plane.samples * plane.encoding.bits / 8, length = box.x.size() * pixelBytes;
    const Index stride = plane.rowBytes != 0 ? plane.rowBytes : block.x.size() * pixelBytes;
    const bool isAsStored = plane.samples == 1 && plane.encoding == Encoding::of(part.type) && stride == length &&
                            part.rowStride == box.x.size();
    const Index together = stride > 0 && stride <= 2 * length ? divideUp(batchBytes, stride) : 1;
    const Index batches = divideUp(box.y.size(), together), each = together == 1 ? divideUp(batchBytes, length) : 1;
    inParallel(divideUp(batches, each), progress, [&](size_t task) {
        const Tile buffer =
            isAsStored ? Tile{} : hostTile({{0, (together - 1) * stride + length}, {0, 1}}, SampleType::UInt8);
        for (Index batch = Index(task) * each; batch < std::min(batches, Index(task + 1) * each); ++batch) {
            const Index top = box.y.begin + batch * together, rows = std::min(together, box.y.end - top);
            std::byte* bytes =
                isAsStored ? part.row<std::byte>(top, box.z.begin, box.c.begin, box.t.begin) : buffer.data;
            file.read(plane.offset + (top - block.y.begin) * stride + (box.x.begin - block.x.begin) * pixelBytes,
                      {bytes, size_t((rows - 1) * stride + length)});
            if (isAsStored) continue;
            forEachRow(box.with(Axis::Y, {top, top + rows}), [&](Index y, Index z, Index c, Index t) {
                const SampleRun run{bytes + (y - top) * stride, plane.order[c - block.c.begin], plane.samples,
                                    box.x.size()};
                decodeSamples(file, plane.encoding, run, part.row<void>(y, z, c, t));
            });
        }
    });
}

void readImage(const InputFile& file, const Reader& image, const Box& block, const View& part, Progress& progress) {
    if (image.header().image.size != block.size() || image.header().image.type != part.type)
        file.failDamaged(TR("io", "its planes differ in size or type"));
    View own = part;
    for (const Axis axis : allAxes)
        own.box[axis] = {part.box[axis].begin - block[axis].begin, part.box[axis].end - block[axis].begin};
    image.read(own, progress);
}

Header levelHeader(const Header& full, const Size& size) {
    Header level{full.image, full.format};
    for (size_t axis = 0; axis < 3; ++axis)
        if (auto& spacing = level.image.calibration.spacing[axis])
            *spacing *= double(full.image.size[allAxes[axis]]) / double(size[allAxes[axis]]);
    level.image.size = {size.x, size.y, size.z, full.image.size.c, full.image.size.t};
    return level;
}

} // namespace reticle::io
