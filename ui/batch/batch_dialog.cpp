#include "ui/batch/batch_dialog.h"

#include <QApplication>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QPushButton>
#include <QToolTip>
#include <QVBoxLayout>

#include "core/export/table_export.h"
#include "ui/style/widgets.h"
#include "ui/text.h"

namespace reticle::ui {

using enum Outcome::State;

namespace {

constexpr int progressSteps = 1000;

} // namespace

BatchDialog::BatchDialog(const Document& document, const RenderScheduler& scheduler, Storage& storage, Browser& browser,
                         const ExperimentList& experiment, const ExperimentResults& results, QWidget* parent)
    : QDialog(parent),
      document_(document),
      scheduler_(scheduler),
      storage_(storage),
      browser_(browser),
      experiment_(experiment),
      output_(new OutputForm(document, results)),
      state_(plainLabel()) {
    setWindowTitle(tr("Run on Many Files"));
    setAttribute(Qt::WA_QuitOnClose, false);
    listButtons_->setLayout(makeListButtons());
    progress_->setRange(0, progressSteps);
    progress_->setFixedHeight(6);
    progress_->setTextVisible(false);
    progress_->setAccessibleName(tr("Progress"));
    state_->setObjectName("state");
    state_->setWordWrap(true);
    state_->setAlignment(Qt::AlignTop);
    state_->setMinimumHeight(3 * fontMetrics().height());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    copy_ = buttons->addButton(tr("Copy as Command"), QDialogButtonBox::ResetRole);
    copy_->setObjectName("copy");
    run_ = buttons->addButton(tr("Run"), QDialogButtonBox::AcceptRole);
    run_->setObjectName("run");

    tabs_->addTab(inputs_, tr("Inputs"));
    tabs_->setTabBarAutoHide(true);
    tabs_->setDocumentMode(true);
    tabs_->tabBar()->setAccessibleName(tr("Inputs and table"));
    table_->setParent(this);
    table_->hide();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(18, 18, 18, 14);
    column->setSpacing(10);
    for (QWidget* widget : std::initializer_list<QWidget*>{tabs_, listButtons_, output_, progress_, state_, buttons})
        column->addWidget(widget, widget == tabs_ ? 1 : 0);
    resize(760, 620);

    tick_.setInterval(200);
    connect(&tick_, &QTimer::timeout, this, &BatchDialog::showProgress);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(run_, &QPushButton::clicked, this, &BatchDialog::runOrCancel);
    connect(copy_, &QPushButton::clicked, this, [this] {
        // A command names edited labels by their files.
        Graph graph = document_.graph();
        if (std::ranges::any_of(graph.data.storedLabels(),
                                [](const StoredLabels* labels) { return labels->file.empty(); })) {
            QToolTip::showText(copy_->mapToGlobal(QPoint(0, copy_->height())),
                               tr("A command cannot hold edited labels. Save the project, and give that to -g."),
                               copy_);
            return;
        }
        QApplication::clipboard()->setText(storage_.batchProgress() ? lastCommand_ : commandOf(batch()));
        QToolTip::showText(copy_->mapToGlobal(QPoint(0, copy_->height())), tr("Copied. Paste it into a terminal."),
                           copy_);
    });
    connect(inputs_, &InputList::changed, this, [this] {
        lastCommand_.clear();
        output_->suggestFolderBeside(inputs_->folder());
        refresh();
    });
    connect(output_, &OutputForm::changed, this, &BatchDialog::refresh);
    connect(&scheduler, &RenderScheduler::deviceChanged, this, &BatchDialog::refresh);
    connect(&experiment, &ExperimentList::listed, this, &BatchDialog::refresh);
    connect(&storage, &Storage::batchNoted, inputs_, &InputList::note);
    connect(&storage, &Storage::batchEnded, this, &BatchDialog::conclude);
    connect(inputs_, &QTreeWidget::currentItemChanged, this, &BatchDialog::showProgress);
}

QLayout* BatchDialog::makeListButtons() {
    auto* row = new QHBoxLayout;
    row->setContentsMargins({});
    const auto add = [&](const QString& text, const QString& help, const std::function<void()>& act) {
        QToolButton* button = smallButton(text, help);
        connect(button, &QToolButton::clicked, this, act);
        row->addWidget(button);
    };
    const auto start = [this] { return QString::fromStdString(browser_.model().folder()); };
    add(tr("Add Listed Images"), tr("Those that the Files dock shows now."), [this] { addListedImages(); });
    add(tr("Add Files…"), {},
        [=, this] { inputs_->add(QFileDialog::getOpenFileNames(this, tr("Add Files"), start())); });
    add(tr("Add a Folder as One Stack…"), tr("A DICOM series, numbered planes or a Zarr."), [=, this] {
        if (const QString folder = QFileDialog::getExistingDirectory(this, tr("Add a Folder"), start());
            !folder.isEmpty())
            inputs_->add({folder});
    });
    row->addStretch();
    add(tr("Remove"), tr("Takes the selected inputs off the list."), [this] { inputs_->removeSelected(); });
    add(tr("Clear"), {}, [this] {
        inputs_->selectAll();
        inputs_->removeSelected();
    });
    return row;
}

void BatchDialog::present() {
    followExperiment();
    if (inputs_->topLevelItemCount() == 0 && !listsExperiment_) addListedImages();
    show();
    raise();
    activateWindow();
    refresh();
}

void BatchDialog::addListedImages() {
    QStringList paths;
    for (const FolderEntry& entry : browser_.model().entries())
        if (entry.kind == FolderEntry::Kind::Image)
            paths << QFileInfo(QString::fromStdString(entry.path)).absoluteFilePath();
    inputs_->add(paths);
}

void BatchDialog::followExperiment() {
    if (storage_.batchProgress()) return;
    const auto& images = experiment_.images();
    std::vector<std::string> names;
    for (size_t image = 0; images && image < images->images.size(); ++image)
        if (!experiment_.reasonToLeaveOut(image)) names.push_back(images->images[image].name);
    if (std::exchange(listsExperiment_, document_.graph().data.experiment.has_value()) || listsExperiment_)
        inputs_->setImages(images ? images->batch.settings.folder : std::filesystem::path(), names);
    listButtons_->setVisible(!listsExperiment_);
}

Batch BatchDialog::batch() const {
    Batch batch = output_->batch();
    batch.settings.compress = Storage::compresses();
    if (const auto& images = experiment_.images(); listsExperiment_ && images) {
        std::tie(batch.inputs, batch.listing, batch.settings.folder) =
            std::tie(images->batch.inputs, images->batch.listing, images->batch.settings.folder);
        return batch;
    }
    batch.inputs = inputs_->names();
    batch.settings.folder = inputs_->folder();
    batch.settings.series = browser_.asked().series;
    batch.settings.raw = browser_.asked().raw;
    batch.settings.allowOutside = browser_.asked().allowOutside;
    return batch;
}

QString BatchDialog::problem() const {
    if (inputs_->topLevelItemCount() == 0) return tr("Add the files to run the graph on.");
    // Any file can be read as raw data, and nothing would show that it is none.
    if (const OpenRequest& open = browser_.asked(); open.raw && !listsExperiment_)
        for (const std::string& name : inputs_->names())
            if (std::filesystem::path(name).extension() != std::filesystem::path(open.name).extension())
                return tr("The inputs are read as raw data, like the open image, and %1 is of another kind. Remove it.")
                    .arg(QString::fromStdString(name));
    return output_->problem();
}

QString BatchDialog::commandOf(const Batch& batch) const {
    return QString::fromStdString(batch.command(document_.toolkit().catalog, scheduler_.choice()));
}

bool BatchDialog::canResume() const {
    const int finished = inputs_->count(Done) + inputs_->count(Kept);
    return finished > 0 && (finished < inputs_->topLevelItemCount() || !stopReason_.isEmpty()) &&
           lastCommand_ == commandOf(batch());
}

void BatchDialog::runOrCancel() {
    if (Progress* progress = storage_.batchProgress()) {
        progress->cancel();
        return;
    }
    Batch next = batch();
    if (canResume()) {
        next.resume = true;
        // Skips finished inputs, as not every format can show it is up to date. Tables and pictures need all.
        if (!next.gathers() && !next.settings.makesPictures() && !listsExperiment_)
            std::erase_if(next.inputs, [this](const std::string& name) {
                return inputs_->stateOf(name) == Done || inputs_->stateOf(name) == Kept;
            });
    } else {
        lastCommand_ = commandOf(next);
        inputs_->forgetOutcomes();
    }
    stopReason_.clear();
    tabs_->removeTab(1);
    table_->display(nullptr);
    storage_.runBatch(next, scheduler_.choice());
    tick_.start();
    refresh();
}

void BatchDialog::conclude(const QString& reason, const std::shared_ptr<const Table>& table) {
    table_->display(table);
    if (table)
        tabs_->addTab(table_, table->rows() < Storage::mostRowsShown
                                  ? tr("Table")
                                  : tr("The table's first %L1 rows").arg(table->rows()));
    // Failures are to be seen first.
    if (table && inputs_->count(Failed) == 0) tabs_->setCurrentWidget(table_);
    tick_.stop();
    stopReason_ = reason;
    refresh();
    if (isHidden()) Q_EMIT ended((reason + ' ' + tally()).trimmed());
}

void BatchDialog::refresh() {
    // It follows every edit of the graph, which should not pay for a long list that nobody sees.
    if (isHidden()) return;
    followExperiment();
    const bool running = storage_.batchProgress() != nullptr;
    const bool ready = problem().isEmpty() && !scheduler_.choice().empty();
    listButtons_->setEnabled(!running);
    output_->setEnabled(!running);
    run_->setText(running ? tr("Cancel") : ready && canResume() ? tr("Resume") : tr("Run"));
    run_->setEnabled(running || ready);
    run_->setDefault(!running);
    copy_->setEnabled(running || ready);
    showProgress();
}

void BatchDialog::showProgress() {
    const int all = inputs_->topLevelItemCount(), settled = all - inputs_->count(Waiting) - inputs_->count(Running);
    QStringList lines;
    if (const Progress* progress = storage_.batchProgress()) {
        const double before = double(inputs_->count(Kept)) / all;
        showShare(*progress_, before + (1 - before) * progress->fraction());
        const auto left = progress->secondsLeft();
        lines << (left ? tr("%1 of %2, %3").arg(settled).arg(all).arg(timeLeftText(*left))
                       : tr("%1 of %2").arg(settled).arg(all));
    } else if (!problem().isEmpty()) {
        showShare(*progress_, 0);
        lines << problem();
    } else if (const Batch now = batch(); lastCommand_ == commandOf(now)) {
        showShare(*progress_, double(settled) / all);
        lines << (stopReason_ + ' ' + tally()).trimmed();
    } else {
        showShare(*progress_, 0);
        const QString first = QString::fromStdString(now.outputOf(now.inputs.front()));
        lines << (namesTable(now.output) && !now.namesEach() ? tr("Inputs: %1. Their rows go to %2.")
                                                             : tr("Inputs: %1. The first goes to %2."))
                     .arg(QString::number(all), first);
        if (document_.overrides() != MetadataOverrides() && !document_.sharesOverrides())
            lines << tr("The corrections of %1 apply to that image alone. Its settings can apply them to every image.")
                         .arg(document_.titleOf(sourceName));
    }
    // The list has no room for a whole message.
    if (const QTreeWidgetItem* row = inputs_->currentItem(); row && row->text(1).size() > 30) lines << row->text(1);
    state_->setText(lines.join('\n'));
}

QString BatchDialog::tally() const {
    const int failures = inputs_->count(Failed);
    QStringList parts{
        tr("Finished: %1 of %2.").arg(inputs_->count(Done) + inputs_->count(Kept)).arg(inputs_->topLevelItemCount())};
    if (failures > 0) parts << tr("Failed: %1.").arg(failures);
    if (const auto& table = table_->model().table())
        parts << (table->rows() < Storage::mostRowsShown ? tr("Rows: %L1.") : tr("Rows: %L1 or more."))
                     .arg(table->rows());
    return parts.join(' ');
}

} // namespace reticle::ui
