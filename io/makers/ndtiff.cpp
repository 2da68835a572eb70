// Micro-Manager's NDTiff: TIFF files whose pages come in any order, and an index with the axes and the place of each.
#include <fmt/format.h>

#include "core/base/error.h"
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

namespace fs = std::filesystem;
constexpr std::string_view indexName = "NDTiff.index";
constexpr std::uint32_t tiffMark = 483729, summaryMark = 2355492;

struct Page {
    /// What Micro-Manager noted with it.
    Tag notes() const { return tagsOfJson(Cursor(*file, notesOffset).bytes(notesBytes)); }

    std::shared_ptr<const InputFile> file;
    std::uint32_t offset, width, height, type, compression, notesOffset, notesBytes;
};

struct Contents {
    std::vector<Page> pages;
    std::vector<std::string> channels;
    std::map<std::string, std::shared_ptr<const InputFile>> files;
    /// By their further axes, such as the position, in the order of the index.
    std::vector<std::pair<Attributes, PlaneList>> images;
};

Contents contentsOf(const InputFile& index, const Confinement& confinement, Progress& progress) {
    Contents contents;
    std::map<Attributes, size_t> numbers;
    Cursor cursor(index);
    // The index may end in zeros.
    for (Index length = 0; cursor.position < index.size() && (length = cursor.length(4)) > 0;) {
        progress.check();
        const Tag axes = tagsOfJson(cursor.bytes(length));
        const std::string name = cursor.bytes(cursor.length(4));
        auto& file = contents.files[name];
        if (!file) file = std::make_shared<InputFile>(confinement.pathOf(name));
        const auto fields = cursor.next<std::array<std::uint32_t, 8>>();
        const Index channel = std::ranges::find(contents.channels, axes["channel"].text) - contents.channels.begin();
        if (channel == std::ssize(contents.channels)) contents.channels.push_back(axes["channel"].text);
        Attributes others;
        for (const Tag& axis : axes.children)
            if (axis.name != "channel" && ((axis.name != "z" && axis.name != "time") || !parseInteger(axis.text)))
                others.emplace_back(axis.name, axis.text);
        std::ranges::sort(others);
        const auto [entry, isNew] = numbers.try_emplace(others, numbers.size());
        if (isNew) contents.images.emplace_back(others, PlaneList());
        contents.images[entry->second].second.add({axes["z"].integer(),
                                                   {parseInteger(axes["channel"].text).value_or(channel), channel},
                                                   axes["time"].integer(),
                                                   contents.pages.size()});
        contents.pages.push_back({file, fields[0], fields[1], fields[2], fields[3], fields[4], fields[5], fields[6]});
    }
    if (contents.pages.empty()) index.failDamaged(TR("io", "it holds no pixels"));
    return contents;
}

/// The types above 2 are of 10 to 14 bits, in 16.
StoredPlane planeOf(const Page& page) {
    if (page.type > 6 || page.compression != 0) refuseMakersFormat(*page.file, "Micro-Manager NDTiff (compressed)");
    const Encoding encoding = Encoding::of(page.type == 0 || page.type == 2 ? SampleType::UInt8 : SampleType::UInt16);
    return {encoding, page.offset, page.type == 2 ? std::vector{0, 1, 2} : std::vector{0}};
}

Size sizeOf(const Page& page) {
    return {page.width, page.height, 1, planeOf(page).samples};
}

/// It follows one or two numbers of the version.
Tag summaryOf(const InputFile& tiff) {
    Cursor cursor(tiff);
    if (cursor.at<std::uint32_t>(16) != summaryMark && cursor.next<std::uint32_t>() != summaryMark) return {};
    return tagsOfJson(cursor.bytes(cursor.length(4)));
}

void describe(const InputFile& file, const Contents& contents, const PlaneList& list, Header& header) {
    const PlaneList::Plane& first = list.planes().front();
    const Tag summary = summaryOf(*contents.pages[first.source].file);
    for (const size_t axis : {0, 1})
        setSpacing(file.path(), header, axis, summary["PixelSize_um"].number().value_or(0), "um");
    const auto notesAlong = [&](Index PlaneList::Plane::* along, Index PlaneList::Plane::* across, const char* key) {
        std::map<Index, double> sorted;
        for (const PlaneList::Plane& plane : list.planes())
            if (plane.c == first.c && plane.*across == first.*across)
                sorted[plane.*along] = contents.pages[plane.source].notes()[key].number().value_or(0);
        std::vector<double> values;
        for (const auto& entry : sorted) values.push_back(entry.second);
        return values;
    };
    if (header.image.size.z > 1) {
        std::vector<double> heights = notesAlong(&PlaneList::Plane::z, &PlaneList::Plane::t, "ZPosition_um_Intended");
        if (heights.front() > heights.back()) std::ranges::reverse(heights);
        const auto step = heights.front() < heights.back() ? evenStepOf(heights) : summary["z-step_um"].number();
        setSpacing(file.path(), header, 2, std::abs(step.value_or(0)), "um");
    }
    if (header.image.size.t > 1) {
        std::vector<double> seconds = notesAlong(&PlaneList::Plane::t, &PlaneList::Plane::z, "ElapsedTime-ms");
        for (double& time : seconds) time /= 1000;
        setInterval(file.path(), seconds, header);
    }
    for (const PlaneList::Channel& channel : list.channels())
        if (header.image.size.c == std::ssize(list.channels()) && contents.channels != std::vector{std::string()})
            header.image.channels.push_back({contents.channels[channel.second]});
    listTags(summary, header);
    listTags(contents.pages[first.source].notes(), header);
}

ReaderPointer open(const InputFile& file, const OpenRequest& request, Progress& progress) {
    const Confinement confinement(file.path(), request);
    const fs::path index = confinement.pathOf(indexName);
    if (std::error_code missing; !exists(index, missing))
        throw InputError(
            TR("io", "Cannot open %1: the file NDTiff.index beside it, which says what its pages are, is missing."),
            file.path());
    const Contents contents = contentsOf(InputFile(index), confinement, progress);
    std::vector<Series> all;
    for (const auto& [attributes, list] : contents.images) {
        std::string name;
        for (const auto& [axis, value] : attributes)
            name += fmt::format("{}{} {}", name.empty() ? "" : ", ", axis, value);
        all.push_back({name, list.sizeFor(sizeOf(contents.pages[list.planes().front().source])), attributes});
    }
    Header header{.format = "Micro-Manager NDTiff",
                  .series = chooseSeries(file.path(), std::move(all), request.series),
                  .spansFiles = true,
                  .namedFiles = {index}};
    for (const auto& entry : contents.files) header.namedFiles.push_back(entry.second->path());
    const PlaneList& list = contents.images[header.series.chosen].second;
    std::vector<Page> pages;
    for (const PlaneList::Plane& plane : list.planes()) {
        const Page& page = pages.emplace_back(contents.pages[plane.source]);
        if (sizeOf(page) != sizeOf(pages.front()) || planeOf(page).encoding != planeOf(pages.front()).encoding)
            file.failDamaged(TR("io", "its planes differ in size or type"));
        page.file->require(page.offset, file.checkedBytes(sizeOf(page), planeOf(page).encoding.type()));
    }
    const Size each = sizeOf(pages.front());
    header.image = {.size = list.sizeFor(each),
                    .type = planeOf(pages.front()).encoding.type(),
                    .rgb = each.c == 3 && list.channels().size() == 1};
    describe(file, contents, list, header);
    const std::vector<Block> blocks = list.blocksFor(each, false);
    return blockReader(file, header, blocks, [=](size_t number, const View& part, Progress& own) {
        readPlane(*pages[number].file, planeOf(pages[number]), blocks[number].box, part, own);
    });
}

bool recognises(const InputFile& file) {
    return file.path().filename() == indexName ||
           (file.start().starts_with("II*") && file.start().size() >= 12 && file.valueAt<std::uint32_t>(8) == tiffMark);
}

} // namespace

InputFormat ndTiffInput() {
    return {{TR("io", "Micro-Manager NDTiff"), {"ndtiff.index"}}, recognises, open, false, [](const InputFile&) {
                return true;
            }};
}

std::optional<fs::path> ndTiffIndexIn(const fs::path& folder) {
    std::error_code missing;
    for (const fs::path& index : {folder / indexName, folder / "Full resolution" / indexName})
        if (exists(index, missing)) return index;
    return std::nullopt;
}

} // namespace reticle::io
