#include "core/batch/run_settings.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/graph/graph_json.h"
#include "core/graph/graph_settings.h"

namespace reticle {
namespace {

void addOptions(const RawFormat& raw, std::vector<std::string>& options) {
    const auto add = [&](const char* option, const auto& value) {
        options.insert(options.end(), {option, fmt::format("{}", value)});
    };
    add("--raw", fmt::format("{}x{}{}", raw.width, raw.height, raw.planes > 0 ? fmt::format("x{}", raw.planes) : ""));
    add("--raw-type", RawFormat::typeNames[raw.type]);
    if (raw.channels > 1) add("--raw-channels", raw.channels);
    if (raw.offset > 0) add("--raw-offset", raw.offset);
    if (raw.isYuv()) add("--raw-matrix", RawFormat::matrixNames[size_t(raw.matrix)]);
    if (raw.bigEndian) options.emplace_back("--raw-big-endian");
    if (raw.planar) options.emplace_back("--raw-planar");
}

} // namespace

const ListedImage* RunSettings::imageOf(const std::string& input) const {
    return images && images->contains(input) ? &images->at(input) : nullptr;
}

Attributes RunSettings::attributesOf(const std::string& input) const {
    return imageOf(input) ? imageOf(input)->attributes : Attributes{{fileAttribute, input}};
}

std::string RunSettings::placeOf(const std::string& input) const {
    return placeIn(folder, imageOf(input) ? imageOf(input)->stack.files.front() : input);
}

OpenRequest RunSettings::requestFor(const std::string& input) const {
    OpenRequest request{.name = placeOf(input), .series = series, .raw = raw, .allowOutside = allowOutside};
    if (const ListedImage* image = imageOf(input)) {
        if (!image->series.empty()) request.series = image->series;
        request.stack = image->stack;
        for (std::string& file : request.stack.files) file = placeIn(folder, file);
    }
    request.attributes = attributesOf(input);
    return request;
}

std::vector<std::string> RunSettings::options(const Catalog& catalog, bool whole) const {
    const bool usesRegions = std::ranges::any_of(
        graph.nodesInUse(), [&](const Node& node) { return catalog[node.filter].takesRegions(node.values); });
    const bool usesLinks =
        !graph.data.linkEdits.empty() &&
        std::ranges::any_of(graph.nodesInUse(), [&](const Node& node) { return catalog[node.filter].isLinked; });
    const bool usesEdits =
        !graph.data.paintings.empty() &&
        std::ranges::any_of(graph.nodesInUse(), [&](const Node& node) { return catalog[node.filter].isPainted; });
    // Only a graph's JSON can hold ROIs, edited labels, display settings and per-image metadata overrides.
    const bool keepsAll = whole || makesPictures();
    Graph used = keepsAll ? graph : graphInUse();
    if (!keepsAll) used.view = {};
    if (!usesRegions && !whole) used.data.ownRegions.clear();
    if (!usesEdits && !whole) used.data.paintings.clear();
    if (!usesLinks && !whole) used.data.linkEdits.clear();
    used.view.columns = {};
    used.view.plot = {};
    used.data.experiment.reset();
    std::vector<std::string> words =
        keepsAll || usesRegions || usesEdits || usesLinks || !graph.data.leftOut.empty() ||
                !graph.data.ownOverrides.empty()
            ? std::vector<std::string>{"-g", nlohmann::ordered_json::parse(toJson(used, catalog)).dump()}
            : optionsFor(graph, catalog);
    if (asDisplayed) words.emplace_back("--as-displayed");
    if (compress) words.emplace_back(*compress ? "--compress" : "--no-compress");
    if (!series.empty()) words.push_back("--series=" + series);
    if (allowOutside) words.emplace_back("--allow-outside");
    if (raw) addOptions(*raw, words);
    return words;
}

} // namespace reticle
