#pragma once

#include <QCheckBox>
#include <QLabel>
#include <QToolButton>
#include <QTreeWidget>

#include "ui/metadata/corrections_form.h"

namespace reticle::ui {

/// The settings of the graph's first node: the file's metadata, and the user's overrides.
class MetadataPanel : public QWidget {
    Q_OBJECT

public:
    explicit MetadataPanel(Document& document);

private:
    void showEvent(QShowEvent*) override { refresh(); }
    void refresh();
    void listMetadata();

    Document& document_;
    QLabel *format_, *problem_, *stated_;
    QToolButton* reset_;
    QCheckBox* share_ = new QCheckBox(tr("Apply to every image"));
    CorrectionsForm* form_;
    QLineEdit* search_ = new QLineEdit;
    QTreeWidget* table_ = new QTreeWidget;
    std::string listed_; ///< The identity of the source that the table is of.
};

} // namespace reticle::ui
