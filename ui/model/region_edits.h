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

    /// These two take a shape in the shown node's pixels. A new one is named, and selected.
    void add(Region region) const;
    void reshape(const Region& shape) const;
    /// As Region::parse() reads it, and as it is kept.
    void reshape(const QString& text) const;
    /// The nodes that name it follow.
    void rename(const QString& name) const;
    void remove() const;
    /// Puts a `mask` after the selected node, which keeps what lies in the region.
    void useAsMask() const;

private:
    void edit(const QString& label, const std::function<void(Graph&, Region&)>& change) const;

    Document& document_;
};

} // namespace reticle::ui
