#pragma once

#include "core/image/display_settings.h"

namespace reticle {

/// A node's image as one of several that are drawn over each other, each at its own place in the world.
struct Layer {
    std::string node;
    Display display;
    Blend blend;
    LabelDisplay::Style style = LabelDisplay::Style::Both; ///< If it holds labels or a mask.
    bool visible = true;

    bool operator==(const Layer&) const = default;
};

/// Which columns of a table are shown, and in which order.
struct ColumnChoice {
    std::vector<std::string> order; ///< Any others follow these.
    std::vector<std::string> hidden;

    bool operator==(const ColumnChoice&) const = default;
};

/// What an experiment's plot, tests and plate map are of. Each text names a column, and is automatic if it is empty.
struct PlotSettings {
    enum class Kind { Box, Violin, Line };
    static constexpr std::array kindNames{"box", "violin", "line"};

    Kind kind = Kind::Box;
    std::string of, by;
    std::string colour; ///< If it is empty, there is one colour.
    std::string replicate;
    std::string control;    ///< The condition that the others are tested against.
    std::string statistic;  ///< One of statisticNames, for the plate map and the list.
    bool onObjects = false; ///< The tests count objects, and not replicates.

    bool operator==(const PlotSettings&) const = default;
};

/// How a graph's images are shown. It is saved with the graph, and changes no filter's result.
struct ViewSettings {
    static constexpr size_t mostLayers = 16;

    std::map<std::string, Display> displays; ///< By node.
    LabelDisplay labels;
    std::vector<Layer> layers; ///< They lie over whichever node is shown, the last on top.
    ColumnChoice columns;
    PlotSettings plot;

    bool operator==(const ViewSettings&) const = default;
};

} // namespace reticle
