#pragma once

#include "core/graph/plan.h"

namespace reticle {

/// What is drawn for a node, from the bottom up: its image, or the image under its labels and then those; and over
/// them the view's layers. The bottom one is always drawn as intensities, which are black if it is the labels' own.
struct LayerStack {
    /// Leaves out layers that are hidden, have an error or lie elsewhere.
    static LayerStack of(const Graph& graph, const Catalog& catalog, const Plan& plan, const std::string& shown);

    const Layer& bottom() const { return layers.front(); }

    std::string shown;
    std::vector<Layer> layers;
};

bool showsAsLabels(const Step& step);
/// Whether an image can lie under these labels.
bool suitsAsBackdrop(const Step& image, const Step& labels);
/// Why a node cannot be drawn as a layer over the shown one; nothing, if it can.
std::optional<Message> problemAsLayer(const Step& layer, const Step& shown);

/// A node as a new layer, in colours that stand out from an image and from the layers that are there.
Layer newLayer(const Graph& graph, const Step& step, const std::string& node);

} // namespace reticle
