#pragma once

#include <QComboBox>
#include <QLineEdit>

#include "core/batch/batch.h"
#include "ui/model/document.h"

namespace reticle::ui {

/// Asks what a batch saves of each input, and where.
class OutputForm : public QWidget {
    Q_OBJECT

public:
    explicit OutputForm(const Document& document);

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
    std::string node() const { return kind() >= OneTable ? document_.tableNode() : imageNode(); }
    void offerKinds();
    void offerFormats();
    void suggestName();

    const Document& document_;
    QVariant chosenKind_; ///< Until the user chooses, it is the first.
    QComboBox *kind_, *format_, *existing_;
    QLineEdit *folder_ = new QLineEdit, *name_ = new QLineEdit;
};

} // namespace reticle::ui
