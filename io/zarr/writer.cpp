#include "io/zarr/writer.h"

#include <cstring>

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "io/common/notes.h"
#include "io/zarr/layout.h"
#include "io/zarr/store.h"

namespace reticle::io {
namespace {

class ZarrWriter final : public Writer {
public:
    explicit ZarrWriter(const WriteRequest& request) : store_(request), tally_(request.image.size) {}

    Size grain() const override { return store_.pyramid.chunk(0); }

    void write(const View& part) override {
        packer_.write(part);
        tally_.add(part.box);
    }

    void finish(Progress& progress) override {
        tally_.requireAll();
        store_.commit(progress);
    }

private:
    StagedZarr store_;
    Tally tally_;
    ChunkPacker packer_{
        store_.pyramid,
        {0, std::ssize(store_.pyramid.sizes)},
        [this](const std::string& name, std::string_view content) { store_.folder.put(name, content); }};
};

/// From some planes of the coarsest level, for viewers to set their contrast by.
std::vector<Interval> channelRanges(ReaderPointer reader, Progress& progress) {
    while (reader->coarser()) reader = reader->coarser();
    const ImageInfo& image = reader->header().image;
    constexpr Index mostPlanes = 16;
    const Index planes = image.size.z * image.size.t, count = std::min(planes, mostPlanes);
    std::vector<Interval> ranges(image.size.c, {HUGE_VAL, -HUGE_VAL});
    for (Index i = 0; i < count; ++i) {
        const Index plane = (2 * i + 1) * planes / (2 * count);
        const Tile pixels = hostTile(
            image.box().with(Axis::Z, Range::at(plane % image.size.z)).with(Axis::T, Range::at(plane / image.size.z)),
            image.type);
        reader->read(pixels, progress);
        visitType(pixels.type, [&]<class T>(T) {
            forEachRow(pixels.box, [&](Index y, Index z, Index c, Index t) {
                for (const double value : std::span(pixels.row<T>(y, z, c, t), pixels.box.x.size()))
                    if (std::isfinite(value))
                        ranges[c] = {std::min(ranges[c].low, value), std::max(ranges[c].high, value)};
            });
        });
    }
    return ranges;
}

std::filesystem::path vacantPlace(const WriteRequest& request) {
    if (std::error_code unreadable; exists(request.path, unreadable)) {
        if (!request.overwrite) StagedPath(request.path).fail(EEXIST);
        if (is_directory(request.path, unreadable) && !is_empty(request.path, unreadable) &&
            !ZarrNode::isAt(request.path))
            throw OutputError(TR("io", "Cannot write %1: it is a folder that holds no Zarr, so it is not replaced."),
                              request.path);
        if (ZarrNode::isAt(request.path) && holdsSeveralImages(request.path))
            throw OutputError(TR("io",
                                 "Cannot write %1: it holds several images, such as labels, and all would be lost. "
                                 "Choose another name."),
                              request.path);
    }
    return request.path;
}

} // namespace

StagedZarr::StagedZarr(const WriteRequest& request)
    : pyramid(request.image),
      folder(vacantPlace(request)),
      overwrite(request.overwrite),
      name_(baseName(request.path)),
      graph_(request.graph) {
    put(".zgroup", {{"zarr_format", 2}});
    putAttributes({});
    for (size_t level = 0; level < pyramid.sizes.size(); ++level)
        put(std::to_string(level) + "/.zarray", pyramid.array(level));
}

void StagedZarr::commit(Progress& progress) {
    const ImageInfo& image = pyramid.image;
    const bool isPhotograph = image.content == Content::Picture || (image.rgb && image.type == SampleType::UInt8);
    if (pyramid.describesChannels() && !isPhotograph)
        putAttributes(channelRanges(openZarr(folder.path(), {}, progress), progress));
    folder.commit(overwrite);
}

void StagedZarr::put(const std::string& name, const Json& json) const {
    folder.put(name, json.dump(1, ' ', true, Json::error_handler_t::replace));
}

void StagedZarr::putAttributes(const std::vector<Interval>& ranges) {
    Json attributes = pyramid.attributes(name_, ranges);
    Json notes = notesOf(pyramid.image);
    notes.update({{"checksum", checksumOfOme(attributes)}, {"graph", graph_}});
    attributes["reticle"] = notes;
    put(".zattrs", attributes);
}

void ChunkPacker::write(const View& part) {
    const std::vector<Box> cells = cellsOver(part.box, pyramid_.chunk(levels_.begin));
    Progress uncancelled;
    inParallel(cells.size(), uncancelled, [&](size_t number) { add(levels_.begin, part.crop(cells[number])); });
}

void ChunkPacker::add(size_t level, const View& part) {
    const Box cell = alignedTo(part.box, pyramid_.chunk(level)),
              inside = intersection(cell, Box::whole(pyramid_.sizes[level]));
    const std::string name = pyramid_.chunkName(level, cell);

    const Tile pixels = part.box == cell ? hostTile(cell, part.type) : gathered(name, cell, inside, part);
    if (!pixels.data) return;
    if (part.box == cell) copyOverlap(part, pixels);
    put_(name, packWithBlosc({pixels.data, size_t(pixels.bytes())}, bytesOf(pixels.type)));
    if (levels_.contains(Index(level) + 1)) add(level + 1, pyramid_.halved(pixels.crop(inside)));
}

Tile ChunkPacker::gathered(const std::string& name, const Box& cell, const Box& inside, const View& part) {
    const std::lock_guard lock(mutex_);
    auto [entry, isNew] = unfinished_.try_emplace(name);
    if (isNew) {
        entry->second = {hostTile(cell, part.type), inside.count()};
        if (inside != cell) std::memset(entry->second.pixels.data, 0, entry->second.pixels.bytes());
    }
    Tile pixels = entry->second.pixels;
    copyOverlap(part, pixels);
    entry->second.missing -= part.box.count();
    if (entry->second.missing > 0) return {};
    unfinished_.erase(entry);
    return pixels;
}

OutputFormat zarrOutput() {
    return {{TR("io", "OME-Zarr"), {".ome.zarr", ".zarr"}},
            [](const WriteRequest& request) { return std::make_unique<ZarrWriter>(request); }};
}

} // namespace reticle::io
