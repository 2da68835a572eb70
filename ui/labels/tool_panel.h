#pragma once

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QToolButton>

#include "ui/model/label_editor.h"

namespace reticle::ui {

/// The tools that edit labels, the label that they paint, and the settings of the one in hand.
class ToolPanel : public QWidget {
    Q_OBJECT

public:
    ToolPanel(Document& document, const RenderScheduler& scheduler, LabelEditor& editor, const QList<QAction*>& tools);

    static QString hintFor(LabelTool tool);
    void showTool(std::optional<LabelTool> tool);

private:
    QWidget* makeLabelRow();
    QWidget* makeSizeRow();
    QWidget* makeRangeRow();
    void chooseColour();
    /// Of the range or the tolerance, which get the number.
    QLineEdit* settingField(const QString& name, const std::function<void(ToolSettings&, double)>& set);
    void refresh();

    Document& document_;
    const RenderScheduler& scheduler_;
    LabelEditor& editor_;
    std::optional<LabelTool> tool_;
    QFormLayout* form_ = new QFormLayout(this);
    QLabel* hint_;
    QWidget *labelRow_ = nullptr, *sizeRow_ = nullptr, *rangeRow_ = nullptr;
    QSpinBox *label_ = nullptr, *size_ = nullptr;
    QToolButton* colour_ = nullptr;
    QLineEdit *name_ = new QLineEdit, *low_ = nullptr, *high_ = nullptr, *tolerance_ = nullptr;
    QCheckBox *in3d_ = new QCheckBox(tr("In 3D")), *spares_ = new QCheckBox(tr("Spare other labels")),
              *limited_ = new QCheckBox(tr("Only values"));
};

} // namespace reticle::ui
