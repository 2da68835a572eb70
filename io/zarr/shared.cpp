#include "io/zarr/shared.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "io/zarr/store.h"
#include "io/zarr/writer.h"

namespace reticle::io {
namespace {

namespace fs = std::filesystem;

ReaderPointer openStaged(const fs::path& folder, Progress& progress) {
    if (!ZarrNode::isAt(folder))
        throw OutputError(TR("io", "This computer cannot see %1. Save to a file system that all workers share."),
                          folder);
    return openZarr(folder, {}, progress);
}

/// A worker that is given up for dead may still be writing beside the one that has taken over.
ChunkPacker::Put wholeFilesIn(const fs::path& folder) {
    return [folder](const std::string& name, std::string_view content) {
        AtomicFile file(folder / name, true);
        file.writeAt(0, content);
        file.commit();
    };
}

class ChunkWriter final : public Writer {
public:
    ChunkWriter(const fs::path& folder, const ImageInfo& image)
        : pyramid_(image), packer_(pyramid_, {0, 1}, wholeFilesIn(folder)) {}

    Size grain() const override { return pyramid_.chunk(0); }
    void write(const View& part) override { packer_.write(part); }
    void finish(Progress&) override {}

private:
    Pyramid pyramid_;
    ChunkPacker packer_;
};

} // namespace

SharedZarr::SharedZarr(const WriteRequest& request) : store_(std::make_unique<StagedZarr>(request)) {}

SharedZarr::~SharedZarr() = default;

const fs::path& SharedZarr::folder() const {
    return store_->folder.path();
}

Size SharedZarr::chunk() const {
    return store_->pyramid.chunk(0);
}

std::vector<std::vector<Box>> SharedZarr::reductions(Index bytes) const {
    const Pyramid& pyramid = store_->pyramid;
    std::vector<std::vector<Box>> levels;
    for (size_t level = 1; level < pyramid.sizes.size(); ++level) {
        const Size& size = pyramid.sizes[level];
        Size cell = pyramid.chunk(level);
        for (const Axis axis : allAxes) {
            const Index room = std::max<Index>(bytes / bytesOf(pyramid.image.type) / cell.count(), 1);
            cell[axis] *= std::min(room, divideUp(size[axis], cell[axis]));
        }
        for (Box& box : levels.emplace_back(cellsOver(Box::whole(size), cell)))
            box = intersection(box, Box::whole(size));
    }
    return levels;
}

void SharedZarr::finish(Progress& progress) {
    // A reader would take a missing chunk for zeros.
    Index missing = 0;
    for (size_t level = 0; level < store_->pyramid.sizes.size(); ++level) {
        Index chunks = 1;
        for (const Axis axis : allAxes)
            chunks *= divideUp(store_->pyramid.sizes[level][axis], store_->pyramid.chunk(level)[axis]);
        missing += chunks;
    }
    std::vector<fs::path> abandoned;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder(), error); entry != end(entry); entry.increment(error)) {
        progress.check();
        if (entry->path().extension() == ".part") abandoned.push_back(entry->path());
        if (!entry->path().filename().string().starts_with('.') && !entry->is_directory(error)) --missing;
    }
    if (missing != 0)
        throw OutputError(TR("io", "%1 of the chunks have not arrived in %2. Do all workers share its file system?"),
                          missing, folder());
    for (const fs::path& path : abandoned) fs::remove(path, error);
    store_->commit(progress);
}

std::unique_ptr<Writer> chunkWriter(const fs::path& folder, const ImageInfo& image, Progress& progress) {
    const ImageInfo staged = openStaged(folder, progress)->header().image;
    if (staged.size != image.size || staged.type != image.type)
        throw OutputError(TR("io", "%1 is for another image than this computer makes. Has the input changed?"), folder);
    return std::make_unique<ChunkWriter>(folder, image);
}

void reduceInto(const fs::path& folder, size_t level, const Box& box, Progress& progress) {
    ReaderPointer finer = openStaged(folder, progress);
    const Pyramid pyramid(finer->header().image);
    const Size& size = pyramid.sizes.at(level - 1);
    for (size_t skipped = 1; skipped < level && finer; ++skipped) finer = finer->coarser();
    if (!finer) throw OutputError(TR("io", "%1 has lost some of its levels."), folder);

    ChunkPacker packer(pyramid, Range::at(Index(level)), wholeFilesIn(folder));
    const std::vector<Box> cells = cellsOver(box, pyramid.chunk(level));
    inParallel(cells.size(), progress, [&](size_t number) {
        Box read = cells[number];
        for (Range* range : {&read.x, &read.y}) *range = {2 * range->begin, 2 * range->end};
        const Tile pixels = hostTile(intersection(read, Box::whole(size)), pyramid.image.type);
        finer->read(pixels, progress);
        packer.write(pyramid.halved(pixels));
    });
}

} // namespace reticle::io
