#pragma once

#include "core/base/forest.h"
#include "core/image/image_info.h"
#include "core/image/model.h"

namespace reticle {

/// What the features of a classifier's examples are: those of pixels, or else the columns of objects.
struct FeatureSet {
    static constexpr Index mostChannels = 64;

    struct Column {
        std::string name, unit;
        bool operator==(const Column&) const = default;
    };

    bool isOfPixels() const { return !sigmas.empty(); }
    bool isVolume() const { return isOfPixels() && sigmas.front()[2] > 0; }
    /// The smoothed value, its slope, two curvatures in the plane, and in a volume one across it.
    int perScale() const { return isVolume() ? 5 : 4; }
    size_t count() const { return columns.size() + sigmas.size() * channels * perScale(); }
    /// Throws UsageError, with the difference, unless those of another image mean the same.
    void requireSameAs(const FeatureSet& other) const;

    std::vector<Triple> sigmas; ///< Of each scale, in pixels.
    Index channels = 0;
    SampleType type = SampleType::UInt8;
    std::optional<double> micrometres; ///< The size of a pixel, if it is known.
    std::vector<Column> columns;
};

/// A forest with the examples that it has grown from, so that it can learn more.
struct Classifier : Model {
    FeatureSet features;
    Legend legend; ///< The names and colours of the classes.
    std::vector<Example> examples;
    RandomForest forest;
};

inline constexpr std::string_view classifierEnding = ".classifier";

std::string toJson(const Classifier& classifier);
/// Throws UsageError.
Classifier classifierFromJson(std::string_view text);

} // namespace reticle
