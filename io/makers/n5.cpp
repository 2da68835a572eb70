// N5: a folder for each array, with its attributes as JSON and a file for each block. The axes are x, y, z.
#include <fmt/format.h>

#include "core/base/parallel.h"
#include "core/source/confinement.h"
#include "io/common/compression.h"
#include "io/common/raw.h"
#include "io/makers/cursor.h"
#include "io/makers/tag_tree.h"
#include "io/makers/volume_set.h"

namespace reticle::io {
namespace {

namespace fs = std::filesystem;

struct Array {
    /// A block has a big-endian header with its own size, which at the edges may be whole or cut.
    void readBlock(const Box& cell, const View& into) const {
        const fs::path path =
            folder / fmt::format("{}/{}/{}", cell.x.begin / block.x, cell.y.begin / block.y, cell.z.begin / block.z);
        if (std::error_code missing; symlink_status(path, missing).type() == fs::file_type::not_found) {
            fill(into, 0);
            return;
        }
        confinement.require(path);
        const InputFile file(path);
        Cursor cursor(file, 0, std::endian::big);
        if (cursor.next<std::uint16_t>() != 0 || cursor.next<std::uint16_t>() != 3) failSenseless(file);
        Box stored = cell;
        for (const Axis axis : {Axis::X, Axis::Y, Axis::Z}) {
            stored[axis].end = stored[axis].begin + cursor.next<std::uint32_t>();
            if (stored[axis].end > cell[axis].end || stored[axis].end < into.box[axis].end) failSenseless(file);
        }
        const Tile samples = hostTile({{0, stored.count() * encoding.bits / 8}, {0, 1}}, SampleType::UInt8);
        unpack(file, compression, cursor.bytes(file.size() - cursor.position), {samples.data, size_t(samples.bytes())});
        decodeBlock(file, encoding, samples.data, stored, allAxes, into);
    }

    fs::path folder;
    Confinement confinement;
    Size block;
    Encoding encoding;
    Compression compression;
};

Size sizeIn(const InputFile& file, const Tag& list) {
    if (list.children.size() != 3) failSenseless(file);
    return {list.children[0].integer(), list.children[1].integer(), list.children[2].integer()};
}

ReaderPointer openArray(const InputFile& file, const Confinement& confinement) {
    static const std::map<std::string, Compression> schemes{{"raw", Compression::None},
                                                            {"gzip", Compression::Deflate},
                                                            {"bzip2", Compression::Bzip2},
                                                            {"zstd", Compression::Zstd},
                                                            {"blosc", Compression::Blosc}};
    const Tag attributes = tagsOfJson(Cursor(file).bytes(file.size()));
    const std::string& scheme = attributes[attributes["compression"] ? "compression/type" : "compressionType"].text;
    auto encoding = Encoding::named(attributes["dataType"].text);
    if (!encoding) failSenseless(file);
    if (!schemes.contains(scheme)) file.failUnsupported({TR("io", "the N5 compression “%1”"), scheme});
    encoding->bigEndian = encoding->bits > 8;
    Header header{{sizeIn(file, attributes["dimensions"]), encoding->type()},
                  "N5",
                  encoding->name(),
                  sizeIn(file, attributes["blockSize"])};
    file.checkedBytes(header.image.size, header.image.type);
    file.requireMemory(file.checkedBytes(header.chunk, header.image.type));
    const Array array{file.path().parent_path(), confinement, header.chunk, *encoding, schemes.at(scheme)};
    return readerOf(header, [array](const View& into, Progress& progress) {
        const std::vector<Box> cells = cellsOver(into.box, array.block);
        inParallel(cells.size(), progress,
                   [&](size_t number) { array.readBlock(cells[number], into.crop(cells[number])); });
    });
}

} // namespace

OpenArray n5Arrays(const fs::path& folder, const InputFile& owner, const OpenRequest& request) {
    return [folder, confinement = Confinement(owner.path(), request)](const std::string& path) -> ReaderPointer {
        const fs::path attributes = folder / path / "attributes.json";
        confinement.require(attributes);
        std::error_code missing;
        return exists(attributes, missing) ? openArray(InputFile(attributes), confinement) : nullptr;
    };
}

} // namespace reticle::io
