#include "ui/files/stitch_dialog.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QPushButton>

#include "core/base/limits.h"
#include "core/mosaic/mosaic_file.h"
#include "ui/style/widgets.h"
#include "ui/text.h"

namespace reticle::ui {

StitchDialog::StitchDialog(const QStringList& files, std::string series, Storage& storage, QWidget* parent)
    : QDialog(parent), storage_(storage), count_(plainLabel()), placing_(choiceBox(tr("Placing"))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Stitch Tiles"));
    addWithButton(tr("Tiles"), count_, [this] {
        if (const QStringList chosen = QFileDialog::getOpenFileNames(this, tr("Choose the Tiles"), files_.value(0));
            !chosen.empty())
            setFiles(chosen);
    });
    placing_->setObjectName("placing");
    placing_->addItems({tr("Where the stage or the files say"), tr("On a grid, by names such as r2_c3"),
                        tr("On a grid, row by row"), tr("By a sheet of name, x and y")});
    form_->addRow(tr("Placing"), placing_);
    overlap_ = addNumber(*form_, "overlap", tr("Overlap"), 0, 95, 10);
    overlap_->setSuffix(" %");
    columns_ = addNumber(*form_, "columns", tr("Columns"), 1, limits::files, 3);
    sheetRow_ = addWithButton(tr("Sheet"), sheet_, [this] {
        sheet_->setText(QFileDialog::getOpenFileName(this, tr("Sheet"), files_.value(0)));
    });
    channel_ = addNumber(*form_, "channel", tr("Compare in channel"), 0, limits::channels - 1, 0);
    shading_->setChecked(true);
    form_->addRow(QString(), shading_);
    output_->setObjectName("mosaicFile");
    output_->setToolTip(
        plainToolTip(tr("This small file lists the tiles with their places, and opens as the mosaic.")));
    form_->addRow(tr("Keep the places in"), output_);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    stitch_ = buttons->addButton(tr("Stitch"), QDialogButtonBox::AcceptRole);
    auto* column = new QVBoxLayout(this);
    form_->setSpacing(8);
    column->addLayout(form_);
    column->addStretch();
    column->addWidget(buttons);
    setMinimumWidth(80 * fontMetrics().averageCharWidth());
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(placing_, &QComboBox::currentIndexChanged, this, &StitchDialog::refresh);
    for (const QLineEdit* field : {sheet_, output_})
        connect(field, &QLineEdit::textChanged, this, &StitchDialog::refresh);
    setFiles(files);
    series_ = std::move(series);
}

void StitchDialog::accept() {
    QString path = output_->text();
    if (!namesMosaic(path.toStdString())) path += QString::fromStdString(mosaicKind.endings.front());
    if (QFileInfo::exists(path) && ask(*this, tr("Replace the File?"), tr("%1 exists already. Replace it?").arg(path),
                                       QMessageBox::Yes | QMessageBox::No, QMessageBox::No) != QMessageBox::Yes)
        return;
    const int placing = placing_->currentIndex();
    Stitching stitching{.channel = channel_->value(), .keepsShading = !shading_->isChecked()};
    for (const QString& file : files_) stitching.tiles.push_back({file.toStdString(), series_});
    if (placing == BySheet) stitching.sheet = sheet_->text().toStdString();
    if (placing == ByNames || placing == RowByRow) stitching.overlap = overlap_->value() / 100.0;
    if (placing == RowByRow) stitching.columns = columns_->value();
    storage_.stitch(stitching, path);
    QDialog::accept();
}

QWidget* StitchDialog::addWithButton(const QString& label, QWidget* field, const std::function<void()>& choose) {
    auto* both = new QWidget;
    auto* row = new QHBoxLayout(both);
    row->setContentsMargins({});
    field->setAccessibleName(label);
    row->addWidget(field, 1);
    QToolButton* button = smallButton(tr("Choose…"), {});
    connect(button, &QToolButton::clicked, this, choose);
    row->addWidget(button);
    form_->addRow(label, both);
    return both;
}

void StitchDialog::setFiles(QStringList files) {
    files.removeIf([](const QString& file) { return namesMosaic(file.toStdString()); });
    files_ = std::move(files);
    series_.clear();
    const QFileInfo first(files_.value(0));
    count_->setText(files_.size() == 1 ? tr("The tiles within %1").arg(first.fileName())
                                       : tr("%Ln file(s)", nullptr, int(files_.size())));
    placing_->setCurrentIndex(files_.size() == 1 ? ByFiles : ByNames);
    output_->setText((first.exists() ? first.dir() : QDir::temp()).filePath("tiles.mosaic"));
    refresh();
}

void StitchDialog::refresh() {
    const int placing = placing_->currentIndex();
    form_->setRowVisible(overlap_, placing == ByNames || placing == RowByRow);
    form_->setRowVisible(columns_, placing == RowByRow);
    form_->setRowVisible(sheetRow_, placing == BySheet);
    stitch_->setEnabled(!files_.empty() && !output_->text().isEmpty() &&
                        (placing != BySheet || !sheet_->text().isEmpty()));
}

} // namespace reticle::ui
