#include "io/common/notes.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>
#include <utility>

#include "core/base/text.h"
#include "core/base/units.h"
#include "core/image/legend_json.h"
#include "io/common/spacing.h"

namespace reticle::io {
namespace {

using Json = nlohmann::json;

constexpr std::array<std::string_view, 4> contentNames{"intensity", "picture", "mask", "labels"};

constexpr std::string_view shortMark = "Reticle:", filtersMark = " by=";
constexpr std::array<std::string_view, 3> unknownSpacings{"no-x", "no-y", "no-z"};

/// Those that lead to the output of a graph that Reticle has written, in order.
std::vector<std::string> filtersIn(const std::string& text) {
    const auto graph = nlohmann::json::parse(text, nullptr, false);
    if (!graph.contains("nodes") || !graph.contains("output")) return {};
    std::set<nlohmann::json> used{graph["output"]};
    std::vector<std::string> filters;
    for (auto node = graph["nodes"].rbegin(); node != graph["nodes"].rend(); ++node) {
        if (!used.contains(node->at("name"))) continue;
        const bool bypassed = node->at("bypassed");
        for (const auto& input : node->at("inputs"))
            if (!bypassed || input == node->at("inputs").front()) used.insert(input);
        if (!bypassed) filters.insert(filters.begin(), node->at("filter"));
    }
    return filters;
}

Json shapeOf(const ImageInfo& image) {
    return {image.size.x, image.size.y, image.size.z, image.size.c, image.size.t, nameOf(image.type)};
}

Json nullable(const std::optional<double>& value) {
    return value ? Json(*value) : Json();
}

std::optional<double> positive(const Json& value) {
    return value.is_null() || value.get<double>() <= 0 ? std::nullopt : std::optional(value.get<double>());
}

/// Labels whose names are damaged are still labels.
std::optional<Legend> legendIn(const Json& list) try {
    const auto isFlat = [](const Json& entry) { return std::ranges::none_of(entry, &Json::is_structured); };
    return std::ranges::all_of(list, isFlat) ? std::optional(readLegend(list)) : std::nullopt;
} catch (const UsageError&) {
    return std::nullopt;
}

Calibration calibrationIn(const Json& notes) {
    const Json& spacing = notes.at("spacing");
    Calibration calibration{{positive(spacing.at(0)), positive(spacing.at(1)), positive(spacing.at(2))},
                            notes.at("unit").get<std::string>(),
                            positive(notes.at("frameSeconds"))};
    // "axes" are directions in a patient.
    const auto directions = notes.value("axes", notes.value("directions", unitAxes));
    if (orientationAlong(directions)) calibration.directions = directions;
    if (notes.contains("axes"))
        calibration.patient = Space(std::clamp(notes.value("space", 0), 0, int(Space::Template)));
    for (size_t axis = 0; axis < 3 && notes.contains("pitch"); ++axis)
        calibration.pitch[axis] = positive(notes["pitch"].at(axis)).value_or(1);
    calibration.origin = notes.value("origin", Triple{});
    // The first release knew only of rows that run upwards.
    calibration.turn = Turn::ofTag(notes.value("turn", notes.value("yUp", false) ? 4 : 1));

    return calibration;
}

} // namespace

Json notesOf(const ImageInfo& image) {
    const Calibration& calibration = image.calibration;
    Json notes{{"reticle", notesVersion},
               {"shape", shapeOf(image)},
               {"content", contentNames[size_t(image.content)]},
               {"rgb", image.rgb},
               {"alpha", image.alpha},
               {"indexed", image.indexed},
               {"unit", calibration.unit},
               {"origin", calibration.origin},
               {"turn", calibration.turn.tag()},
               {"space", int(calibration.patient.value_or(Space::Scanner))},
               {"planar", image.planar},
               {"blended", image.blended},
               {"premultiplied", image.premultiplied},
               {"frameSeconds", nullable(calibration.frameSeconds)},
               {"channels", Json::array()}};
    for (const auto& spacing : calibration.spacing) notes["spacing"].push_back(nullable(spacing));
    for (const Channel& channel : image.channels)
        notes["channels"].push_back({{"name", channel.name}, {"colours", channel.colours}});
    if (image.rgb && image.toRec709) notes["toRec709"] = *image.toRec709;
    if (calibration.patient || calibration.directions != unitAxes)
        notes[calibration.patient ? "axes" : "directions"] = calibration.directions;
    if (calibration.pitch != Calibration().pitch) notes["pitch"] = calibration.pitch;
    if (image.points) notes["points"] = true;
    if (image.legend && !image.legend->entries().empty()) notes["legend"] = legendJson(*image.legend);
    return notes;
}

ImageInfo withNotes(ImageInfo image, const Json& notes, bool edited) {
    if (notes.at("shape") != shapeOf(image)) return image;
    const auto* content = std::ranges::find(contentNames, notes.at("content").get<std::string>());
    if (content != contentNames.end()) image.content = Content(content - contentNames.begin());
    if (image.content == Content::Picture && image.type != SampleType::Float32) image.content = Content::Intensity;
    image.rgb = notes.at("rgb").get<bool>() && image.size.c >= 3;
    image.alpha = notes.at("alpha").get<bool>() && image.size.c > (image.rgb ? 3 : 1);

    image.planar = notes.value("planar", false);
    image.blended = notes.value("blended", false);
    image.points = notes.value("points", false);
    if (notes.contains("legend") && image.content == Content::Labels) image.legend = legendIn(notes["legend"]);
    image.premultiplied = image.alpha && notes.value("premultiplied", false);
    if (image.rgb && notes.contains("toRec709")) image.toRec709 = notes["toRec709"].get<std::array<Triple, 3>>();
    const Calibration calibration = calibrationIn(notes);
    if (edited) {
        image.calibration.directions = calibration.directions;
        image.calibration.origin = calibration.in(image.calibration.unit).origin;
        image.calibration.turn = calibration.turn;
        image.calibration.patient = calibration.patient;
        return image;
    }
    image.calibration = calibration;
    image.channels.clear();
    for (const Json& channel : notes.at("channels"))
        if (std::ssize(image.channels) < image.size.c)
            image.channels.push_back(
                {channel.at("name").get<std::string>(), channel.at("colours").get<std::vector<Rgb>>()});
    image.indexed = notes.at("indexed").get<bool>() && !image.channel(0).colours.empty();
    return image;
}

std::string shortNoteOf(const WriteRequest& request) {
    const ImageInfo& image = request.image;
    const Calibration& calibration = image.calibration;
    std::vector<std::string> words;
    if (image.content == Content::Mask || image.content == Content::Labels)
        words.emplace_back(contentNames[size_t(image.content)]);
    if (image.planar) words.emplace_back("planar");
    if (image.blended && !isFloat(image.type)) words.emplace_back("blended");
    if (calibration.hasSpacing() && !metresPer(calibration.unit)) words.emplace_back("unitless");
    if (calibration.isPlaced() && !calibration.patient) words.emplace_back("specimen");
    for (size_t axis = 0; axis < 3 && (calibration.hasSpacing() || calibration.isPlaced()); ++axis)
        if (const double pitch = calibration.pitch[axis];
            !calibration.spacing[axis] && (image.size[Axis(axis)] > 1 || !calibration.patient))
            words.push_back(std::string(unknownSpacings[axis]) + (pitch == 1 ? "" : fmt::format("={:.4g}", pitch)));
    std::string note(shortMark);
    for (const std::string_view word : words) note.append(" ").append(word);
    constexpr size_t longest = 79;
    for (std::string_view before = filtersMark; const std::string& filter : filtersIn(request.graph)) {
        if (note.size() + before.size() + filter.size() > longest) break;
        note.append(std::exchange(before, ",")).append(filter);
    }
    return note == shortMark ? "" : note;
}

void applyShortNote(std::string_view note, Header& header) {
    ImageInfo& image = header.image;
    const std::vector<std::string_view> words = wordsOf(note);
    const auto says = [&](std::string_view word) { return std::ranges::count(words, word) > 0; };
    if (!says(shortMark)) return;
    if (const size_t filters = note.find(filtersMark); filters != std::string::npos)
        header.madeBy = replaced(std::string(note.substr(filters + filtersMark.size())), ",", ", ");
    // Another program may have kept the note, and changed the values.
    if (says("labels") && !isFloat(image.type)) image.content = Content::Labels;
    if (says("mask") && image.type == SampleType::UInt8) image.content = Content::Mask;
    image.planar = says("planar") && image.content == Content::Labels;
    image.blended = says("blended");
    // It may also have put the right spacing in the place of one that was made up.
    Calibration& calibration = image.calibration;
    const Calibration stated = calibration;
    if (says("specimen")) calibration.patient.reset();
    const auto pitchOf = [&](size_t axis) -> std::optional<double> {
        for (const std::string_view word : words)
            if (word.starts_with(unknownSpacings[axis]))
                return word == unknownSpacings[axis] ? 1 : parseNumber(word.substr(unknownSpacings[axis].size() + 1));
        return std::nullopt;
    };
    for (size_t axis = 0; axis < 3; ++axis) {
        const std::optional<double> noted = pitchOf(axis);
        const double pitch = stated.spacing[axis].value_or(0) / (pitchOf(0) ? 1 : stated.proportions()[0]);
        if (!noted || !(std::abs(pitch / *noted - 1) < (noted == 1 ? 1e-5 : 1e-3))) continue;
        calibration.spacing[axis].reset();
        calibration.pitch[axis] = noted == 1 ? 1 : pitch;
    }
    if (says("unitless") || !calibration.hasSpacing()) calibration.unit.clear();
}

} // namespace reticle::io
