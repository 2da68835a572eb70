#pragma once

#include <QLabel>
#include <QLineEdit>
#include <QTreeWidget>

#include "core/operation/filter.h"

namespace reticle::ui {

/// A popup in which a few letters find a filter or a command. It deletes itself when it closes.
class Picker : public QFrame {
    Q_OBJECT

public:
    struct Entry {
        QString label, name; ///< The search matches either, and then the help.
        QString help, hint;  ///< The hint stands beside the label.
        std::function<void()> pick;
        QStringList otherNames;
        bool onlyIfTyped = false; ///< It is not in the full list.
    };

    Picker(std::vector<Entry> entries, const QString& prompt, const QString& typed, QWidget* parent);

    /// By category. Another name that is one of a filter's choices, such as `subtract`, brings that along.
    static std::vector<Entry> entriesOf(const Catalog& catalog,
                                        const std::function<void(const Filter&, const Settings&)>& pick);
    /// At the top of a widget.
    void showIn(const QWidget& frame, QSize size);

private:
    void keyPressEvent(QKeyEvent* event) override;
    int currentRow() const { return list_->currentIndex().row(); }
    void search();
    void pick();

    std::vector<Entry> entries_;
    QLineEdit* field_ = new QLineEdit;
    QTreeWidget* list_ = new QTreeWidget;
    QLabel* help_;
    std::vector<const Entry*> found_;
};

} // namespace reticle::ui
