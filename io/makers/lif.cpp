// Leica LIF: one XML document, and then a block of raw samples for each image, whose strides the XML states.
#include <fmt/format.h>

#include <map>
#include <utility>

#include "core/base/text.h"
#include "core/base/units.h"
#include "io/common/raw.h"
#include "io/common/spacing.h"
#include "io/makers/blocks.h"
#include "io/makers/cursor.h"
#include "io/makers/makers.h"
#include "io/makers/tag_tree.h"

namespace reticle::io {
namespace {

using namespace std::string_view_literals;

enum Id : Index { X = 1, Y = 2, Z = 3, T = 4, Emission = 5, Excitation = 9, Tiles = 10 };

struct Dimension {
    /// In its own unit.
    double step() const { return count > 1 ? length / double(count - 1) : 0; }

    Index count = 1, stride = 0; ///< The stride is in bytes.
    double origin = 0, length = 0;
    std::string unit;
};

/// One of the XML's images. The dimensions that are no axis of ours make several series of it.
struct Image {
    Image(const InputFile& file, const Tag& element, std::string name)
        : tags(element["Data/Image"]), name(std::move(name)), block(element["Memory/MemoryBlockID"].text) {
        std::map<Index, Dimension> all;
        for (const Tag* entry : tags["ImageDescription/Dimensions"].all("DimensionDescription")) {
            const Tag& own = *entry;
            const Dimension dimension{own["NumberOfElements"].integer(), own["BytesInc"].integer(),
                                      own["Origin"].number().value_or(0), own["Length"].number().value_or(0),
                                      own["Unit"].text};
            if (dimension.count < 1 || dimension.stride < 0) failSenseless(file);
            if (double(dimension.count - 1) * double(dimension.stride) > double(file.size()) ||
                dimension.count > file.size())
                file.failCut();
            all[own["DimID"].integer()] = dimension;
        }
        const auto take = [&](Index id) { return all.contains(id) ? all.extract(id).mapped() : Dimension{}; };
        x = take(X), y = take(Y), z = take(Z), t = take(T), tiles = take(Tiles);
        spectrum = take(all.contains(Emission) ? Emission : Excitation);
        // An xz scan has z as its rows.
        if (z.count > 1 && (y.count == 1 || z.stride < y.stride)) std::swap(y, z);
        channels = tags["ImageDescription/Channels"].all("ChannelDescription");
        const auto by = [](const char* key) { return [key](const Tag* channel) { return (*channel)[key].integer(); }; };
        isRgb = channels.size() == 3 && spectrum.count == 1 &&
                std::ranges::none_of(channels, std::logical_not(), by("ChannelTag"));
        std::ranges::stable_sort(channels, {}, by(isRgb ? "ChannelTag" : "BytesInc"));
        requireFewBlocks(file, double(std::ssize(channels)) * double(spectrum.count));
        placeTiles();
        for (const auto& [id, dimension] : all) others.push_back(dimension);
        if (corners.empty()) others.push_back(std::exchange(tiles, {}));
        if (corners.empty()) corners.push_back({0, 0});
    }

    /// In micrometres. Results of FLIM count their pixels in metres.
    static double spacingOf(const Dimension& dimension) {
        const double metres = std::abs(dimension.step()) * metresPer(dimension.unit).value_or(0);
        return metres < 0.01 ? 1e6 * metres : 0;
    }

    /// By the stage. Where that says nothing that can be right, the tiles stay apart.
    void placeTiles() {
        for (const Tag* scan : tags.all("Attachment")) {
            const std::vector<const Tag*> listed = scan->all("Tile");
            if ((*scan)["Name"].text != "TileScanInfo" || std::ssize(listed) != tiles.count || tiles.count == 1)
                continue;
            std::array<std::vector<double>, 2> places;
            for (const Tag* tile : listed)
                for (const size_t axis : {0, 1}) {
                    const double sign = (*scan)[axis == 0 ? "FlipX" : "FlipY"].integer() != 0 ? -1e6 : 1e6;
                    places[axis ^ ((*scan)["SwapXY"].integer() != 0)].push_back(
                        sign * (*tile)[axis == 0 ? "PosX" : "PosY"].number().value_or(0));
                }
            const auto [left, right] = std::ranges::minmax(places[0]);
            const auto [top, bottom] = std::ranges::minmax(places[1]);
            const double width = (right - left) / spacingOf(x), height = (bottom - top) / spacingOf(y);
            const double tileArea = double(x.count) * double(y.count),
                         area = (width + double(x.count)) * (height + double(y.count));
            if (const bool isSensible =
                    area >= 1.1 * tileArea && area <= 64 * tileArea * double(tiles.count) && area < 0x1p40;
                !isSensible)
                return;
            for (size_t i = 0; i < listed.size(); ++i)
                corners.push_back({std::lround((places[0][i] - left) / spacingOf(x)),
                                   std::lround((places[1][i] - top) / spacingOf(y))});
            return;
        }
    }

    Size size() const {
        Size whole{x.count, y.count, z.count, std::ssize(channels) * spectrum.count, t.count};
        for (const auto& [left, top] : corners) {
            whole.x = std::max(whole.x, left + x.count);
            whole.y = std::max(whole.y, top + y.count);
        }
        return whole;
    }

    const Tag& tags;
    std::string name, block;
    Dimension x, y, z, t, tiles, spectrum;
    std::vector<Dimension> others;
    std::vector<const Tag*> channels;
    std::vector<std::array<Index, 2>> corners;
    bool isRgb = false;
};

/// Says whether it has met data that is no image, such as the photons of FLIM.
bool addImages(const InputFile& file, const Tag& parent, const std::string& folder, std::vector<Image>& images) {
    bool hasOthers = false;
    for (const Tag* element : parent.all("Element")) {
        const std::string name = folder + (*element)["Name"].text;
        const bool isRoot = parent.name != "Children";
        if ((*element)["Memory/Size"].integer() > 0 && (*element)["Data/Image"])
            images.emplace_back(file, *element, name);
        else
            hasOthers = hasOthers || (*element)["Data/SingleMoleculeDetection"];
        hasOthers = addImages(file, (*element)["Children"], isRoot ? "" : name + "/", images) || hasOthers;
    }
    return hasOthers;
}

std::map<std::string, Range> blocksAfter(const InputFile& file, Cursor& cursor, int lengthBytes) {
    std::map<std::string, Range> blocks;
    while (file.size() - cursor.position > 16 && cursor.bytes(9).starts_with("\x70\0\0\0"sv)) {
        const Index bytes = cursor.length(lengthBytes);
        cursor.skip(1);
        const std::string name = cursor.utf16(cursor.length(4));
        blocks[name] = {cursor.position, cursor.position + bytes};
        cursor.skip(bytes);
    }
    return blocks;
}

Encoding encodingOf(const InputFile& file, const Image& image) {
    std::optional<Encoding> common;
    for (const Tag* channel : image.channels) {
        const auto bits = std::uint64_t(std::clamp<Index>((*channel)["Resolution"].integer(), 8, 128));
        const Encoding own{(*channel)["DataType"].integer() == 1 ? Encoding::Number::Float : Encoding::Number::Unsigned,
                           int(std::bit_ceil(bits))};
        if (!own.readable() || own != common.value_or(own))
            file.failUnsupported(TR("io", "channels of different types in one image"));
        common = own;
    }
    if (!common) failSenseless(file);
    return *common;
}

void describe(const InputFile& file, const Image& image, Header& header) {
    header.image.rgb = image.isRgb;
    for (const Tag* channel : image.isRgb ? std::vector<const Tag*>() : image.channels) {
        std::string name = (*channel)["LUTName"].text;
        for (const Tag* property : channel->all("ChannelProperty"))
            if ((*property)["Key"].text == "DyeName" && !(*property)["Value"].text.empty())
                name = replaced((*property)["Value"].text, "Leica/", "");
        if (image.spectrum.count == 1) header.image.channels.push_back({name, rampNamed((*channel)["LUTName"].text)});
        for (Index i = 0; image.spectrum.count > 1 && i < image.spectrum.count; ++i)
            header.image.channels.push_back(
                {fmt::format("{} {:.0f} nm", name, 1e9 * (image.spectrum.origin + double(i) * image.spectrum.step()))});
    }
    for (size_t axis = 0; const Dimension* dimension : {&image.x, &image.y, &image.z})
        setSpacing(file.path(), header, axis++, Image::spacingOf(*dimension), "um");
    if (const double seconds = image.t.step() * secondsPer(image.t.unit).value_or(0); seconds > 0)
        header.image.calibration.frameSeconds = seconds;
    listTags(image.tags, header);
}

/// Reads part of the plane with this number, as if it lay in that box. Each tile's planes follow each other.
using ReadPlane = std::function<void(size_t number, const Box& box, const View& part, Progress& progress)>;

std::shared_ptr<const TileScan> tileScanOf(const InputFile& file, const Image& image, ImageInfo tile,
                                           const ReadPlane& read) {
    tile.size.x = image.x.count;
    tile.size.y = image.y.count;
    std::vector<Block> planes;
    forEachRow(tile.box().with(Axis::Y, {0, 1}), [&](Index, Index z, Index c, Index t) {
        planes.push_back({{{0, tile.size.x}, {0, tile.size.y}, Range::at(z), Range::at(c), Range::at(t)}});
    });
    auto scan = std::make_shared<TileScan>();
    for (const auto& [left, top] : image.corners) scan->corners.push_back({double(left), double(top), 0});
    scan->open = [=, shared = std::make_shared<ReadPlane>(read)](size_t number) {
        return blockReader(file, {.image = tile}, planes,
                           [planes, shared, number](size_t plane, const View& part, Progress& progress) {
                               (*shared)(number* planes.size() + plane, planes[plane].box, part, progress);
                           });
    };
    return scan;
}

ReaderPointer readerOf(const InputFile& file, const Image& image, Range bytes, Index offset, Header header) {
    const Encoding encoding = encodingOf(file, image);
    const Index each = encoding.bits / 8, spectrum = image.spectrum.count;
    header.image = {image.size(), encoding.type()};
    header.storedType = encoding.name();
    file.checkedBytes(header.image.size, header.image.type);
    describe(file, image, header);
    Index span = each;
    for (const Dimension* dimension : {&image.x, &image.y, &image.z, &image.t, &image.tiles, &image.spectrum})
        span += (dimension->count - 1) * dimension->stride;
    const Index pixelBytes = image.x.count > 1 ? image.x.stride : each;
    if (pixelBytes < each || pixelBytes % each != 0 || pixelBytes > 1024) failSenseless(file);

    requireFewBlocks(
        file, double(image.tiles.count) * double(image.z.count) * double(header.image.size.c) * double(image.t.count));
    std::vector<Block> blocks;
    std::vector<Index> starts;
    for (Index tile = 0; const auto& [left, top] : image.corners) {
        forEachRow(header.image.box().with(Axis::Y, {0, 1}), [&](Index, Index z, Index c, Index t) {
            const Index channel = (*image.channels[c / spectrum])["BytesInc"].integer();
            if (channel < 0 || offset + channel + span > bytes.size()) failSenseless(file);
            blocks.push_back(
                {{{left, left + image.x.count}, {top, top + image.y.count}, Range::at(z), Range::at(c), Range::at(t)}});
            starts.push_back(bytes.begin + offset + channel + c % spectrum * image.spectrum.stride +
                             z * image.z.stride + t * image.t.stride + tile * image.tiles.stride);
        });
        ++tile;
    }
    // A channel may be any sample of a pixel, and is read from the pixel's start.
    const Index rowBytes = image.y.count > 1 ? image.y.stride : 0, first = bytes.begin + offset;
    const auto read = [=](size_t number, const Box& box, const View& part, Progress& progress) {
        const Index within = pixelBytes == each
                                 ? 0
                                 : (starts[number] - first) % std::max(rowBytes, pixelBytes) % pixelBytes / each * each;
        readPlane(file, {encoding, starts[number] - within, {int(within / each)}, int(pixelBytes / each), rowBytes},
                  box, part, progress);
    };
    if (image.corners.size() > 1) header.tileScan = tileScanOf(file, image, header.image, read);
    return blockReader(file, std::move(header), blocks, [=](size_t number, const View& part, Progress& progress) {
        read(number, blocks[number].box, part, progress);
    });
}

ReaderPointer open(const InputFile& file, const OpenRequest& request, Progress&) {
    Cursor cursor(file, 9);
    const Tag root = tagsOfXml(file, cursor.utf16(cursor.length(4)));
    const std::map<std::string, Range> blocks = blocksAfter(file, cursor, root["Version"].integer() == 1 ? 4 : 8);
    std::vector<Image> images;
    const bool hasOthers = addImages(file, root, "", images);

    std::vector<Series> all;
    std::vector<std::pair<const Image*, Index>> places;
    for (const Image& image : images) {
        if (!blocks.contains(image.block)) file.failCut();
        std::vector<Index> offsets{0};
        for (const Dimension& other : image.others) {
            if (double(all.size()) + double(offsets.size()) * double(other.count) > 1 << 20) failSenseless(file);
            for (Index i = 0, known = std::ssize(offsets); i < known * (other.count - 1); ++i)
                offsets.push_back(offsets[i] + other.stride);
        }
        for (size_t number = 0; const Index offset : offsets) {
            all.push_back(
                {offsets.size() > 1 ? fmt::format("{} #{}", image.name, ++number) : image.name, image.size()});
            places.emplace_back(&image, offset);
        }
    }
    if (all.empty()) file.failDamaged(TR("io", "it holds no pixels"));
    Header header{.format = "Leica LIF",
                  .series = chooseSeries(file.path(), std::move(all), request.series),
                  .partial = hasOthers};
    const auto [image, offset] = places[header.series.chosen];
    return readerOf(file, *image, blocks.at(image->block), offset, std::move(header));
}

bool recognises(const InputFile& file) {
    return file.start().starts_with("\x70\0\0\0"sv) && file.start().size() > 15 && file.start()[8] == '\x2A' &&
           file.start()[13] == '<';
}

} // namespace

InputFormat lifInput() {
    return {{TR("io", "Leica LIF"), {".lif"}}, recognises, open};
}

} // namespace reticle::io
