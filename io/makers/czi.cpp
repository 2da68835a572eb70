// Zeiss CZI: a directory of tiles, each with its place along a dozen dimensions, and one XML document.
#include <fmt/format.h>

#include <charconv>
#include <map>
#include <ranges>

#include "io/common/spacing.h"
#include "io/common/unread_formats.h"
#include "io/makers/czi_subblocks.h"
#include "io/makers/makers.h"
#include "io/makers/tag_tree.h"

namespace reticle::io {
namespace {

/// Scenes, views, rotations, illuminations and acquisitions are separate images. So are channels of another type.
constexpr std::string_view seriesLetters = "SVRIB";
using SeriesKey = std::array<Index, seriesLetters.size() + 1>;

struct Scene {
    void add(const Subblock& tile) {
        if (tile.shrinking() != 1) {
            reduced.push_back(tile);
            return;
        }
        const Box box{{tile['X'], tile['X'] + tile.width},
                      {tile['Y'], tile['Y'] + tile.height},
                      Range::at(tile['Z']),
                      {0, 1},
                      Range::at(tile['T'])};
        for (const Axis axis : allAxes)
            bounds[axis] = tiles.empty() ? box[axis]
                                         : Range{std::min(bounds[axis].begin, box[axis].begin),
                                                 std::max(bounds[axis].end, box[axis].end)};
        channels[{tile['C'], tile['H']}];
        tiles.push_back(tile);
    }

    Size size(Index samples) const {
        return {bounds.x.size(), bounds.y.size(), bounds.z.size(), std::ssize(channels) * samples, bounds.t.size()};
    }

    std::vector<Subblock> tiles, reduced;
    Box bounds;
    /// By C, and by H, along which Airyscan stores its detector's elements: each one's number.
    std::map<std::pair<Index, Index>, Index> channels;
};

/// `scene` is what the XML says of it, if anything.
Series describeSeries(const SeriesKey& key, const SeriesKey& firstKey, const SeriesKey& lastKey, const Tag* scene) {
    Series series{fmt::format("Scene {}", key[0] + 1)};
    if (scene) {
        if (const std::string& name = (*scene)["Name"].text; !name.empty()) series.name = name;
        series.attributes.emplace_back("scene", series.name);
        if (const std::string& well = (*scene)["Shape/Name"].text; !well.empty())
            series.attributes.emplace_back("well", well);
        const std::string& centre = (*scene)["CenterPosition"].text;
        if (const size_t comma = centre.find(','); comma != std::string::npos)
            series.attributes.insert(series.attributes.end(),
                                     {{"stage_x", centre.substr(0, comma)}, {"stage_y", centre.substr(comma + 1)}});
    }
    for (size_t i = 1; i < seriesLetters.size(); ++i)
        if (key[i] != firstKey[i] || key[i] != lastKey[i])
            series.name += fmt::format(" {}{}", seriesLetters[i], key[i]);
    return series;
}

Channel channelOf(const Tag& metadata, Index number) {
    const auto described = metadata["Information/Image/Dimensions/Channels"].all("Channel");
    if (number < 0 || number >= std::ssize(described)) return {};
    const Tag& own = *described[number];
    std::string name = own["Name"].text, colour = own["Color"].text;
    for (const Tag* shown : metadata["DisplaySetting/Channels"].all("Channel"))
        if ((*shown)["Id"].text == own["Id"].text) {
            if (name.empty()) name = (*shown)["Name"].text;
            if ((*shown)["Color"]) colour = (*shown)["Color"].text;
        }
    unsigned argb = 0;
    if (colour.starts_with('#')) std::from_chars(colour.data() + 1, colour.data() + colour.size(), argb, 16);
    return {name, rampTo(int(argb >> 16 & 255), int(argb >> 8 & 255), int(argb & 255))};
}

void describeImage(const InputFile& file, const Tag& metadata, const Scene& scene, Index samples, Header& header) {
    ImageInfo& image = header.image;
    image.rgb = samples == 3 && image.size.c == 3;
    const bool hasElements =
        std::ranges::any_of(scene.channels, [](const auto& entry) { return entry.first.second != 0; });
    for (const auto& [c, element] : std::views::keys(scene.channels)) {
        Channel channel = channelOf(metadata, c);
        if (hasElements) channel.name += fmt::format(" H{}", element);
        if (samples == 1) image.channels.push_back(channel);
        for (const char* colour : {"red", "green", "blue"})
            if (samples == 3 && !image.rgb)
                image.channels.push_back({fmt::format("{} {}", channel.name, colour), rampNamed(colour)});
    }
    if (std::ranges::all_of(image.channels, [](const Channel& channel) { return channel == Channel{}; }))
        image.channels.clear();
    for (const Tag* distance : metadata["Scaling/Items"].all("Distance"))
        if (const size_t axis = std::string_view("XYZ").find((*distance)["Id"].text); axis < (image.size.z > 1 ? 3 : 2))
            setSpacing(file.path(), header, axis, 1e6 * (*distance)["Value"].number().value_or(0), "um");
    const std::vector<double> seconds = image.size.t > 1 ? cziTimesOf(file) : std::vector<double>();
    if (const Range t = scene.bounds.t; t.begin >= 0 && t.end <= std::ssize(seconds))
        setInterval(file.path(), std::span(seconds).subspan(t.begin, t.size()), header);
    else if (const auto step = metadata["Information/Image/Dimensions/T/Positions/Interval/Increment"].number();
             image.size.t > 1 && step > 0)
        image.calibration.frameSeconds = step;
    for (const char* part : {"Information", "Scaling"}) listTags(metadata[part], header);
}

/// Where tiles overlap, that of the higher M lies on top.
ReaderPointer levelOf(const InputFile& file, const Scene& scene, std::vector<Subblock> tiles, Index factor,
                      Header header, const ReaderPointer& coarser) {
    const Index samples = header.image.size.c / std::ssize(scene.channels);
    std::erase_if(tiles, [&](const Subblock& tile) {
        return !scene.channels.contains({tile['C'], tile['H']}) || !scene.bounds.z.contains(tile['Z']) ||
               !scene.bounds.t.contains(tile['T']);
    });
    if (tiles.empty()) return coarser;
    std::ranges::stable_sort(tiles, {}, [](const Subblock& tile) { return tile['M']; });
    std::vector<Block> blocks;
    for (const Subblock& tile : tiles) {
        const Index x = std::lround(double(tile['X'] - scene.bounds.x.begin) / double(factor)),
                    y = std::lround(double(tile['Y'] - scene.bounds.y.begin) / double(factor));
        const Index c = scene.channels.at({tile['C'], tile['H']}) * samples;
        blocks.push_back({{{x, x + tile.storedWidth},
                           {y, y + tile.storedHeight},
                           Range::at(tile['Z'] - scene.bounds.z.begin),
                           {c, c + samples},
                           Range::at(tile['T'] - scene.bounds.t.begin)},
                          tile.compression != 0});
    }
    const auto read = [file, tiles = std::move(tiles), blocks](size_t number, const View& part, Progress& progress) {
        readSubblock(file, tiles[number], blocks[number].box, part, progress);
    };
    return blockReader(file, std::move(header), std::move(blocks), read, coarser);
}

/// Each level is a half or a third of the one before. A tile's own ratio is off by the rounding of its size.
ReaderPointer pyramidOf(const InputFile& file, const Scene& scene, const Header& full) {
    std::map<Index, std::vector<Subblock>, std::greater<>> levels;
    for (const Subblock& tile : scene.reduced) {
        const double ratio = tile.shrinking(), stored = double(std::max(tile.storedWidth, tile.storedHeight));
        const auto nearest = [&](double base) { return std::pow(base, std::round(std::log(ratio) / std::log(base))); };
        const double factor = std::abs(nearest(2) - ratio) <= std::abs(nearest(3) - ratio) ? nearest(2) : nearest(3);
        if (factor >= 2 && std::abs(ratio / factor - 1) * stored <= 2) levels[Index(factor)].push_back(tile);
    }
    ReaderPointer coarser;
    for (const auto& [factor, tiles] : levels) {
        const Size& size = full.image.size;
        const Header header = levelHeader(full, {divideUp(size.x, factor), divideUp(size.y, factor), size.z});
        coarser = levelOf(file, scene, tiles, factor, header, coarser);
    }
    return coarser;
}

std::shared_ptr<const TileScan> tileScanOf(const InputFile& file, const Scene& scene, const ImageInfo& whole) {
    std::map<Index, Scene> byNumber;
    for (const Subblock& part : scene.tiles) byNumber[part['M']].add(part);
    if (byNumber.size() < 2) return nullptr;
    std::vector<Triple> corners;
    std::vector<Scene> tiles;
    for (Scene& tile : std::views::values(byNumber)) {
        corners.push_back({double(tile.bounds.x.begin - scene.bounds.x.begin),
                           double(tile.bounds.y.begin - scene.bounds.y.begin), 0});
        tile.channels = scene.channels;
        tile.bounds.z = scene.bounds.z;
        tile.bounds.t = scene.bounds.t;
        tiles.push_back(std::move(tile));
    }
    return std::make_shared<TileScan>(TileScan{corners, [file, whole, tiles = std::move(tiles)](size_t number) {
                                                   const Scene& tile = tiles[number];
                                                   Header header{.image = whole};
                                                   header.image.size.x = tile.bounds.x.size();
                                                   header.image.size.y = tile.bounds.y.size();
                                                   return levelOf(file, tile, tile.tiles, 1, header, nullptr);
                                               }});
}

ReaderPointer open(const InputFile& file, const OpenRequest& request, Progress& progress) {
    std::map<SeriesKey, Scene> scenes;
    for (const Subblock& tile : subblocksOf(file, progress)) {
        if (tile.shrinking() < 1) refuseMakersFormat(file, "Zeiss CZI (PALM)");
        scenes[{tile['S'], tile['V'], tile['R'], tile['I'], tile['B'], tile.pixelType}].add(tile);
    }
    std::erase_if(scenes, [](const auto& entry) { return entry.second.tiles.empty(); });
    if (scenes.empty()) refuseMakersFormat(file, "Zeiss CZI (reduced tiles only)");
    const std::string xml = cziXmlOf(file);
    const Tag document = xml.empty() ? Tag{} : tagsOfXml(file, xml), &metadata = document["Metadata"];

    std::map<Index, const Tag*> described;
    for (const Tag* scene : metadata["Information/Image/Dimensions/S/Scenes"].all("Scene"))
        described[(*scene)["Index"].integer(-1)] = scene;
    std::vector<Series> all;
    for (auto& [key, scene] : scenes) {
        all.push_back(describeSeries(key, scenes.begin()->first, scenes.rbegin()->first, described[key[0]]));
        all.back().size = scene.size(std::ssize(planeOf(file, int(key.back())).order));
        for (Index number = 0; Index& own : std::views::values(scene.channels)) own = number++;
    }
    Header header{.format = "Zeiss CZI", .series = chooseSeries(file.path(), std::move(all), request.series)};
    const auto& [key, scene] = *std::next(scenes.begin(), Index(header.series.chosen));
    const StoredPlane plane = planeOf(file, int(key.back()));
    header.image = {scene.size(std::ssize(plane.order)), plane.encoding.type()};
    file.checkedBytes(header.image.size, header.image.type);
    describeImage(file, metadata, scene, std::ssize(plane.order), header);
    const ReaderPointer coarser = pyramidOf(file, scene, header);
    header.tileScan = tileScanOf(file, scene, header.image);
    return levelOf(file, scene, scene.tiles, 1, header, coarser);
}

} // namespace

InputFormat cziInput() {
    return {{TR("io", "Zeiss CZI"), {".czi"}},
            [](const InputFile& file) { return file.start().starts_with("ZISRAWFILE"); },
            open};
}

} // namespace reticle::io
