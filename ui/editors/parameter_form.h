#pragma once

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>

#include "ui/editors/editor.h"
#include "ui/editors/key_frame_bar.h"
#include "ui/editors/slot_bar.h"

namespace reticle::ui {

/// One node's editors, generated from its filter's declaration.
class ParameterForm : public QWidget {
    Q_OBJECT

public:
    /// `unfolded` holds the headings of the sections that are open, and outlives the form.
    ParameterForm(Document& document, const RenderScheduler& scheduler, std::string node, QSet<QString>& unfolded);

    /// Whether its rows are still those of the node, which a kernel's code can change.
    bool isCurrent() const;
    void refresh();
    /// A warning if the channel's values all lie outside the edited slot's range; otherwise empty.
    QString caution() const;
    /// From now on it edits nothing. Hiding a field ends its editing, which must not land on another node.
    void retire();

private:
    struct Row {
        const Parameter* parameter;
        QLabel* label;
        Editor* editor;
        QToolButton* automatic; ///< Only where the parameter may be Auto.
        QToolButton* section;
    };
    struct InputRow {
        size_t port;
        QLabel* label;
        QComboBox* source;
        QToolButton* section;
    };

    QToolButton* addSection(const QString& heading);
    void addRow(const Parameter& parameter, QToolButton* section);
    void addInput(size_t port, QToolButton* section);
    void addCodeButton(const Parameter& parameter);
    void addSlotBar();
    /// Returns the slot to edit, or 0.
    int refreshSlots(const Node& node);
    void refreshInput(const InputRow& input, const Node& node);
    Hints hintsFor(const Parameter& parameter) const;
    void setValue(const Parameter& parameter, const Value& value);

    Document& document_;
    const RenderScheduler& scheduler_;
    std::string node_;
    const Filter& filter_;
    std::vector<Parameter> parameters_; ///< The rows refer to these.
    QSet<QString>& unfolded_;
    QGridLayout* grid_ = new QGridLayout(this);
    std::vector<Row> rows_;
    std::vector<InputRow> inputs_;
    SlotBar* slots_ = nullptr;
    KeyFrameBar* keyFrames_ = nullptr;
    QToolButton* keyFrameSection_ = nullptr;
};

} // namespace reticle::ui
