#pragma once

#include <QCoreApplication>

#include "ui/model/document.h"

namespace reticle::ui {

/// The edits of the view's layers, each a step of the document's history. They need an image.
class LayerEdits {
    Q_DECLARE_TR_FUNCTIONS(reticle::ui::LayerEdits)

public:
    explicit LayerEdits(Document& document) : document_(document) {}

    std::optional<size_t> layerOf(const std::string& node) const;

    /// Makes the node a layer, or no longer one. If it is the shown node, the view turns to what it can lie over.
    void toggle(const std::string& node) const;
    /// Adds a node that reads a file, which the document holds already, and makes it a layer.
    void addFile(const FileName& file) const;
    /// The node of a file goes with it, unless another reads it.
    void remove(size_t layer) const;
    /// Swaps it with its neighbour above or below.
    void move(size_t layer, int by) const;
    /// For the layer of a file.
    void setHoldsLabels(size_t layer, bool labels) const;
    void edit(size_t layer, const QString& label, const std::function<void(Layer&)>& change) const;

private:
    void addTo(Graph& graph, const std::string& node) const;

    Document& document_;
};

} // namespace reticle::ui
