#pragma once

#include <QCoreApplication>

#include "ui/model/document.h"

namespace reticle::ui {

/// The edits of regions, each a step of the document's history. All but add() are of the selected one.
class RegionEdits {
    Q_DECLARE_TR_FUNCTIONS(reticle::ui::RegionEdits)

public:
    explicit RegionEdits(Document& document) : document_(document) {}

    static QString labelOf(Region::Shape shape);

    /// These two take a shape in a pane's pixels. A new one belongs to the open image and to the pane's plane, and is
    /// named and selected.
    void add(Region region, const Pane& pane, QString label = {}) const;
    void reshape(const Region& shape, const Pane& pane) const;
    /// Whether the graph has room for a file's regions beside the image's own.
    bool canHold(std::span<const Region> regions) const;
    void addAll(const std::vector<Region>& regions) const;
    /// Adds a node that reads the file, and shows its labels.
    void addAsLabels(const std::string& path) const;

    /// As Region::parse() reads it, and as it is kept.
    void reshape(const QString& text) const;
    /// The nodes that name it follow.
    void rename(const QString& name) const;
    void classify(const QString& category) const;
    void remove() const;
    /// Makes it go through all planes or time points, or lie only in those in view.
    void extend(Axis axis, bool throughAll) const;
    /// Moves the view to its plane and its time.
    void reveal() const;
    /// Sets a `crop` node's box to the selected rectangle, if there is one.
    void fitCrop(Node& crop) const;
    /// Whether it applies to every image.
    bool isShared() const;
    void share(bool shared) const;
    /// Puts a `mask` after the selected node, which keeps what lies in the region.
    void useAsMask() const;

private:
    std::string freeName(const QString& label) const;
    /// The open image's own list, or the shared one.
    std::vector<Region>& listIn(Graph& graph, bool shared) const;
    void erase(Graph& graph, const std::string& name) const;
    void edit(const QString& label, const std::function<void(Graph&, Region&)>& change) const;

    Document& document_;
};

} // namespace reticle::ui
