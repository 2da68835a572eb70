#include "ui/experiment/experiment_dialog.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QPushButton>

#include "core/base/error.h"
#include "core/experiment/pattern_proposal.h"
#include "core/graph/other_files.h"
#include "ui/experiment/image_table.h"
#include "ui/text.h"

namespace reticle::ui {

ExperimentDialog::ExperimentDialog(const Toolkit& toolkit, const Experiment& experiment, bool proposes, QWidget* parent)
    : QDialog(parent), toolkit_(toolkit), state_(plainLabel()) {
    setWindowTitle(tr("The Images of the Experiment"));
    setAttribute(Qt::WA_DeleteOnClose);
    place_->setText(QString::fromStdString(experiment.place));
    filter_->setText(QString::fromStdString(experiment.nameFilter));
    pattern_->setText(QString::fromStdString(experiment.listing.pattern));
    sheet_->setText(QString::fromStdString(experiment.listing.sheet));
    series_->setChecked(experiment.listing.allSeries);
    state_->setObjectName("listingState");
    state_->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    accept_ = buttons->button(QDialogButtonBox::Ok);
    accept_->setObjectName("acceptListing");
    accept_->setDefault(true);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(18, 18, 18, 14);
    column->setSpacing(10);
    column->addLayout(makeForm());
    column->addWidget(preview_, 1);
    column->addWidget(state_);
    column->addWidget(buttons);
    resize(860, 560);
    pattern_->setFocus();

    listSoon_.setSingleShot(true);
    listSoon_.setInterval(200);
    connect(&listSoon_, &QTimer::timeout, this, [this] { list(false); });
    connect(series_, &QCheckBox::clicked, this, &ExperimentDialog::noteEdit);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    list(proposes);
}

ExperimentDialog::~ExperimentDialog() {
    if (progress_) progress_->cancel();
}

QLayout* ExperimentDialog::makeForm() {
    auto* form = new QFormLayout;
    form->setSpacing(8);
    const auto add = [&](QLineEdit* field, const char* name, const QString& label, const QString& hint,
                         const QString& button, const std::function<void()>& act) {
        field->setObjectName(name);
        field->setAccessibleName(label);
        field->setPlaceholderText(hint);
        connect(field, &QLineEdit::textEdited, this, &ExperimentDialog::noteEdit);
        auto* row = new QHBoxLayout;
        row->addWidget(field, 1);
        form->addRow(label, row);
        if (!act) return;
        auto* push = new QPushButton(button);
        push->setAutoDefault(false);
        connect(push, &QPushButton::clicked, this, act);
        row->addWidget(push);
    };
    add(place_, "place", tr("Folder or file"), {}, tr("Choose…"), [this] {
        const QString folder =
            QFileDialog::getExistingDirectory(this, tr("The Folder of the Experiment"), place_->text());
        if (folder.isEmpty()) return;
        place_->setText(folder);
        list(true);
    });
    add(filter_, "only", tr("Only names with"), tr("All images"), {}, {});
    add(pattern_, "pattern", tr("Pattern"), tr("Such as {condition}_{well}_w{c}.tif"), tr("Propose"),
        [this] { list(true); });
    QLabel* help =
        plainLabel(tr("Each field becomes a column, and can have any name. Files that differ only in {c}, {z} or "
                      "{t} are the channels, planes or time points of one image."),
                   "quiet");
    help->setWordWrap(true);
    form->addRow(QString(), help);
    add(sheet_, "sheet", tr("Sheet"), tr("A CSV file with more columns, such as each well's dose"), tr("Choose…"),
        [this] {
            const QString file = QFileDialog::getOpenFileName(this, tr("Choose a Sheet"), place_->text(),
                                                              tr("Sheets (*.csv *.tsv *.txt)"));
            if (file.isEmpty()) return;
            sheet_->setText(file);
            list(false);
        });
    series_->setObjectName("allSeries");
    form->addRow(QString(), series_);
    return form;
}

Experiment ExperimentDialog::experiment() const {
    const auto textOf = [](const QLineEdit* field) { return field->text().trimmed().toStdString(); };
    const std::string place = anchored(textOf(place_), {});
    return {place, textOf(filter_), {textOf(pattern_), anchored(textOf(sheet_), place), series_->isChecked()}};
}

void ExperimentDialog::noteEdit() {
    ++listings_;
    listSoon_.start();
}

void ExperimentDialog::list(bool proposes) {
    listSoon_.stop();
    if (progress_) progress_->cancel();
    accept_->setEnabled(false);
    state_->setText(tr("Listing the images…"));
    progress_ =
        worker_.submit(0, [this, proposes, wanted = experiment(), listing = ++listings_](Progress& progress) mutable {
            std::shared_ptr<const ExperimentImages> images;
            Message problem;
            try {
                if (wanted.place.empty()) throw UsageError(TR("ui", "Choose the folder that holds the images."));
                if (proposes) wanted.listing.pattern.clear();
                if (proposes) wanted.listing.pattern = proposePattern(filesOf(wanted, toolkit_.formats, progress));
                images = std::make_shared<ExperimentImages>(wanted, toolkit_, progress);
            } catch (const std::exception& error) {
                problem = explain(error);
            }
            QMetaObject::invokeMethod(this, [=, this] {
                if (listing != listings_) return;
                if (proposes) pattern_->setText(QString::fromStdString(wanted.listing.pattern));
                showImages(images.get(), images ? QString() : translated(problem));
            });
        });
}

void ExperimentDialog::showImages(const ExperimentImages* images, const QString& problem) {
    preview_->display(images ? std::make_shared<Table>(listingTable(*images)) : nullptr);
    if (!images) {
        state_->setText(problem);
        return;
    }
    const auto hasFailed = [](const ListedImage& image) { return image.failure.has_value(); };
    const auto failed = std::ranges::count_if(images->images, hasFailed), usable = std::ssize(images->images) - failed;
    QString text = tr("Files: %L1. Images: %L2.").arg(images->batch.inputs.size()).arg(usable);
    if (failed > 0)
        text += ' ' + tr("Not usable: %L1.").arg(failed) + ' ' +
                translated(*std::ranges::find_if(images->images, hasFailed)->failure);
    state_->setText(text);
    accept_->setEnabled(usable > 0);
}

} // namespace reticle::ui
