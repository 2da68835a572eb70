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

/// How a graph's images are shown. It is saved with the graph, and changes no filter's result.
struct ViewSettings {
    static constexpr size_t mostLayers = 16;

    std::map<std::string, Display> displays; ///< By node.
    LabelDisplay labels;
    std::vector<Layer> layers; ///< They lie over whichever node is shown, the last on top.

    bool operator==(const ViewSettings&) const = default;
};

} // namespace reticle
