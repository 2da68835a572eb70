#pragma once

#include "core/graph/plan.h"

namespace reticle {

/// What is painted for a node: its image, or the image that its mask or labels lie over.
struct Look {
    /// With the graph's display settings.
    static Look of(const Graph& graph, const Plan& plan, const std::string& shown);

    const std::string& shown() const { return labels ? *labels : node; }
    /// Puts a further node after each that is painted, under the same name.
    void extend(Plan& plan, const Catalog& catalog, const std::function<Node(const std::string&)>& after) const;

    std::string node; ///< Contrast and colours apply to it. It is the labels' own, if nothing lies under them.
    Display display;
    std::optional<std::string> labels;
    LabelDisplay style;
};

bool showsAsLabels(const Step& step);
/// Whether an image can lie under these labels.
bool suitsAsBackdrop(const Step& image, const Step& labels);

} // namespace reticle
