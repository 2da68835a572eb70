#include "io/raw.h"
#include "io/tiff/metadata.h"

namespace reticle::io {
namespace {

class TiffReader : public Reader {
public:
    TiffReader(InputFile file, TiffStack stack, bool bigEndian)
        : file_(std::move(file)), stack_(std::move(stack)), bigEndian_(bigEndian) {}

    const Header& header() const override { return stack_.header; }

    void read(const View& into, Job& job) const override {
        const Size& size = header().image.size;
        const Index samples = stack_.pages.front().shape.samples;
        std::optional<TiffFile> tiff;
        for (const Box& cell : cellsOver(into.box, {size.x, size.y, 1, samples, 1})) {
            const TiffPage& page =
                stack_.pages[(cell.c.begin + size.c * (cell.z.begin + size.z * cell.t.begin)) / samples];
            View part = into.crop(cell);
            // From here on, coordinates are the page's own.
            part.box = {
                part.box.x, part.box.y, {0, 1}, {part.box.c.begin - cell.c.begin, part.box.c.end - cell.c.begin}};
            if (page.rawOffset) {
                readRaw(file_, layoutOf(page), part, job);
            } else {
                if (!tiff) tiff.emplace(file_);
                readBlocks(*tiff, page, part, job);
            }
        }
    }

private:
    RawLayout layoutOf(const TiffPage& page) const {
        using enum Axis;
        Encoding encoding = stack_.encoding;
        encoding.bigEndian = bigEndian_ && encoding.bits > 8;
        return RawLayout::dense(encoding, *page.rawOffset, {page.shape.width, page.shape.height, 1, page.shape.samples},
                                page.planar ? std::array{X, Y, C, Z, T} : std::array{C, X, Y, Z, T});
    }

    void readBlocks(TiffFile& tiff, const TiffPage& page, const View& into, Job& job) const {
        const Index step = page.planar ? 1 : page.shape.samples;
        const Tile buffer = hostTile({{0, page.blockRowBytes()}, {0, page.blockHeight}}, SampleType::UInt8);
        for (const Box& block : cellsOver(into.box, {page.blockWidth, page.blockHeight, 1, step, 1})) {
            job.check();
            tiff.readBlock(page, block.x.begin, block.y.begin, block.c.begin, buffer.data);
            const View part = into.crop(block);
            forEachRow(part.box, [&](Index y, Index, Index c, Index) {
                const SampleRun run{buffer.row<void>(y - block.y.begin, 0, 0, 0),
                                    (part.box.x.begin - block.x.begin) * step + c - block.c.begin, step,
                                    part.box.x.size()};
                decodeSamples(file_, stack_.encoding, run, part.row<void>(y, 0, c, 0));
            });
        }
    }

    InputFile file_;
    TiffStack stack_;
    bool bigEndian_;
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

ReaderPointer open(const InputFile& file, Job& job) {
    const std::vector<TiffPage> pages = TiffFile(file).pages(job);
    TiffTags tags = readDescriptiveTags(file, pages.front().directory);
    // A preview may come first, with a palette and a resolution of its own.
    if (const auto full = std::ranges::find(pages, false, &TiffPage::reduced);
        full != pages.begin() && full != pages.end() && !isOme(tags))
        tags = readDescriptiveTags(file, full->directory);

    TiffStack stack = (isOme(tags) ? omeStack : (isImageJ(tags) ? imageJStack : plainStack))(file, tags, pages);
    Header& header = stack.header;
    header.image.type = stack.encoding.type();
    header.storedType = stack.encoding.name();
    file.checkedBytes(header.image.size, header.image.type);
    header.chunk = chunkOf(file, stack);
    applyNotes(file, tags, header);
    return std::make_shared<TiffReader>(file, std::move(stack), tags.bigEndian);
}

bool recognises(const InputFile& file) {
    using namespace std::string_view_literals;
    return std::ranges::count(std::array{"II*\0"sv, "MM\0*"sv, "II+\0"sv, "MM\0+"sv}, file.start().substr(0, 4)) > 0;
}

} // namespace

InputFormat tiffInput() {
    return {{TR("io", "TIFF"), {".tif", ".tiff", ".ome.tif", ".ome.tiff", ".btf"}}, recognises, open};
}

} // namespace reticle::io
