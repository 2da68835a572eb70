// BigDataViewer: XML that lists the views and time points, whose volumes lie in an HDF5 or an N5 beside it.
#include <fmt/format.h>

#include <ranges>

#include "core/base/text.h"
#include "core/base/units.h"
#include "core/source/confinement.h"
#include "io/common/spacing.h"
#include "io/common/unread_formats.h"
#include "io/makers/cursor.h"
#include "io/makers/makers.h"
#include "io/makers/tag_tree.h"
#include "io/makers/volume_set.h"
#include "io/plugin_formats.h"

namespace reticle::io {
namespace {

/// They are given as a range, or as a pattern such as `0-100:5,120`.
std::vector<Index> timePointsOf(const InputFile& file, const Tag& times) {
    const std::string pattern =
        times["type"].text == "range" ? times["first"].text + "-" + times["last"].text : times["integerpattern"].text;
    std::vector<Index> all;
    for (const Tag* id : times.all("id")) all.push_back(id->integer());
    for (const std::string_view part : split(pattern, ',')) {
        const std::string spaced = replaced(replaced(std::string(part), "-", " "), ":", " ");
        std::vector<Index> numbers;
        for (const std::string_view word : wordsOf(spaced)) numbers.push_back(parseInteger(word).value_or(-1));
        if (numbers.empty() || std::ranges::min(numbers) < 0) failSenseless(file);
        const Index last = numbers[numbers.size() > 1 ? 1 : 0],
                    step = std::max<Index>(numbers.size() > 2 ? numbers[2] : 1, 1);
        for (Index t = numbers[0]; t <= last; t += step)
            if (all.push_back(t); all.size() > 1 << 20) failSenseless(file);
    }
    if (all.empty()) failSenseless(file);
    return all;
}

/// The name that the XML gives to a setup's value of an attribute, such as its channel.
std::string nameOf(const Tag& setups, const Tag& attribute) {
    for (const Tag* list : setups.all("Attributes"))
        for (const Tag& entry : list->children)
            if ((*list)["name"].text == attribute.name && entry["id"].text == attribute.text && entry["name"])
                return entry["name"].text;
    return attribute.text;
}

/// Setups that differ only in their channel are one image.
struct Image {
    Attributes attributes;
    std::vector<const Tag*> setups;
};

std::vector<Image> imagesOf(const Tag& setups) {
    std::vector<Image> images;
    for (const Tag* setup : setups.all("ViewSetup")) {
        Attributes own;
        for (const Tag& attribute : (*setup)["attributes"].children)
            if (attribute.name != "channel") own.emplace_back(attribute.name, nameOf(setups, attribute));
        const auto suits = [&](const Image& image) {
            const auto isTaken = [&](const Tag* other) {
                return (*other)["attributes/channel"].text == (*setup)["attributes/channel"].text;
            };
            const Tag& first = *image.setups.front();
            return image.attributes == own && first["size"].text == (*setup)["size"].text &&
                   first["voxelSize/size"].text == (*setup)["voxelSize/size"].text &&
                   std::ranges::none_of(image.setups, isTaken);
        };
        const auto found = std::ranges::find_if(images, suits);
        (found != images.end() ? *found : images.emplace_back(Image{own})).setups.push_back(setup);
    }
    return images;
}

ReaderPointer open(const InputFile& file, const OpenRequest& request, Progress& progress) {
    const Tag root = tagsOfXml(file, Cursor(file).bytes(file.size())), &sequence = root["SequenceDescription"];
    const Tag &loader = sequence["ImageLoader"], &setups = sequence["ViewSetups"];
    const bool isN5 = loader["format"].text == "bdv.n5";
    if (!isN5 && loader["format"].text != "bdv.hdf5") refuseMakersFormat(file, "BigDataViewer (neither HDF5 nor N5)");
    const auto container =
        Confinement(file.path(), request)
            .pathOf(std::filesystem::path(root["BasePath"].text) / loader[isN5 ? "n5" : "hdf5"].text);
    const std::vector<Index> times = timePointsOf(file, sequence["Timepoints"]);
    const std::vector<Image> images = imagesOf(setups);
    std::vector<Series> all;
    for (const Image& image : images) {
        const Tag& first = *image.setups.front();
        all.push_back({first["name"] ? first["name"].text : "Setup " + first["id"].text, {}, image.attributes});
    }
    if (all.empty()) file.failDamaged(TR("io", "it holds no pixels"));
    Header header{.format = "BigDataViewer",
                  .series = chooseSeries(file.path(), std::move(all), request.series),
                  .spansFiles = true,
                  .namedFiles = {container}};
    const Image& image = images[header.series.chosen];
    header.image.size = {.c = std::ssize(image.setups), .t = std::ssize(times)};
    std::vector<Index> ids;
    for (const Tag* setup : image.setups) {
        ids.push_back((*setup)["id"].integer());
        if (image.setups.size() > 1) header.image.channels.push_back({nameOf(setups, (*setup)["attributes/channel"])});
    }
    const Tag& voxel = (*image.setups.front())["voxelSize"];
    const std::vector<std::string_view> steps = wordsOf(voxel["size"].text);
    for (size_t axis = 0; axis < 3 && steps.size() == 3 && metresPer(voxel["unit"].text); ++axis)
        setSpacing(file.path(), header, axis, parseNumber(steps[axis]).value_or(0), canonicalUnit(voxel["unit"].text));
    listTags(sequence, header);

    const OpenArray arrays = isN5 ? n5Arrays(container, file, request)
                                  : plugin<Hdf5Plugin>().bigDataViewerArrays(InputFile(container), request, progress);
    const auto volumeAt = [=](Index level, Index c, Index t) {
        return arrays(isN5 ? fmt::format("setup{}/timepoint{}/s{}", ids[c], times[t], level)
                           : fmt::format("/t{:05}/s{:02}/{}/cells", times[t], ids[c], level));
    };
    return volumeSetReader(file, header, volumeAt, [](Header&) {}, progress);
}

bool recognises(const InputFile& file) {
    const std::string_view start = file.start().substr(0, 256);
    return start.find('<') < 4 && start.find("<SpimData") != std::string_view::npos;
}

} // namespace

InputFormat bigDataViewerInput() {
    return {{TR("io", "BigDataViewer"), {".xml"}}, recognises, open, false, [](const InputFile&) { return true; }};
}

} // namespace reticle::io
