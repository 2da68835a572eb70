// Olympus FluoView 1000: a file of settings and a TIFF for each plane, in a folder (OIF) or in one compound file (OIB).
#include <fmt/format.h>

#include <set>

#include "core/base/text.h"
#include "core/base/units.h"
#include "core/os/facts.h"
#include "core/os/listing.h"
#include "core/source/confinement.h"
#include "io/common/spacing.h"
#include "io/makers/compound_file.h"
#include "io/makers/cursor.h"
#include "io/makers/makers.h"
#include "io/makers/plane_list.h"
#include "io/makers/tag_tree.h"

namespace reticle::io {
namespace {

struct Members {
    Tag settings;
    std::vector<std::string> names;
    std::function<InputFile(const std::string& name)> open;
};

Tag settingsIn(const InputFile& file) {
    return tagsOfIni(Cursor(file).bytes(file.size()));
}

/// Some versions write `0,207.0` for 0.207.
double numberOf(const Tag& tag) {
    const std::string_view text = tag.text;
    return parseHeaderNumber(
               text.find(',') != std::string::npos && text.ends_with(".0") ? text.substr(0, text.size() - 2) : text)
        .value_or(0);
}

/// Its number among the axes, and its settings.
std::pair<int, Tag> axisOf(const Tag& settings, const std::string& code) {
    constexpr int mostAxes = 9;
    for (int number = 0; number < mostAxes; ++number)
        if (const Tag& axis = settings[fmt::format("Axis {} Parameters Common", number)]; axis["AxisCode"].text == code)
            return {number, axis};
    return {};
}

/// The planes by the letters in their names that are no axis of ours. A line scan's reference picture has an R.
std::map<std::map<char, Index>, PlaneList> imagesAmong(const std::vector<std::string>& names) {
    std::map<std::map<char, Index>, PlaneList> images;
    for (size_t source = 0; source < names.size(); ++source) {
        const std::string name = lowerCase(names[source]);
        if (!name.starts_with("s_") || !name.ends_with(".tif")) continue;
        auto numbers = numbersByLetter(replaced(name.substr(2, name.size() - 6), "-", ""));
        if (!numbers || numbers->empty()) continue;
        const auto take = [&](char letter) {
            return numbers->contains(letter) ? numbers->extract(letter).mapped() : 0;
        };
        const PlaneList::Plane plane{take('Z'), {take('C'), take('L')}, take('T'), source};
        if (numbers->contains('R')) (*numbers)['R'] = 1;
        images[*numbers].add(plane);
    }
    return images;
}

void describe(const InputFile& file, const Members& members, const PlaneList& list, Header& header) {
    const std::set names(members.names.begin(), members.names.end());
    const auto propertiesOf = [&](const PlaneList::Plane& plane) {
        const std::string &tiff = members.names[plane.source], name = tiff.substr(0, tiff.size() - 3) + "pty";
        return names.contains(name) ? settingsIn(members.open(name)) : Tag{};
    };
    const Tag &settings = members.settings, first = propertiesOf(list.planes().front());
    const Tag& scale = first["Image Parameters"] ? first["Image Parameters"] : settings["Reference Image Parameter"];
    for (size_t axis = 0; const std::string side : {"Width", "Height"})
        setSpacing(file.path(), header, axis++,
                   1e6 * numberOf(scale[side + "ConvertValue"]) * metresPer(scale[side + "Unit"].text).value_or(0),
                   "um");
    if (const Tag z = axisOf(settings, "Z").second; header.image.size.z > 1)
        setSpacing(file.path(), header, 2,
                   1e6 * std::abs(numberOf(z["Interval"])) * metresPer(z["PixUnit"].text).value_or(0), "um");

    const Tag spectrum = axisOf(settings, "L").second;
    for (const auto& [c, step] : list.channels()) {
        std::string name = settings[fmt::format("Channel {} Parameters/CH Name", c)].text;
        if (step > 0)
            name += fmt::format(
                " {:.0f} nm", numberOf(spectrum["StartPosition"]) + double(step - 1) * numberOf(spectrum["Interval"]));
        if (header.image.size.c == std::ssize(list.channels())) header.image.channels.push_back({name});
    }
    std::map<Index, double> times;
    const std::string time = fmt::format("Axis {} Parameters/AbsPositionValue", axisOf(settings, "T").first);
    for (const PlaneList::Plane& plane : list.planes())
        if (header.image.size.t > 1 && plane.z == list.planes().front().z && plane.c == list.planes().front().c)
            times[plane.t] = numberOf(propertiesOf(plane)[time]) / 1000;
    std::vector<double> seconds;
    for (const auto& entry : times) seconds.push_back(entry.second);
    setInterval(file.path(), seconds, header);
    listTags(settings, header);
}

ReaderPointer openMembers(const InputFile& file, const Members& members, Header header, const OpenRequest& request,
                          Progress& progress) {
    const auto images = imagesAmong(members.names);
    if (images.empty()) file.failDamaged(TR("io", "it holds no pixels"));
    const auto planeAt = [names = members.names, open = members.open](size_t source, Progress& own) {
        return tiffInput().open(open(names[source]), {}, own);
    };
    std::vector<Series> all;
    for (const auto& [letters, list] : images) {
        std::string name = "Image";
        for (const auto& [letter, number] : letters)
            name += letter == 'R' ? " reference" : fmt::format(" {}{}", letter, number);
        all.push_back({name, list.sizeFor(planeAt(list.planes().front().source, progress)->header().image.size)});
    }
    header.series = chooseSeries(file.path(), std::move(all), request.series);
    const PlaneList& list = std::next(images.begin(), Index(header.series.chosen))->second;
    const ImageInfo each = planeAt(list.planes().front().source, progress)->header().image;
    header.image = {list.sizeFor(each.size), each.type};
    describe(file, members, list, header);
    const std::vector<Block> blocks = list.blocksFor(each.size, true);
    return blockReader(file, header, blocks, [=](size_t number, const View& part, Progress& own) {
        readImage(file, *planeAt(list.planes()[number].source, own), blocks[number].box, part, own);
    });
}

ReaderPointer openOib(const InputFile& file, const OpenRequest& request, Progress& progress) {
    const auto compound = std::make_shared<CompoundFile>(file);
    const Tag info = settingsIn(compound->stream("OibInfo.txt"))["OibSaveInfo"];
    Members members{settingsIn(compound->stream(info["MainFileName"].text))};
    const auto streams = std::make_shared<std::map<std::string, std::string>>();
    for (const Tag& entry : info.children)
        if (entry.name.starts_with("Stream"))
            (*streams)[members.names.emplace_back(entry.text.substr(entry.text.find_last_of("/\\") + 1))] = entry.name;
    members.open = [=](const std::string& name) { return compound->stream(streams->at(name)); };
    return openMembers(file, members, {.format = "Olympus OIB"}, request, progress);
}

ReaderPointer openOif(const InputFile& file, const OpenRequest& request, Progress& progress) {
    const Confinement confinement(file.path(), request);
    const std::filesystem::path folder = confinement.pathOf(file.path().filename() += ".files");
    Members members{settingsIn(file)};
    for (const auto& path : listingOf(folder).files) members.names.push_back(path.filename());
    members.open = [=](const std::string& name) {
        confinement.require(folder / name);
        return InputFile(folder / name);
    };
    return openMembers(file, members, {.format = "Olympus OIF", .spansFiles = true, .namedFiles = {folder}}, request,
                       progress);
}

bool endsWith(const InputFile& file, std::string_view ending) {
    return endingOf(file.path()) == ending;
}

} // namespace

// Many other programs write compound files and settings too, so these two go by their names.
InputFormat oibInput() {
    return {{TR("io", "Olympus OIB"), {".oib"}},
            [](const InputFile& file) { return CompoundFile::isOne(file) && endsWith(file, ".oib"); },
            openOib};
}

InputFormat oifInput() {
    return {{TR("io", "Olympus OIF"), {".oif"}},
            [](const InputFile& file) { return endsWith(file, ".oif"); },
            openOif,
            false,
            [](const InputFile&) { return true; }};
}

} // namespace reticle::io
