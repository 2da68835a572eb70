#pragma once

#include <QCoreApplication>

#include "ui/model/document.h"

namespace reticle::ui {

/// The edits of the tracks in view, each a step of the document's history.
class TrackEdits {
    Q_DECLARE_TR_FUNCTIONS(reticle::ui::TrackEdits)

public:
    explicit TrackEdits(Document& document) : document_(document) {}

    /// The one whose tracks the table in view is of. May be empty.
    std::string node() const;

    /// A track begins at this object.
    void cut(const LinkEdit::Object& object) const;
    /// The later of the two comes from the earlier. Two that are joined to one are its daughters.
    void join(LinkEdit::Object first, LinkEdit::Object second) const;
    /// These two are of the open image's edits.
    size_t count() const;
    void discard() const;

    bool showsTails() const { return !tailsNode().empty(); }
    void toggleTails() const;

private:
    std::string tailsNode() const;
    void add(const QString& label, const LinkEdit& link) const;

    Document& document_;
};

} // namespace reticle::ui
