// Imaris: an HDF5 with a volume for each level, time point and channel, and attributes that are spelt letter by letter.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <chrono>
#include <utility>

#include "core/base/text.h"
#include "core/base/units.h"
#include "io/common/spacing.h"
#include "io/makers/cursor.h"
#include "io/makers/hdf5_makers.h"
#include "io/makers/tag_tree.h"
#include "io/makers/volume_set.h"
#include "io/volumes/hdf5_data_set.h"

namespace reticle::io {
namespace {

/// Empty if there is no such group.
Tag attributesAt(const InputFile& file, hid_t root, const std::string& path) {
    Tag group{path.substr(path.rfind('/') + 1)};
    if (!hasObject(root, path)) return group;
    const Hdf5Handle object(file, H5Oopen(root, path.c_str(), H5P_DEFAULT));
    for (const std::string& name : attributeNamesOf(file, object))
        group.children.push_back({name, fmt::to_string(fmt::join(attributeOf(file, object, name), ""))});
    return group;
}

std::string groupOf(Index level, Index c, Index t) {
    return fmt::format("/DataSet/ResolutionLevel {}/TimePoint {}/Channel {}", level, t, c);
}

/// The data set is padded to whole chunks.
ReaderPointer croppedVolume(const InputFile& file, hid_t root, const std::string& group) {
    const auto lock = lockHdf5();
    const ReaderPointer padded = volumeAt(file, root, group + "/Data", false);
    if (!padded) return nullptr;
    Header header = padded->header();
    const Tag stated = attributesAt(file, root, group);
    for (const Axis axis : {Axis::X, Axis::Y, Axis::Z}) {
        Index& length = header.image.size[axis];
        const Index wanted = stated[fmt::format("ImageSize{}", "XYZ"[size_t(axis)])].integer(length);
        if (wanted < 1 || wanted > std::exchange(length, wanted)) failSenseless(file);
    }
    return withHeader(padded, header);
}

/// From `2026-12-31 23:59:59.999`, in seconds.
std::optional<double> timeOf(const std::string& text) {
    const std::string spaced = replaced(replaced(text, "-", " "), ":", " ");
    std::vector<double> parts;
    for (const std::string_view word : wordsOf(spaced)) parts.push_back(parseNumber(word).value_or(-1));
    if (parts.size() != 6 || std::ranges::min(parts) < 0 || std::ranges::max(parts) > 9999) return std::nullopt;
    using namespace std::chrono;
    const sys_days date = year(int(parts[0])) / month(unsigned(parts[1])) / day(unsigned(parts[2]));
    return 86400.0 * double(date.time_since_epoch().count()) + 3600 * parts[3] + 60 * parts[4] + parts[5];
}

void describe(const InputFile& file, hid_t root, Header& header) {
    const auto info = [&](const std::string& name) { return attributesAt(file, root, "/DataSetInfo/" + name); };
    Tag all{.children = {info("Image"), info("TimeInfo")}};
    const Size size = header.image.size;
    const std::string& unit = all["Image/Unit"].text;
    for (size_t axis = 0; axis < (size.z > 1 ? 3 : 2); ++axis) {
        const auto end = [&](const char* which) {
            return all[fmt::format("Image/Ext{}{}", which, axis)].number().value_or(0);
        };
        setSpacing(file.path(), header, axis, (end("Max") - end("Min")) / double(size[allAxes[axis]]),
                   unit.empty() ? "um" : canonicalUnit(unit));
    }
    std::vector<double> seconds;
    for (const Tag& entry : all["TimeInfo"].children)
        if (const auto number = entry.name.starts_with("TimePoint") ? parseInteger(entry.name.substr(9)) : std::nullopt;
            number > 0 && number <= size.t) {
            seconds.resize(size.t, NAN);
            seconds[*number - 1] = timeOf(entry.text).value_or(NAN);
        }
    if (std::ranges::all_of(seconds, [](double time) { return std::isfinite(time); }))
        setInterval(file.path(), seconds, header);
    for (Index c = 0; c < size.c; ++c) {
        const Tag& channel = all.children.emplace_back(info(fmt::format("Channel {}", c)));
        std::vector<int> colour;
        for (const std::string_view word : wordsOf(channel["Color"].text))
            colour.push_back(int(255 * std::clamp(parseNumber(word).value_or(0), 0.0, 1.0)));
        colour.resize(3);
        if (channel.children.empty()) continue;
        header.image.channels.resize(c + 1);
        header.image.channels[c] = {channel["Name"].text, rampTo(colour[0], colour[1], colour[2])};
    }
    listTags(all, header);
}

} // namespace

bool isImaris(hid_t root) {
    return hasObject(root, groupOf(0, 0, 0));
}

ReaderPointer openImaris(const InputFile& file, const Hdf5Root& root, Header header, Progress& progress) {
    header.format = "Imaris";
    Size& size = header.image.size;
    while (hasObject(*root, groupOf(0, size.c, 0))) ++size.c;
    while (hasObject(*root, groupOf(0, 0, size.t))) ++size.t;
    const auto volume = [=](Index level, Index c, Index t) { return croppedVolume(file, *root, groupOf(level, c, t)); };
    return volumeSetReader(file, header, volume, [&](Header& sized) { describe(file, *root, sized); }, progress);
}

} // namespace reticle::io
