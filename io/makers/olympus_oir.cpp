// Olympus OIR: blocks of XML, and planes in named chunks. A long one goes on in NAME_00001 and further files.
#include <fmt/format.h>

#include "core/base/text.h"
#include "core/source/confinement.h"
#include "io/common/spacing.h"
#include "io/common/unread_formats.h"
#include "io/makers/cursor.h"
#include "io/makers/makers.h"
#include "io/makers/plane_list.h"
#include "io/makers/tag_tree.h"

namespace reticle::io {
namespace {

enum Kind { Documents = 0, FrameProperties = 1, ChunkName = 3, Pixels = 4 };

struct StoredChunks {
    size_t file = 0;
    std::map<Index, Range> byOffset; ///< By where each lies in the plane.
};

struct Contents {
    std::vector<InputFile> files;
    /// By the part of their names that gives their place, and by their channel's id.
    std::map<std::pair<std::string, std::string>, StoredChunks> planes;
    Tag image, frame;
    std::map<Index, double> seconds; ///< By the number of the time point.
    bool hasReference = false;
};

/// Each document follows its length.
Tag documentIn(const InputFile& file, std::string_view block, std::string_view root) {
    for (size_t first = block.find("<?xml", 4); first != std::string_view::npos;
         first = block.find("<?xml", first + 1)) {
        std::uint32_t length = 0;
        std::ranges::copy(block.substr(first - 4, 4), reinterpret_cast<char*>(&length));
        if (const std::string_view xml = block.substr(first, length);
            xml.substr(0, 200).find(root) != std::string_view::npos)
            return tagsOfXml(file, xml);
    }
    return {};
}

void addFrame(const Tag& frame, Contents& contents) {
    if (!contents.frame) contents.frame = frame;
    const std::string& name = frame["name"].text;
    auto numbers = numbersByLetter(name.substr(0, name.find('_')));
    for (const Tag* axis : frame.all("axisValue"))
        if (numbers && (*axis)["axisType"].text == "TIMELAPSE")
            contents.seconds.try_emplace((*numbers)['T'], (*axis)["position"].number().value_or(0) / 1000);
}

void addFile(const InputFile& file, Contents& contents, Progress& progress) {
    Cursor cursor(file, 32);
    cursor.length(8);
    const Index end = cursor.length(8);
    std::string name;
    Index offset = 0;
    for (cursor.position = 96; cursor.position < end;) {
        progress.check();
        const Index bytes = cursor.length(4), kind = cursor.next<std::uint32_t>(), first = cursor.position;
        if (kind == Documents)
            if (Tag image = documentIn(file, cursor.bytes(bytes), ":imageProperties"))
                contents.image = std::move(image);
        if (kind == FrameProperties) addFrame(documentIn(file, cursor.bytes(bytes), ":frameProperties"), contents);
        if (kind == ChunkName) {
            offset = cursor.next<std::uint32_t>();
            cursor.skip(4);
            name = cursor.bytes(cursor.length(4));
        }
        if (kind == Pixels && name.starts_with("REF_")) {
            contents.hasReference = true;
        } else if (kind == Pixels) {
            const std::vector<std::string_view> words = split(name, '_');
            if (words.size() < 2) failSenseless(file);
            StoredChunks& plane =
                contents.planes[{name.substr(0, name.find('_')), std::string(words[words.size() - 2])}];
            if (!plane.byOffset.empty() && plane.file != contents.files.size())
                refuseMakersFormat(file, "Olympus OIR (a plane in two files)");
            plane.file = contents.files.size();
            plane.byOffset[offset] = {first, first + bytes};
        }
        cursor.position = first;
        cursor.skip(bytes);
    }
    contents.files.push_back(file);
}

void addChannels(const Tag& tag, std::vector<const Tag*>& channels) {
    const auto isSame = [&](const Tag* known) { return (*known)["id"].text == tag["id"].text; };
    if (tag.name == "channel" && tag["id"] && std::ranges::none_of(channels, isSame)) channels.push_back(&tag);
    for (const Tag& child : tag.children) addChannels(child, channels);
}

/// As it was acquired or, failing that, as it was set.
const Tag& axisOf(const Tag& tag, std::string_view name) {
    for (const Tag* axis : tag["imageInfo"].all("axis"))
        if ((*axis)["axis"].text == name) return *axis;
    for (const Tag& child : tag.children) {
        const bool isIt =
            child["axis"].text == name && child["enable"].text == "true" && child["paramEnable"].text != "false";
        if (const Tag& found = isIt ? child : axisOf(child, name)) return found;
    }
    return tag["axis/none"];
}

void describe(const InputFile& file, const Contents& contents, Header& header) {
    const Tag &image = contents.image, &unit = image.find("pixelUnit");
    for (size_t axis = 0; const char* letter : {"x", "y"}) {
        const std::string& name = unit[letter].text;
        const double factor = name == "NANO_METER" ? 1e-3 : name == "MICRO_METER" || name.empty() ? 1 : 0;
        setSpacing(file.path(), header, axis++, factor * image.find("length")[letter].number().value_or(0), "um");
    }
    if (header.image.size.z > 1)
        setSpacing(file.path(), header, 2, std::abs(axisOf(image, "ZSTACK")["step"].number().value_or(0)), "um");
    std::vector<double> seconds;
    for (const auto& entry : contents.seconds) seconds.push_back(entry.second);
    setInterval(file.path(), seconds, header);
    header.partial = contents.hasReference;
    listTags(image, header);
}

/// The plane's chunks in order, if they leave no gap.
std::optional<std::vector<Range>> partsOf(const StoredChunks& plane, Index bytes) {
    std::vector<Range> parts;
    Index known = 0;
    for (const auto& [offset, range] : plane.byOffset)
        if (offset == known) known += parts.emplace_back(range).size();
    return known >= bytes ? std::optional(parts) : std::nullopt;
}

ReaderPointer open(const InputFile& file, const OpenRequest& request, Progress& progress) {
    Contents contents;
    Header header{.format = "Olympus OIR"};
    addFile(file, contents, progress);
    const Confinement confinement(file.path(), request);
    for (std::error_code missing;;) {
        const auto path =
            confinement.pathOf(fmt::format("{}_{:05}", file.path().stem().string(), contents.files.size()));
        if (!exists(path, missing)) break;
        addFile(InputFile(path), contents, progress);
        header.namedFiles.push_back(path);
        header.spansFiles = true;
    }
    const Tag& shape = contents.frame.find("imageDefinition");
    const Index depth = shape["depth"].integer();
    if ((depth != 1 && depth != 2 && depth != 4) || !contents.image || contents.planes.empty())
        refuseMakersFormat(file, "Olympus OIR (no frames of a scan)");
    const Size each{shape["width"].integer(), shape["height"].integer()};
    const StoredPlane stored{{depth == 4 ? Encoding::Number::Float : Encoding::Number::Unsigned, int(8 * depth)}};
    const Index bytes = file.checkedBytes(each, stored.encoding.type());

    std::vector<const Tag*> channels;
    addChannels(contents.image, channels);
    std::ranges::stable_sort(channels, {}, [](const Tag* channel) { return (*channel)["order"].integer(); });
    PlaneList list;
    std::vector<InputFile> planes;
    for (const auto& [name, chunks] : contents.planes) {
        auto numbers = numbersByLetter(name.first);
        const Index c =
            std::ranges::find(channels, name.second, [](const Tag* channel) { return (*channel)["id"].text; }) -
            channels.begin();
        if (!numbers || c == std::ssize(channels)) failSenseless(file);
        const PlaneList::Plane plane{(*numbers)['Z'], {c, (*numbers)['L']}, (*numbers)['T'], planes.size()};
        const auto parts = partsOf(chunks, bytes);
        // An acquisition that was stopped ends within a plane.
        if (!parts) continue;
        if (planes.emplace_back(gathered(contents.files[chunks.file], *parts)).size() > bytes || numbers->size() > 3)
            refuseMakersFormat(file, "Olympus OIR (line scan, or further axes)");
        list.add(plane);
    }
    header.image = {list.sizeFor(each), stored.encoding.type()};
    const Tag& spectrum = axisOf(contents.image, "LAMBDA");
    for (const auto& [c, step] : list.channels()) {
        const double wavelength =
            spectrum["startPosition"].number().value_or(0) + double(step - 1) * spectrum["step"].number().value_or(0);
        header.image.channels.push_back(
            {(*channels[c])["name"].text + (step > 0 ? fmt::format(" {:.0f} nm", wavelength) : "")});
    }
    describe(file, contents, header);
    if (axisOf(contents.image, "ZSTACK")["maxSize"].integer() > header.image.size.z ||
        axisOf(contents.image, "TIMELAPSE")["maxSize"].integer() > header.image.size.t)
        header.warnings.emplace_back(
            TR("io", "%1 has fewer planes than were planned. A file that continues it may be missing."), file.path());
    const std::vector<Block> blocks = list.blocksFor(each, false);
    return blockReader(file, header, blocks, [=](size_t number, const View& part, Progress& own) {
        readPlane(planes[number], stored, blocks[number].box, part, own);
    });
}

} // namespace

InputFormat oirInput() {
    return {{TR("io", "Olympus OIR"), {".oir"}},
            [](const InputFile& file) { return file.start().starts_with("OLYMPUSRAWFORMAT"); },
            open,
            false,
            [](const InputFile&) { return true; }};
}

} // namespace reticle::io
