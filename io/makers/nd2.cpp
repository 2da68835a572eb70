// Nikon ND2: named chunks, of which each frame is one, and a tree of loops that says in what order they were taken.
#include <fmt/format.h>

#include <map>

#include "io/common/compression.h"
#include "io/common/spacing.h"
#include "io/common/unread_formats.h"
#include "io/makers/blocks.h"
#include "io/makers/cursor.h"
#include "io/makers/makers.h"
#include "io/makers/nd2_tags.h"

namespace reticle::io {
namespace {

constexpr std::string_view chunkMark = "\xDA\xCE\xBE\x0A", mapEnd = "ND2 CHUNK MAP SIGNATURE 0000001!";
constexpr Index stampBytes = 8;

Range contentAt(const InputFile& file, Index position) {
    Cursor cursor(file, position);
    if (cursor.bytes(4) != chunkMark) failSenseless(file);
    const Index name = cursor.length(4), bytes = cursor.length(8);
    file.require(cursor.position + name, bytes);
    return {cursor.position + name, cursor.position + name + bytes};
}

class Chunks {
public:
    explicit Chunks(const InputFile& file) : file_(file) {
        Cursor cursor(file, file.size() - 40);
        if (cursor.bytes(32) != mapEnd) file.failCut();
        const Range map = contentAt(file, cursor.length(8));
        cursor.position = map.begin;
        const std::string entries = cursor.bytes(map.size());
        for (size_t first = 0, mark = entries.find('!'); mark != std::string::npos; mark = entries.find('!', first)) {
            const std::string name = entries.substr(first, mark + 1 - first);
            if (name == mapEnd) break;
            cursor.position = map.begin + Index(mark) + 1;
            positions_[name] = cursor.length(8);
            first = mark + 17;
        }
    }

    std::optional<Index> frame(Index number) const {
        const auto found = positions_.find(fmt::format("ImageDataSeq|{}!", number));
        return found == positions_.end() ? std::nullopt : std::optional(found->second);
    }

    /// Version 3 adds LV to the name.
    Tag tags(const std::string& name, const std::string& ending = "!") const {
        for (const char* version : {"LV", ""})
            if (const auto found = positions_.find(std::string(name).append(version).append(ending));
                found != positions_.end())
                return nd2TagsOf(gathered(file_, {contentAt(file_, found->second)}));
        return {};
    }

private:
    const InputFile& file_;
    std::map<std::string, Index> positions_;
};

enum Loop { Time = 1, Positions = 2, Stack = 4, Spectrum = 6, TimePhases = 8 };

/// The experiment's loops.
struct Loops {
    Loops(const InputFile& file, const Tag& experiment) {
        std::vector<std::pair<Index, Index>> nested;
        for (const Tag* loop = &experiment; loop;) {
            const Index kind = (*loop)["eType"].integer(), count = countOf(*loop);
            if (kind == 0 || (count <= 0 && kind != Spectrum)) break;
            if (kind != Time && kind != Positions && kind != Stack && kind != Spectrum && kind != TimePhases)
                refuseMakersFormat(file, "Nikon ND2 (custom loop)");
            // The channels of a spectrum lie within each frame.
            if (kind != Spectrum) nested.emplace_back(kind == TimePhases ? Index(Time) : kind, count);
            // The phases of a time loop may each have loops of their own, and then all must have the same frames.
            if (const Tag& inner = parametersOf(*loop)["pSubLoops"].find("SLxExperiment");
                inner && (*loop)["ppNextLevelEx"].children.empty()) {
                loop = &inner;
                continue;
            }
            const std::vector<Tag>& next = (*loop)["ppNextLevelEx"].children;
            const auto countOfKind = [&](const Tag& other) {
                return other["eType"].text == next.front()["eType"].text ? countOf(other) : 0;
            };
            loop = next.empty() ? nullptr : &*std::ranges::max_element(next, {}, countOfKind);
        }
        for (Index frames = 1; !nested.empty(); nested.pop_back()) {
            const auto [kind, count] = nested.back();
            if (!strides.try_emplace(kind, frames).second) refuseMakersFormat(file, "Nikon ND2 (custom loop)");
            requireFewBlocks(file, double(frames) * double(count));
            frames *= counts[kind] = count;
        }
    }

    /// Those that are switched off were never visited.
    static std::vector<const Tag*> visited(const Tag& items, const Tag& valid) {
        std::vector<const Tag*> kept;
        for (size_t i = 0; i < items.children.size(); ++i)
            if (i >= valid.children.size() || valid.children[i].integer() != 0) kept.push_back(&items.children[i]);
        return kept;
    }

    static const Tag& parametersOf(const Tag& loop) {
        const Tag& all = loop["uLoopPars"];
        return all.children.size() == 1 && !all.children.front().children.empty() ? all.children.front() : all;
    }

    Index countOf(const Tag& loop) {
        const Tag& parameters = parametersOf(loop);
        const Index kind = loop["eType"].integer(), count = parameters["uiCount"].integer();
        if (kind == Stack) {
            const double span = parameters["dZHigh"].number().value_or(0) - parameters["dZLow"].number().value_or(0);
            zStep = std::abs(parameters["dZStep"].number().value_or(0));
            if (zStep == 0 && count > 1) zStep = std::abs(span) / double(count - 1);
        }
        if (kind == Positions && (parameters["Points"] || parameters["dPosX"])) {
            points = visited(parameters[parameters["Points"] ? "Points" : "dPosX"], loop["pItemValid"]);
            return std::ssize(points);
        }
        if (kind != TimePhases) return count;
        Index sum = 0;
        for (const Tag* phase : visited(parameters["pPeriod"], parameters["pPeriodValid"]))
            sum += std::clamp<Index>((*phase)["uiCount"].integer(), 0, mostBlocks + 1);
        return sum;
    }

    Index frameAt(Index position, Index z, Index t) {
        return position * strides[Positions] + z * strides[Stack] + t * strides[Time];
    }

    std::map<Index, Index> counts{{Time, 1}, {Positions, 1}, {Stack, 1}}, strides;
    std::vector<const Tag*> points;
    double zStep = 0;
};

std::vector<Series> seriesOf(const InputFile& file, Loops& loops, const Size& size) {
    std::vector<Series> all;
    if (loops.counts[Positions] > 1 << 20) failSenseless(file);
    for (Index number = 0; number < loops.counts[Positions]; ++number) {
        Series& series = all.emplace_back(Series{fmt::format("Position {}", number + 1), size});
        if (number >= std::ssize(loops.points)) continue;
        const Tag& point = *loops.points[number];
        if (const std::string& name = point["dPosName"].text; !name.empty()) series.name = name;
        series.attributes = {{"position", series.name}};
        if (point["dPosX"])
            series.attributes.insert(series.attributes.end(),
                                     {{"stage_x", point["dPosX"].text}, {"stage_y", point["dPosY"].text}});
    }
    return all;
}

/// A colour camera's three samples are blue, green and red.
void describeChannels(const Tag& picture, StoredPlane& plane, ImageInfo& image) {
    const Tag &planes = picture["sPicturePlanes"], &listed = planes[planes["sPlaneNew"] ? "sPlaneNew" : "sPlane"];
    std::vector<int> order;
    std::vector<Channel> channels;
    for (size_t number = 0; number < listed.children.size() && std::ssize(order) < plane.samples; ++number) {
        const Tag& own = listed[fmt::format("a{}", number)];
        const std::string& name = own[own["sDescription"].text.empty() ? "sOpticalConfigName" : "sDescription"].text;
        const auto first = int(order.size()), colour = int(own["uiColor"].integer() & 0xFFFFFF);
        if (own["uiCompCount"].integer() != 3) {
            order.push_back(first);
            channels.push_back({name, rampTo(colour & 255, colour >> 8 & 255, colour >> 16)});
            continue;
        }
        order.insert(order.end(), {first + 2, first + 1, first});
        for (const char* primary : {"red", "green", "blue"})
            channels.push_back({fmt::format("{} {}", name, primary), rampNamed(primary)});
    }
    if (std::ssize(order) != plane.samples) return;
    plane.order = order;
    image.rgb = order == std::vector{2, 1, 0};
    if (!image.rgb) image.channels = channels;
}

StoredPlane planeOf(const InputFile& file, const Tag& attributes, const Size& size) {
    const Index bits = attributes["uiBpcInMemory"].integer();
    const bool isFloat = bits == 32 && attributes["ePixelType"].integer(2) == 2;
    if (bits != 8 && bits != 16 && bits != 32)
        file.failUnsupported(TR("io", "complex samples, or samples of this width"));
    StoredPlane plane{{isFloat ? Encoding::Number::Float : Encoding::Number::Unsigned, int(bits)},
                      0,
                      {},
                      int(size.c),
                      attributes["uiWidthBytes"].integer()};
    file.checkedBytes(size, plane.encoding.type());
    for (int c = 0; c < size.c; ++c) plane.order.push_back(c);
    if (const Index dense = size.x * size.c * bits / 8; plane.rowBytes < dense || plane.rowBytes > 2 * dense + 4096)
        failSenseless(file);
    return plane;
}

ReaderPointer open(const InputFile& file, const OpenRequest& request, Progress& progress) {
    const Chunks chunks(file);
    const Tag attributes = chunks.tags("ImageAttributes"), experiment = chunks.tags("ImageMetadata"),
              picture = chunks.tags("ImageMetadataSeq", "|0!");
    const Index compression = attributes["eCompression"].integer(2);
    if (compression != 0 && compression != 2) refuseMakersFormat(file, "Nikon ND2 (lossy)");
    Loops loops(file, experiment);
    const Size size{attributes["uiWidth"].integer(), attributes["uiHeight"].integer(), loops.counts[Stack],
                    attributes["uiComp"].integer(), loops.counts[Time]};
    StoredPlane plane = planeOf(file, attributes, size);
    Header header{.image = {size, plane.encoding.type()},
                  .format = "Nikon ND2",
                  .series = chooseSeries(file.path(), seriesOf(file, loops, size), request.series)};
    describeChannels(picture, plane, header.image);
    for (size_t axis = 0; axis < 2 && picture["bCalibrated"].integer(1) != 0; ++axis)
        setSpacing(file.path(), header, axis, picture["dCalibration"].number().value_or(0), "um");
    if (size.z > 1) setSpacing(file.path(), header, 2, loops.zStep, "um");
    for (const Tag& tree : {chunks.tags("ImageTextInfo"), attributes, picture}) listTags(tree, header);

    std::vector<Block> blocks;
    std::vector<Index> positions;
    std::vector<double> seconds;
    for (Index t = 0; t < size.t; ++t)
        for (Index z = 0; z < size.z; ++z) {
            progress.check();
            const auto position = chunks.frame(loops.frameAt(Index(header.series.chosen), z, t));
            if (!position) continue;
            blocks.push_back({{{0, size.x}, {0, size.y}, Range::at(z), {0, size.c}, Range::at(t)}, compression == 0});
            positions.push_back(*position);
            if (z == 0 && size.t > 1) seconds.push_back(file.valueAt<double>(contentAt(file, *position).begin) / 1000);
        }
    setInterval(file.path(), seconds, header);
    // One more may have been begun at the end. With many more, the loops are not what they seem.
    const Index described = loops.counts[Positions] * size.z * size.t, taken = attributes["uiSequenceCount"].integer();
    if (taken - described > described / size.t || (taken > described && size.t == 1))
        refuseMakersFormat(file, "Nikon ND2 (custom loop)");
    header.partial = taken > described;
    if (header.partial)
        header.warnings.emplace_back(
            TR("io", "%1 holds frames that its experiment does not describe. They are left out."), file.path());
    return blockReader(file, header, blocks, [=](size_t number, const View& part, Progress& progress) {
        Range content = contentAt(file, positions[number]);
        content.begin = std::min(content.begin + stampBytes, content.end);
        const InputFile stored = gathered(file, {content});
        const Tile rows =
            compression == 0 ? hostTile({{0, size.y * plane.rowBytes}, {0, 1}}, SampleType::UInt8) : Tile{};
        if (rows.data) unpack(file, Compression::Deflate, stored.wholeContent(), {rows.data, size_t(rows.bytes())});
        readPlane(rows.data ? InputFile(file.path(), rows) : stored, plane, blocks[number].box, part, progress);
    });
}

} // namespace

InputFormat nd2Input() {
    return {{TR("io", "Nikon ND2"), {".nd2"}},
            [](const InputFile& file) { return file.start().starts_with(chunkMark); },
            open};
}

} // namespace reticle::io
