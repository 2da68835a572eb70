#include "ui/batch/output_form.h"

#include <QDir>
#include <QFileDialog>
#include <QFormLayout>
#include <QPushButton>
#include <QRegularExpression>

#include "core/experiment/plot_choices.h"
#include "core/export/mesh_export.h"
#include "core/view/layer_stack.h"
#include "ui/style/widgets.h"
#include "ui/text.h"

namespace reticle::ui {

OutputForm::OutputForm(const Document& document, const ExperimentResults& results)
    : document_(document),
      results_(results),
      kind_(choiceBox(tr("Save"))),
      format_(choiceBox(tr("Format"))),
      existing_(choiceBox(tr("If a result exists"))) {
    kind_->setObjectName("kind");
    format_->setObjectName("format");
    format_->setMinimumContentsLength(9);
    existing_->setObjectName("existing");
    existing_->addItems({tr("Stop before anything is done"), tr("Keep it, and do the rest"), tr("Replace it")});
    folder_->setObjectName("folder");
    folder_->setAccessibleName(tr("Folder"));
    name_->setObjectName("name");
    name_->setAccessibleName(tr("Name"));
    name_->setToolTip(plainToolTip(tr("{name} stands for each input's name. {z}, {c} and {t} make numbered files.")));
    auto* browse = new QPushButton(tr("Choose…"));
    browse->setAutoDefault(false);

    const auto pair = [](QWidget* wide, QWidget* narrow) {
        auto* row = new QHBoxLayout;
        row->addWidget(wide, 1);
        row->addWidget(narrow);
        return row;
    };
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->setSpacing(8);
    form->addRow(tr("Save"), kind_);
    auto* boxes = new QHBoxLayout(further_);
    boxes->setContentsMargins({});
    boxes->setSpacing(18);
    for (const auto& [box, name] : {std::pair{summary_, "alsoSummary"},
                                    {tests_, "alsoTests"},
                                    {labels_, "alsoLabels"},
                                    {overlays_, "alsoOverlays"}}) {
        box->setObjectName(name);
        boxes->addWidget(box);
        connect(box, &QCheckBox::clicked, this, &OutputForm::changed);
    }
    boxes->addStretch();
    form->addRow(tr("And also"), further_);
    form->addRow(tr("Folder"), pair(folder_, browse));
    form->addRow(tr("Name"), pair(name_, format_));
    form->addRow(tr("If a result exists"), existing_);

    connect(browse, &QPushButton::clicked, this, [this] {
        const QString chosen = QFileDialog::getExistingDirectory(this, tr("Folder for the Results"), folder_->text());
        if (chosen.isEmpty()) return;
        folder_->setText(chosen);
        folder_->setModified(true);
    });
    connect(&document, &Document::graphChanged, this, &OutputForm::offerKinds);
    connect(&results, &ExperimentResults::summarised, this, &OutputForm::suggestName);
    connect(kind_, &QComboBox::activated, this, [this] {
        chosenKind_ = kind_->currentData();
        name_->setModified(false);
        offerFormats();
    });
    connect(format_, &QComboBox::currentIndexChanged, this, &OutputForm::changed);
    connect(existing_, &QComboBox::currentIndexChanged, this, &OutputForm::changed);
    for (const QLineEdit* field : {folder_, name_}) connect(field, &QLineEdit::textChanged, this, &OutputForm::changed);
    offerKinds();
}

void OutputForm::suggestFolderBeside(const std::filesystem::path& inputs) {
    if (!folder_->isModified() && !inputs.empty()) folder_->setText(QString::fromStdString(inputs / "results"));
}

Batch OutputForm::batch() const {
    Batch batch{.settings = {.graph = document_.graph(), .asDisplayed = kind() == Displayed},
                .overwrite = existing_->currentIndex() == Replace,
                .resume = existing_->currentIndex() == Keep};
    batch.settings.graph.output = node();
    const QString ending = format_->currentData().toString(), name = name_->text().trimmed();
    batch.output = QDir(folder_->text()).filePath(name.endsWith(ending) ? name : name + ending).toStdString();
    if (kind() == OneTable && problem().isEmpty()) addFurtherOutputs(batch);
    return batch;
}

QString OutputForm::ownName() const {
    const auto& experiment = document_.graph().data.experiment;
    if (!experiment) return "{name}";
    // Files in different folders may have one name.
    const QString pattern = QString::fromStdString(experiment->listing.pattern);
    QString folders = pattern.left(pattern.lastIndexOf('/') + 1).remove(QRegularExpression(R"(\{[czt]\})"));
    return folders.replace('/', '_') + (experiment->listing.allSeries ? "{name}_{series}" : "{name}");
}

void OutputForm::addFurtherOutputs(Batch& batch) const {
    Graph& graph = batch.settings.graph;
    const Catalog& catalog = document_.toolkit().catalog;
    const std::string table = node(), stem = batch.output.substr(0, batch.output.rfind('.'));
    const auto& summary = results_.summary();
    const auto isWanted = [](const QCheckBox* box) { return box->isEnabled() && box->isChecked(); };
    if (const std::string last = experimentNode(graph, catalog); isWanted(summary_)) {
        // A graph that summarises nothing gets a row for each image.
        const TableChain chain(graph, last, catalog);
        const bool hasOwn = !chain.summaryNodes.empty() && graph.behindBypass(chain.objects()) == table;
        const std::string name = hasOwn ? last : graph.branch(catalog["summarise"], table);
        if (!hasOwn && summary && summary->objects) graph[name].values = summaryByImage(*summary);
        batch.further.push_back({name, stem + "_summary.csv"});
    }
    if (const auto tests = isWanted(tests_) && summary ? testsFor(summary->plot, catalog) : std::nullopt) {
        const std::string name = graph.branch(catalog[tests->filter], table);
        graph[name].values = tests->values;
        batch.further.push_back({name, stem + "_tests.csv"});
    }

    const auto inFolder = [this](const char* folder, const char* ending) {
        return QDir(folder_->text()).filePath(folder + ('/' + ownName()) + ending).toStdString();
    };
    if (isWanted(labels_)) batch.further.push_back({table, inFolder("labels", ".tif")});
    if (isWanted(overlays_)) batch.further.push_back({table, inFolder("overlays", ".png"), true});
}

QString OutputForm::problem() const {
    if (!document_.hasImage()) return tr("Open an image, and build the graph on it.");
    if (document_.sourceIsResult() && document_.shown() == sourceName)
        return tr("The open image is a result of this graph. Open one of the inputs.");
    if (!document_.graph().has(node())) return tr("Open an image, and build the graph on it.");
    if (const Step* step = document_.stepOf(node()); step->error) return translated(*step->error);
    if (!QDir::isAbsolutePath(folder_->text()) || folder_->text().startsWith(':'))
        return tr("Choose a folder for the results, by its full path.");
    if (name_->text().trimmed().isEmpty()) return tr("Give the results a name.");
    const bool each = name_->text().contains(document_.graph().data.experiment ? "{" : "{name}");
    if (kind() == OneTable) return each ? tr("One table for all inputs cannot have {name} in its name.") : QString();
    return each ? QString() : tr("Put {name} in the name, so that each input gets a file of its own.");
}

std::string OutputForm::imageNode() const {
    const std::string& shown = document_.shown();
    return shown == document_.tableNode() ? document_.graph().find(shown)->firstInput() : shown;
}

void OutputForm::offerKinds() {
    const QVariant before = kind_->currentData();
    const QString shown = document_.titleOf(imageNode());
    kind_->clear();
    kind_->addItem(imageNode() == sourceName ? tr("Each image, unfiltered") : tr("The result of %1").arg(shown),
                   Result);
    kind_->addItem(tr("The picture as displayed; of a stack, the middle plane"), Displayed);
    if (!tableNode().empty()) {
        const QString table = document_.titleOf(tableNode());
        kind_->insertItem(0, tr("One table with all rows of %1").arg(table), OneTable);
        kind_->insertItem(1, tr("A table of %1 for each input").arg(table), Tables);
    }
    kind_->setCurrentIndex(std::max(kind_->findData(chosenKind_), 0));
    if (kind_->currentData() == before)
        suggestName();
    else
        offerFormats();
}

void OutputForm::offerFormats() {
    format_->clear();
    if (kind() >= OneTable)
        format_->addItem(".csv", ".csv");
    else
        for (const FileKind& format : resultKinds(document_.toolkit().formats)) {
            const QString ending = QString::fromStdString(format.endings.front());
            format_->addItem(ending, ending);
            format_->setItemData(format_->count() - 1, translated(format.label), Qt::ToolTipRole);
        }
    format_->setCurrentIndex(std::max(format_->findData(kind() == Displayed ? ".png" : ".tif"), 0));
    format_->setEnabled(format_->count() > 1);
    suggestName();
}

void OutputForm::suggestName() {
    const Step* table = kind() == OneTable && document_.graph().has(node()) ? document_.stepOf(node()) : nullptr;
    const bool hasRows = table && table->columns && !table->columns->isSummary;
    summary_->setEnabled(hasRows);
    tests_->setEnabled(hasRows && results_.summary() && results_.summary()->tests);
    for (QCheckBox* box : {labels_, overlays_}) box->setEnabled(table && showsAsLabels(*table));
    const QString own = node() == sourceName ? QString() : '_' + QString::fromStdString(node()).replace('/', '_');
    if (!name_->isModified()) name_->setText(kind() == OneTable ? tr("measurements") : ownName() + own);
    Q_EMIT changed();
}

} // namespace reticle::ui
