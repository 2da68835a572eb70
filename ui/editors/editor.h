#pragma once

#include <QWidget>

#include "ui/editors/hints.h"

namespace reticle::ui {

/// The control for one parameter. It proposes values, and shows whichever the document then holds.
class Editor : public QWidget {
    Q_OBJECT

public:
    /// Chooses the editor by the parameter's kind.
    static Editor* create(const Parameter& parameter, Document& document);

    virtual void display(const Hints& hints) = 0;
    /// Whether it takes a row of its own, below its label.
    virtual bool isWide() const { return false; }

Q_SIGNALS:
    void edited(const reticle::Value& value);
    void refused(const QString& reason);
};

} // namespace reticle::ui
