// FEI's TIA series: a list of elements, each a picture with its own small header.
#include "io/common/spacing.h"
#include "io/common/unread_formats.h"
#include "io/makers/blocks.h"
#include "io/makers/cursor.h"
#include "io/makers/makers.h"

namespace reticle::io {
namespace {

constexpr Index elementHeader = 50;

struct Element {
    Element(const InputFile& file, Index position) {
        Cursor cursor(file);
        steps = {cursor.at<double>(position + 8), cursor.at<double>(position + 28)};
        type = cursor.at<std::uint16_t>(position + 40);
        size = {cursor.next<std::uint32_t>(), cursor.next<std::uint32_t>()};
    }

    std::array<double, 2> steps{};
    size_t type;
    Size size;
};

ReaderPointer open(const InputFile& file, const OpenRequest&, Progress& progress) {
    constexpr std::uint32_t ofPictures = 0x4122;
    constexpr std::array types{"", "uint8", "uint16", "uint32", "int8", "int16", "int32", "float32", "float64"};
    Cursor cursor(file, 4);
    const int width = cursor.next<std::uint16_t>() >= 0x220 ? 8 : 4;
    if (cursor.next<std::uint32_t>() != ofPictures) refuseMakersFormat(file, "FEI SER (spectra)");
    cursor.position = 18;
    const Index count = cursor.length(4);
    cursor.position = cursor.length(width);
    requireFewBlocks(file, double(count));
    std::vector<Index> positions;
    while (std::ssize(positions) < count) positions.push_back(cursor.length(width));
    if (positions.empty()) file.failDamaged(TR("io", "it holds no pixels"));

    const Element first(file, positions.front());
    if (first.type == 0 || first.type >= types.size())
        file.failUnsupported(TR("io", "complex samples, or samples of this width"));
    const Encoding encoding = *Encoding::named(types[first.type]);
    const Index bytes = file.checkedBytes(first.size, encoding.type()), rowBytes = bytes / first.size.y;
    Header header{{{first.size.x, first.size.y, 1, 1, count}, encoding.type()}, "FEI SER"};
    // A diffraction pattern's steps are per metre, and so are vast.
    for (const size_t axis : {0, 1})
        if (first.steps[axis] < 1e-3) setSpacing(file.path(), header, axis, 1e9 * first.steps[axis], "nm");
    std::vector<Block> blocks;
    for (const Index position : positions) {
        progress.check();
        file.require(position + elementHeader, bytes);
        blocks.push_back({Box::whole(first.size).with(Axis::T, Range::at(std::ssize(blocks)))});
    }
    return blockReader(file, header, blocks, [=](size_t number, const View& part, Progress& own) {
        if (const Element element(file, positions[number]); element.size != first.size || element.type != first.type)
            file.failDamaged(TR("io", "its planes differ in size or type"));
        // The rows run from the bottom up.
        readPlane(file, {encoding, positions[number] + elementHeader + bytes - rowBytes, {0}, 1, -rowBytes},
                  blocks[number].box, part, own);
    });
}

} // namespace

InputFormat serInput() {
    return {{TR("io", "FEI TIA series"), {".ser"}},
            [](const InputFile& file) { return file.start().starts_with("II\x97\x01"); },
            open};
}

} // namespace reticle::io
