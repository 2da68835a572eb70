#pragma once

#include <QWidget>

#include "ui/model/document.h"

namespace reticle::ui {

/// What an editor may know besides its value.
struct Hints {
    std::optional<Value> automatic; ///< What Auto comes to, once that is known.
    Interval inputRange;
    Index inputChannels = 1;
};

/// The control for one parameter. It proposes values, and shows whichever the document then holds.
class Editor : public QWidget {
    Q_OBJECT

public:
    /// Chooses the editor by the parameter's kind.
    static Editor* create(const Parameter& parameter, Document& document);

    /// An Auto value comes resolved, or as Auto if that is not known yet.
    virtual void display(const Value& value, const Hints& hints) = 0;
    /// Whether it takes a row of its own, below its label.
    virtual bool isWide() const { return false; }

Q_SIGNALS:
    void edited(const reticle::Value& value);
    void refused(const QString& reason);
};

} // namespace reticle::ui
