#pragma once

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>

#include "ui/model/contrast_edits.h"
#include "ui/model/layer_edits.h"
#include "ui/style/widgets.h"

namespace reticle::ui {

/// The list of layers, and how the selected one joins those below it. It is there only while there are layers.
class LayerPanel : public QWidget {
    Q_OBJECT

public:
    LayerPanel(Document& document, const RenderScheduler& scheduler);

private:
    QLayout* makeButtons();
    void connectList();
    void connectForm();
    /// Of the selected layer.
    void edit(const std::function<void(Layer&)>& change) const;
    void enterThreshold(const QString& text);

    /// The top layer is the first row, and the shown node the last.
    std::optional<size_t> layerAt(int row) const;
    void refresh();
    void refreshForm(const Layer& layer);

    Document& document_;
    LayerEdits edits_;
    ContrastEdits contrast_;
    QListWidget* list_ = new QListWidget;
    QWidget* settings_ = new QWidget;
    QFormLayout* form_ = new QFormLayout(settings_);
    QLabel* problem_;
    QComboBox *blending_, *style_, *colours_;
    QSlider* opacity_;
    QLineEdit* threshold_;
    QCheckBox* labels_ = new QCheckBox(tr("It holds labels"));
    QList<QToolButton*> buttons_;
};

} // namespace reticle::ui
