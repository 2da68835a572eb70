#include "core/image/classifier.h"

#include "core/base/json.h"
#include "core/base/limits.h"
#include "core/image/legend_json.h"

namespace reticle {
namespace {

using namespace json;

const FileFormat format{"reticle-classifier"};

Json jsonOf(const FeatureSet& features) {
    Json json = Json::object();
    if (features.isOfPixels())
        json = {{"sigmas", features.sigmas}, {"channels", features.channels}, {"type", nameOf(features.type)}};
    if (features.micrometres) json["micrometres"] = *features.micrometres;
    for (const auto& [name, unit] : features.columns) json["columns"].push_back({name, unit});
    return json;
}

FeatureSet featuresFrom(const Json& json) {
    allowKeys(json, {"sigmas", "channels", "type", "micrometres", "columns"});
    FeatureSet features{.micrometres = member<double>(json, "micrometres")};
    if (!json.contains("sigmas")) {
        for (const auto& [name, unit] : required<std::vector<std::array<std::string, 2>>>(json, "columns"))
            features.columns.push_back({name, unit});
        return features;
    }
    features.sigmas = required<std::vector<Triple>>(json, "sigmas");
    const auto isSound = [](const Triple& sigmas) { return std::ranges::min(sigmas) >= 0; };
    if (features.sigmas.size() > 16 || !std::ranges::all_of(features.sigmas, isSound)) refuse(json, "sigmas");
    takeNumber(json, "channels", features.channels, 1, FeatureSet::mostChannels);
    takeChoice(json, "type", features.type, sampleTypeNames);
    return features;
}

/// Each example is its label and then its features. JSON has null for NaN.
std::vector<Example> examplesFrom(const Json& json, size_t features) {
    if (!json.contains("examples") || !json["examples"].is_array()) refuse(json, "examples");
    std::vector<Example> examples;
    for (const Json& row : json["examples"]) {
        if (!row.is_array() || row.size() != features + 1 || !row[0].is_number_unsigned()) refuse(json, "examples");
        Example& example = examples.emplace_back(Example{{}, row[0].get<std::uint32_t>()});
        for (size_t index = 1; index <= features; ++index) {
            const Json& value = row[index];
            if (!value.is_null() && (!value.is_number() || !std::isfinite(value.get<float>())))
                refuse(json, "examples");
            example.features.push_back(value.is_null() ? NAN : value.get<float>());
        }
    }
    sortExamples(examples);
    return examples;
}

RandomForest forestFrom(const Json& json, size_t features) {
    RandomForest forest;
    for (const double label : required<std::vector<double>>(json, "classes"))
        forest.classes.push_back(wholeNumber<std::uint32_t>(label, json, "classes"));
    for (const double root : required<std::vector<double>>(json, "roots"))
        forest.roots.push_back(wholeNumber<int>(root, json, "roots"));
    for (const auto& [feature, threshold, next] : required<std::vector<std::array<double, 3>>>(json, "nodes"))
        forest.nodes.push_back(
            {wholeNumber<int>(feature, json, "nodes"), float(threshold), wholeNumber<int>(next, json, "nodes")});
    if (forest.classes.empty() || forest.classes.size() > RandomForest::mostClasses) refuse(json, "classes");
    const auto isNode = [&](Index index) { return index >= 0 && index < std::ssize(forest.nodes); };
    if (forest.roots.empty() || forest.roots.size() > RandomForest::mostTrees ||
        !std::ranges::all_of(forest.roots, isNode))
        refuse(json, "roots");
    for (Index index = 0; const TreeNode& node : forest.nodes) {
        const bool isSound = node.feature < 0 ? size_t(node.next) < forest.classes.size()
                                              : size_t(node.feature) < features && node.next > index &&
                                                    isNode(Index(node.next) + 1) && std::isfinite(node.threshold);
        if (!isSound) refuse(json, "nodes");
        ++index;
    }
    return forest;
}

} // namespace

void FeatureSet::requireSameAs(const FeatureSet& other) const {
    if (channels != other.channels || type != other.type)
        throw UsageError(TR("core", "The classifier has learnt from %1 channels of %2, and this image has %3 of %4."),
                         channels, nameOf(type), other.channels, nameOf(other.type));
    if (isVolume() != other.isVolume())
        throw UsageError(TR(
            "core", "A classifier cannot serve both volumes and planes. Train it in 2 dimensions[[, with dims=2]]."));
    if (micrometres && other.micrometres && std::abs(*other.micrometres / *micrometres - 1) > 0.1)
        throw UsageError(
            TR("core", "The classifier has learnt from pixels of %1 µm, and this image has %2 µm. Resample it first."),
            *micrometres, *other.micrometres);
    const bool areCalibrated = isOfPixels() && other.isOfPixels() && micrometres && other.micrometres;
    for (size_t axis = 1; areCalibrated && axis < (isVolume() ? 3 : 2); ++axis) {
        const auto spacingOf = [axis](const FeatureSet& set) {
            return *set.micrometres * set.sigmas.front()[0] / set.sigmas.front()[axis];
        };
        if (std::abs(spacingOf(other) / spacingOf(*this) - 1) > 0.1)
            throw UsageError(TR("core",
                                "The classifier has learnt from a spacing of %1 µm along %2, and this image has %3 µm. "
                                "Resample it first."),
                             spacingOf(*this), axis == 1 ? "y" : "z", spacingOf(other));
    }
    if (const auto [own, theirs] = std::ranges::mismatch(columns, other.columns);
        own != columns.end() || theirs != other.columns.end())
        throw UsageError(TR("core", "The classifier has learnt from other columns or units: %1 differs."),
                         (own == columns.end() ? theirs : own)->name);
}

std::string toJson(const Classifier& classifier) {
    Json json{{"format", format.name},
              {"version", format.version()},
              {"features", jsonOf(classifier.features)},
              {"legend", legendJson(classifier.legend)},
              {"classes", classifier.forest.classes},
              {"roots", classifier.forest.roots},
              {"nodes", Json::array()},
              {"examples", Json::array()}};
    for (const auto& [feature, threshold, next] : classifier.forest.nodes)
        json["nodes"].push_back({feature, threshold, next});
    for (const Example& example : classifier.examples) {
        Json& row = json["examples"].emplace_back(example.features);
        row.insert(row.begin(), example.label);
    }
    return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

Classifier classifierFromJson(std::string_view text) {
    const Json json = format.upgraded(parseStrictly(text, limits::classifierBytes));
    allowKeys(json, {"format", "version", "features", "legend", "classes", "roots", "nodes", "examples"});
    Classifier classifier;
    classifier.features = featuresFrom(required<Json>(json, "features"));
    if (classifier.features.count() == 0) refuse(json, "features");
    classifier.legend = readLegend(required<std::vector<Json>>(json, "legend"));
    classifier.examples = examplesFrom(json, classifier.features.count());
    classifier.forest = forestFrom(json, classifier.features.count());
    return classifier;
}

} // namespace reticle
