#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "app/cli/commands.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/engine/engine.h"
#include "core/graph/other_files.h"

namespace reticle::cli {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::array axisNames{"x", "y", "z", "c", "t"};

/// Axes that are left out at the end are 0.
Box parsePlace(const std::string& text, const Size& size) {
    const std::vector<std::string_view> words = split(text, ',');
    if (words.size() < 2 || words.size() > allAxes.size() || std::ranges::count(text, ',') + 1 != std::ssize(words))
        throw UsageError(TR("app", "--at cannot be “%1”. It takes X,Y,Z,C,T, counted from 0."), text);
    Box place{{0, 1}, {0, 1}};
    for (size_t i = 0; i < words.size(); ++i) {
        const double index = parseNumber(words[i]).value_or(-1);
        if (index < 0 || index >= double(size[Axis(i)]) || index != std::floor(index))
            throw UsageError(TR("app", "--at %1: %2 must be a whole number from 0 to %3."), text, axisNames[i],
                             size[Axis(i)] - 1);
        place[Axis(i)] = Range::at(Index(index));
    }
    return place;
}

Json describe(const Header& header) {
    const ImageInfo& image = header.image;
    Json json{{"format", header.format}};
    for (const Axis axis : allAxes) json["size"][axisNames[size_t(axis)]] = image.size[axis];
    json["dtype"] = header.storedType;
    json["type"] = nameOf(image.type);
    for (size_t axis = 0; axis < 3; ++axis)
        if (const auto spacing = image.calibration.spacing[axis]) json["spacing"][axisNames[axis]] = *spacing;
    if (!image.calibration.unit.empty()) json["unit"] = image.calibration.unit;
    if (image.calibration.frameSeconds) json["frame_seconds"] = *image.calibration.frameSeconds;
    if (image.calibration.origin != Triple{}) json["origin"] = image.calibration.origin;
    if (image.calibration.patient || image.calibration.directions != unitAxes)
        json[image.calibration.patient ? "orientation" : "directions"] = image.calibration.directions;
    json["rgb"] = image.rgb;
    json["alpha"] = image.alpha;
    if (std::ranges::any_of(image.channels, [](const Channel& channel) { return !channel.name.empty(); }))
        for (Index c = 0; c < image.size.c; ++c) json["channels"].push_back(image.channel(c).name);
    if (!header.series.offersChoice()) return json;
    json["series"] = header.series.chosen;
    for (const Series& series : header.series.all) json["series_names"].push_back(series.name);
    return json;
}

Json statistics(Engine& engine, const StepOutput& stepOutput, Progress& progress) {
    double least = INFINITY, greatest = -INFINITY;
    long double sum = 0;
    Index finite = 0;
    const auto addUnit = [&](const View& unit) {
        visitType(unit.type, [&]<class T>(T) {
            forEachRow(unit.box, [&](Index y, Index z, Index c, Index t) {
                for (const double value : std::span(unit.row<const T>(y, z, c, t), unit.box.x.size())) {
                    if (!std::isfinite(value)) continue;
                    least = std::min(least, value);
                    greatest = std::max(greatest, value);
                    sum += value;
                    ++finite;
                }
            });
        });
    };
    engine.stream(stepOutput, stepOutput.image().box(), progress, addUnit, {}, Keep::No);
    // JSON has only null for what is not finite.
    return {{"min", least},
            {"max", greatest},
            {"mean", double(sum / finite)},
            {"nan", stepOutput.image().size.count() - finite}};
}

std::string dump(const Json& json, int indent = -1) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

std::string inWords(const Json& json) {
    if (json.is_number_float()) return fmt::format("{:.10g}", json.get<double>());
    if (json.is_primitive()) return json.is_string() ? printable(json.get<std::string>()) : dump(json);
    std::vector<std::string> parts;
    for (const auto& item : json.items())
        parts.push_back((json.is_object() ? item.key() + " " : "") + inWords(item.value()));
    return joined(parts);
}

} // namespace

void info(const Console& console, const InfoOptions& options) {
    const Source source = console.toolkit.formats.open(options.input, console.progress);
    for (const Message& warning : warningsOf(source, options.input)) console.warn(warning);
    const Plan plan({}, console.toolkit.catalog, source);
    const StepOutput stepOutput(plan, sourceName);
    const auto cpu = console.toolkit.devices.open("cpu");
    Engine engine(*cpu, std::min<Index>(cpu->traits().memory, Index(4) << 30));

    Json json = describe(source.reader->header());
    for (ReaderPointer level = source.reader->coarser(); level; level = level->coarser())
        json["levels"] = json.value("levels", 1) + 1;
    for (const std::string& text : options.places) {
        const Box at = parsePlace(text, stepOutput.image().size);
        json["values"].push_back(engine.pull(stepOutput, at, console.progress)
                                     .at(at.x.begin, at.y.begin, at.z.begin, at.c.begin, at.t.begin));
    }
    if (options.stats) json.update(statistics(engine, stepOutput, console.progress));

    const auto& metadata = source.reader->header().metadata;
    if (options.json) {
        if (options.metadata) json["metadata"] = Json::array();
        for (const auto& [key, value] : metadata)
            if (options.metadata) json["metadata"].push_back({{"key", key}, {"value", value}});
        console.out << dump(json, 2) << '\n';
        return;
    }
    for (const auto& item : json.items()) console.out << fmt::format("{:14}{}\n", item.key(), inWords(item.value()));
    if (options.metadata)
        for (const auto& [key, value] : metadata) console.out << printable(fmt::format("  {}: {}", key, value)) << '\n';
}

} // namespace reticle::cli
