#pragma once

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

#include "core/export/movie.h"
#include "ui/model/document.h"

namespace reticle::ui {

/// Asks what still or movie to make of the view.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(const Document& document, QWidget* parent);

    /// Its output is the node to film.
    Scene scene() const;
    Movie movie() const;
    bool wantsNumberedPictures() const { return format_->currentIndex() == 1; }

    void accept() override;

private:
    static QString planesName(const ImageInfo& volume, Axis normal);
    QComboBox* addChoice(const char* name, const QString& label);
    bool filmsCamera() const { return view_->currentData().toInt() < 0; }
    void offerKinds();
    /// Of the movie with no size and no length chosen; nothing if it cannot be made.
    std::optional<Size> naturalSize() const;
    void refresh();

    const Catalog& catalog_;
    Scene scene_;
    QFormLayout* form_ = new QFormLayout(this);
    QComboBox *view_, *kind_, *format_;
    QSpinBox *width_, *height_, *frames_, *rate_;
    QLabel* verdict_;
    QPushButton* export_;
};

} // namespace reticle::ui
