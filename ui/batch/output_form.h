#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

#include "core/batch/batch.h"
#include "ui/model/experiment_results.h"

namespace reticle::ui {

/// Asks what a batch saves of each input, and where.
class OutputForm : public QWidget {
    Q_OBJECT

public:
    OutputForm(const Document& document, const ExperimentResults& results);

    /// Unless the user has chosen another.
    void suggestFolderBeside(const std::filesystem::path& inputs);
    /// With the document's graph, and no inputs.
    Batch batch() const;
    /// Why the batch cannot run; empty if it can.
    QString problem() const;

Q_SIGNALS:
    void changed();

private:
    enum Kind { Result, Displayed, OneTable, Tables };
    enum Existing { Stop, Keep, Replace };

    Kind kind() const { return Kind(kind_->currentData().toInt()); }
    /// The shown node; or, if that measures, the one whose labels it shows.
    std::string imageNode() const;
    /// That of the experiment's objects, or else the one that goes with the view. It may be empty.
    std::string tableNode() const { return results_.chain() ? results_.chain()->objects() : document_.tableNode(); }
    std::string node() const { return kind() >= OneTable ? tableNode() : imageNode(); }
    /// What makes each input's file another.
    QString ownName() const;
    void addFurtherOutputs(Batch& batch) const;
    void offerKinds();
    void offerFormats();
    void suggestName();

    const Document& document_;
    const ExperimentResults& results_;
    QWidget* further_ = new QWidget;
    QCheckBox *summary_ = new QCheckBox(tr("Summary")), *tests_ = new QCheckBox(tr("Tests")),
              *labels_ = new QCheckBox(tr("Labels")), *overlays_ = new QCheckBox(tr("Overlays"));
    QVariant chosenKind_; ///< Until the user chooses, it is the first.
    QComboBox *kind_, *format_, *existing_;
    QLineEdit *folder_ = new QLineEdit, *name_ = new QLineEdit;
};

} // namespace reticle::ui
