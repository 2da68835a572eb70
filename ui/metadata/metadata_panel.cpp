#include "ui/metadata/metadata_panel.h"

#include <QHeaderView>

#include "ui/model/graph_edits.h"
#include "ui/style/widgets.h"
#include "ui/text.h"

namespace reticle::ui {

MetadataPanel::MetadataPanel(Document& document)
    : document_(document),
      format_(plainLabel({}, "quiet")),
      problem_(plainLabel({}, "problem")),
      stated_(plainLabel({}, "quiet")),
      reset_(smallButton(tr("Reset"), tr("Withdraws every correction."))),
      form_(new CorrectionsForm(document)) {
    reset_->setObjectName("resetCorrections");
    share_->setObjectName("shareCorrections");
    share_->setToolTip(
        plainToolTip(tr("For a folder of like files: the corrections then go with the graph, also into a batch.")));
    format_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    for (QLabel* label : {problem_, stated_}) {
        label->setWordWrap(true);
        label->setMinimumWidth(100);
    }
    search_->setAccessibleName(tr("Search the metadata"));
    search_->setPlaceholderText(tr("Search the metadata"));
    search_->setClearButtonEnabled(true);
    table_->setObjectName("metadata");
    table_->setAccessibleName(tr("Metadata"));
    table_->setColumnCount(2);
    table_->setHeaderHidden(true);
    table_->setRootIsDecorated(false);
    table_->setUniformRowHeights(true);
    table_->header()->setSectionResizeMode(QHeaderView::Stretch);
    table_->setMinimumHeight(8 * fontMetrics().height());

    auto* header = new QHBoxLayout;
    header->addWidget(plainLabel(tr("Metadata"), "heading"));
    header->addWidget(format_, 1);
    header->addWidget(reset_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 10, 12, 10);
    column->setSpacing(8);
    column->addLayout(header);
    for (QWidget* widget : std::initializer_list<QWidget*>{form_, share_, stated_, problem_, search_})
        column->addWidget(widget);
    column->addWidget(table_, 1);
    column->addStretch();

    connect(reset_, &QToolButton::clicked, this, [this] {
        GraphEdits(document_).correct(tr("Reset metadata"), [](MetadataOverrides& overrides) { overrides = {}; });
    });
    connect(share_, &QCheckBox::clicked, this, [this](bool shared) { GraphEdits(document_).shareOverrides(shared); });
    connect(search_, &QLineEdit::textChanged, this, &MetadataPanel::listMetadata);
    connect(&document, &Document::graphChanged, this, &MetadataPanel::refresh);
}

void MetadataPanel::refresh() {
    if (!isVisible() || !document_.hasImage()) return;
    const Source& source = document_.scene().source;
    const Header& header = source.reader->header();
    const bool corrected = document_.overrides() != MetadataOverrides();
    format_->setText(
        tr("%1, stored as %2").arg(QString::fromStdString(header.format), QString::fromStdString(header.storedType)));
    reset_->setEnabled(corrected);
    form_->refresh();
    stated_->setText(tr("The file's own pixel size: %1.").arg(spacingText(header.image)));
    stated_->setVisible(corrected);
    share_->setVisible(corrected);
    share_->setChecked(document_.sharesOverrides());

    std::vector<Message> problems;
    if (const auto& error = document_.stepOf(sourceName)->error) problems.push_back(*error);
    for (const Message& warning : header.warnings)
        problems.push_back(warning.replacing(source.name, document_.titleOf(sourceName).toStdString()));
    problem_->setText(translated(problems));
    problem_->setVisible(!problems.empty());
    if (std::exchange(listed_, source.identity) != source.identity) listMetadata();
}

void MetadataPanel::listMetadata() {
    constexpr Index mostRows = 2000, mostLetters = 1500;
    const auto& metadata = document_.scene().source.reader->header().metadata;
    QList<QTreeWidgetItem*> rows;
    for (const auto& [storedKey, storedValue] : metadata) {
        const QString key = QString::fromStdString(storedKey), value = QString::fromStdString(storedValue);
        if (!key.contains(search_->text(), Qt::CaseInsensitive) &&
            !value.contains(search_->text(), Qt::CaseInsensitive))
            continue;
        rows << new QTreeWidgetItem({key.left(mostLetters), value.left(mostLetters).simplified()});
        for (const int column : {0, 1})
            rows.back()->setToolTip(column, plainToolTip((key + '\n' + value).left(mostLetters)));
        if (rows.size() == mostRows) break;
    }
    table_->clear();
    table_->addTopLevelItems(rows);
    search_->setVisible(!metadata.empty());
    table_->setVisible(!metadata.empty());
}

} // namespace reticle::ui
