#include <ranges>

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/source/rearranged.h"
#include "io/common/raw.h"
#include "io/common/unread_formats.h"
#include "io/tiff/metadata.h"

namespace reticle::io {
namespace {

class TiffReader : public Reader {
public:
    TiffReader(InputFile file, TiffStack stack, ReaderPointer coarser)
        : file_(std::move(file)), stack_(std::move(stack)), coarser_(std::move(coarser)) {}

    ReaderPointer coarser() const override { return coarser_; }
    const Header& header() const override { return stack_.header; }

    void read(const View& into, Progress& progress) const override {
        const Size& size = header().image.size;
        const PageShape& shape = stack_.pages.front().shape;
        const std::vector<Box> cells = cellsOver(into.box, {size.x, size.y, 1, shape.samples, 1});
        const Index together = divideUp(taskBytes, shape.bytes() + 1);
        inParallel(divideUp(std::ssize(cells), together), progress, [&](size_t number) {
            const auto rest = std::span(cells).subspan(number * together);
            readPages(rest.first(std::min<size_t>(together, rest.size())), into, progress);
        });
    }

private:
    /// A thread opens the file for itself, which is worth it for so much.
    static constexpr Index taskBytes = 256 << 10;

    void readPages(std::span<const Box> cells, const View& into, Progress& progress) const {
        const Size& size = header().image.size;
        InputFile file = file_;
        for (const Box& cell : cells) {
            const TiffPage& page =
                stack_.pages[(cell.c.begin + size.c * (cell.z.begin + size.z * cell.t.begin)) / cell.c.size()];
            View part = into.crop(cell);
            // From here on, coordinates are the page's own.
            part.box = {
                part.box.x, part.box.y, {0, 1}, {part.box.c.begin - cell.c.begin, part.box.c.end - cell.c.begin}};
            if (page.absent) {
                fill(part, NAN);
                continue;
            }
            if (const auto& path = page.otherFile.empty() ? file_.path() : page.otherFile; path != file.path())
                file = page.otherFile.empty() ? file_ : InputFile(path);
            if (page.rawOffset)
                readRaw(file, layoutOf(page, file.start().starts_with("MM")), part, progress);
            else
                readBlocks(file, page, part, progress);
        }
    }

    RawLayout layoutOf(const TiffPage& page, bool bigEndian) const {
        using enum Axis;
        Encoding encoding = stack_.encoding;
        encoding.bigEndian = bigEndian && encoding.bits > 8;
        return RawLayout::dense(encoding, *page.rawOffset, {page.shape.width, page.shape.height, 1, page.shape.samples},
                                page.planar ? std::array{X, Y, C, Z, T} : std::array{C, X, Y, Z, T});
    }

    void readBlocks(const InputFile& file, const TiffPage& page, const View& into, Progress& progress) const {
        const std::vector<Box> blocks =
            cellsOver(into.box, {page.blockWidth, page.blockHeight, 1, page.planar ? 1 : page.shape.samples, 1});
        const Index count = std::ssize(blocks), bytes = count * page.blockBytes(0);
        const Index tasks = std::clamp<Index>(bytes / taskBytes, 1, std::min<Index>(count, 4 * coreCount()));
        inParallel(tasks, progress, [&](size_t task) {
            TiffFile tiff(file);
            for (Index number = count * Index(task) / tasks; number < count * Index(task + 1) / tasks; ++number) {
                progress.check();
                readBlock(tiff, page, blocks[number], into.crop(blocks[number]));
            }
        });
    }

    void readBlock(TiffFile& tiff, const TiffPage& page, const Box& block, const View& part) const {
        const bool isAsStored = stack_.encoding == Encoding::of(part.type) && block.c.size() == 1 &&
                                part.box.x == block.x && part.rowStride == block.x.size() &&
                                part.bytes() == page.blockBytes(block.y.begin);
        const Tile buffer =
            isAsStored ? Tile{part} : hostTile({{0, page.blockRowBytes()}, {0, page.blockHeight}}, SampleType::UInt8);
        if (!tiff.readBlock(page, block.x.begin, block.y.begin, block.c.begin, buffer.data)) {
            fill(part, stack_.encoding.missing ? NAN : stack_.encoding.physical(0));
            return;
        }
        if (isAsStored) return;
        const Index step = block.c.size();
        forEachRow(part.box, [&](Index y, Index, Index c, Index) {
            const SampleRun run{buffer.row<void>(y - block.y.begin, 0, 0, 0),
                                (part.box.x.begin - block.x.begin) * step + c - block.c.begin, step, part.box.x.size()};
            decodeSamples(file_, stack_.encoding, run, part.row<void>(y, 0, c, 0));
        });
    }

    InputFile file_;
    TiffStack stack_;
    ReaderPointer coarser_;
};

Size chunkOf(const InputFile& file, const TiffStack& stack) {
    Size chunk = RawLayout::chunk(stack.header.image.size);
    Index largest = 0;
    for (const TiffPage& page : stack.pages)
        if (const Index bytes = page.blockRowBytes() * page.blockHeight; !page.rawOffset && bytes > largest) {
            largest = bytes;
            chunk = {page.blockWidth, page.blockHeight, 1, page.planar ? 1 : page.shape.samples};
        }
    file.requireMemory(largest);
    return chunk;
}

/// Pages of each size and type make a series. Previews count only where there is nothing else.
std::vector<std::vector<TiffPage>> setsOf(const std::vector<TiffPage>& pages) {
    const bool allReduced = std::ranges::all_of(pages, &TiffPage::reduced);
    std::map<std::array<Index, 7>, size_t> numbers;
    std::vector<std::vector<TiffPage>> sets;
    for (const TiffPage& page : pages) {
        if (page.reduced && !allReduced) continue;
        const PageShape& shape = page.shape;
        const auto [entry, isNew] = numbers.try_emplace({shape.width, shape.height, shape.samples, shape.encoding.bits,
                                                         Index(shape.encoding.number), shape.photometric, shape.alpha},
                                                        sets.size());
        (isNew ? sets.emplace_back() : sets[entry->second]).push_back(page);
    }
    return sets;
}

/// Leaves in `tags` those of the stack's first page.
TiffStack stackOf(const InputFile& file, const std::vector<TiffPage>& pages, const OpenRequest& request, TiffTags& tags,
                  Progress& progress) {
    tags = readDescriptiveTags(file, pages.front().directory);
    if (isOme(tags)) return omeStack(file, tags, pages, request, progress);
    if (auto shaped = shapedStack(file, pages, request.series, tags)) return *std::move(shaped);

    std::vector<std::vector<TiffPage>> sets = setsOf(pages);
    const bool isLsm = tags.fields.contains(lsmTag);
    if (isLsm) sets = lsmFieldsOf(file, tags, sets.front());
    std::vector<Series> all;
    for (const std::vector<TiffPage>& set : sets) {
        const PageShape& shape = set.front().shape;
        all.push_back({isLsm ? "Field " + std::to_string(all.size() + 1) : shape.encoding.name() + " pages",
                       Size{shape.width, shape.height, std::ssize(set), shape.samples}});
    }
    const SeriesList list = chooseSeries(file.path(), std::move(all), request.series);
    const std::vector<TiffPage>& set = sets[list.chosen];
    // Each page has a palette and a resolution of its own.
    if (!isLsm) tags = readDescriptiveTags(file, set.front().directory);
    TiffStack stack = (isImageJ(tags) ? imageJStack : plainStack)(file, tags, set);
    stack.header.series = list;
    return stack;
}

void listTags(const TiffTags& tags, Header& header) {
    for (const auto& [tag, name] : {std::pair{TIFFTAG_MAKE, "Make"},
                                    {TIFFTAG_MODEL, "Model"},
                                    {TIFFTAG_SOFTWARE, "Software"},
                                    {TIFFTAG_DATETIME, "DateTime"}})
        if (!tags.text(tag).empty()) header.metadata.emplace_back(name, tags.text(tag));
    if (header.format == "OME-TIFF") return;
    // ImageJ, and many microscopes' programs, write a line for each setting.
    for (const std::string_view line : split(tags.text(TIFFTAG_IMAGEDESCRIPTION).substr(0, 1 << 20), '\n'))
        if (const size_t equals = line.find('='); equals < line.find_first_of("<{\""))
            header.metadata.emplace_back(trimmed(line.substr(0, equals)), trimmed(line.substr(equals + 1)));
        else
            header.metadata.emplace_back("ImageDescription", line);
}

std::vector<TiffPage> pagesOf(const InputFile& file, Progress& progress) try {
    return TiffFile(file).pages(progress);
} catch (const InputError&) {
    // Many of these break TIFF's rules.
    if (firstPageHas(file, lsmTag)) refuseMakersFormat(file, "Zeiss LSM");
    throw;
}

ReaderPointer open(const InputFile& file, const OpenRequest& request, Progress& progress) {
    // Other formats name files that should be TIFF.
    if (!isTiff(file)) file.failDamaged(TR("io", "its header makes no sense"));
    TiffTags tags;
    const std::vector<TiffPage> pages = pagesOf(file, progress);
    TiffStack stack = stackOf(file, pages, request, tags, progress);
    Header& header = stack.header;
    header.image.type = stack.encoding.type();
    header.storedType = stack.encoding.name();
    file.checkedBytes(header.image.size, header.image.type);
    header.chunk = chunkOf(file, stack);
    applyNotes(file, tags, header);
    listTags(tags, header);
    std::vector<TiffStack> levels = levelsOf(file, stack, pages, progress);
    header.partial = header.partial || stack.pages.front().subDirectories.size() > levels.size();
    ReaderPointer coarser;
    for (TiffStack& level : std::views::reverse(levels)) {
        level.header.chunk = chunkOf(file, level);
        coarser = std::make_shared<TiffReader>(file, std::move(level), coarser);
    }
    const std::array<Axis, 5> axes = stack.axes;
    ReaderPointer reader = std::make_shared<TiffReader>(file, std::move(stack), coarser);
    if (axes == allAxes) return reader;
    reader = withAxesRenamed(reader, axes);
    file.checkedBytes(reader->header().image.size, reader->header().image.type);
    return reader;
}

bool namesFiles(const InputFile& file) {
    const TiffTags tags = readDescriptiveTags(file, firstDirectoryOf(file));
    const std::string_view xml = tags.text(TIFFTAG_IMAGEDESCRIPTION);
    return isOme(tags) &&
           (xml.find("FileName") != std::string_view::npos || xml.find("MetadataFile") != std::string_view::npos);
}

} // namespace

InputFormat tiffInput() {
    return {{TR("io", "TIFF"), {".tif", ".tiff", ".ome.tif", ".ome.tiff", ".btf", ".lsm"}},
            isTiff,
            open,
            false,
            namesFiles};
}

} // namespace reticle::io
