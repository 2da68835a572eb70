#include "ui/table/table_panel.h"

#include <QSplitter>
#include <QVBoxLayout>

#include "ui/model/graph_edits.h"
#include "ui/style/widgets.h"
#include "ui/text.h"

namespace reticle::ui {

namespace {

bool measuresMask(const Document& document) {
    const Node* node = document.graph().find(document.tableNode());
    return node && node->filter == "measure" && document.plan()[node->firstInput()].image.content == Content::Mask;
}

} // namespace

TablePanel::TablePanel(Document& document, const RenderScheduler& scheduler)
    : document_(document),
      scheduler_(scheduler),
      count_(plainLabel({}, "heading")),
      label_(
          smallButton(tr("Count Its Pieces: Add Label"),
                      tr("A mask is measured as one object. Label gives each connected piece a number of its own."))),
      across_(choiceBox(tr("Column along x"))),
      up_(choiceBox(tr("Column along y"))) {
    count_->setObjectName("objects");
    count_->setWordWrap(true);
    count_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* left = new QWidget;
    auto* column = new QVBoxLayout(left);
    column->setContentsMargins(12, 4, 4, 6);
    auto* heading = new QHBoxLayout;
    heading->addWidget(count_, 1);
    heading->addWidget(label_);
    column->addLayout(heading);
    label_->setObjectName("addLabel");
    connect(label_, &QToolButton::clicked, this, [this] { GraphEdits(document_).labelBefore(document_.tableNode()); });
    column->addWidget(view_, 1);
    auto* halves = new QSplitter;
    halves->addWidget(left);
    halves->addWidget(makePlot());
    halves->setSizes({3000, 2000});
    (new QVBoxLayout(this))->addWidget(halves);
    layout()->setContentsMargins({});

    // Not at once, or the table would blink all through a drag.
    outdatedSoon_.setSingleShot(true);
    outdatedSoon_.setInterval(noticeableWait);
    connect(&outdatedSoon_, &QTimer::timeout, this, &TablePanel::showOutdated);
    connect(&document, &Document::graphChanged, this, &TablePanel::follow);
    connect(&document, &Document::planeChanged, this, &TablePanel::follow);
    connect(&document, &Document::markChanged, this, &TablePanel::showMark);
    connect(model_, &TableModel::modelReset, this, &TablePanel::showMark);
    connect(&scheduler, &RenderScheduler::measured, this, &TablePanel::follow);
    connect(&scheduler, &RenderScheduler::stateChanged, this, &TablePanel::follow);
    connect(&scheduler, &RenderScheduler::identified, this,
            [this](double label) { mark(model_->table() ? model_->table()->rowOf(label) : std::nullopt); });
    connect(view_, &TableView::chosen, this, &TablePanel::choose);
    connect(plot_, &Plot::chosen, this, &TablePanel::choose);
    showOutdated();
}

QWidget* TablePanel::makePlot() {
    across_->setObjectName("plotX");
    up_->setObjectName("plotY");
    auto* row = new QHBoxLayout;
    row->addWidget(up_, 1);
    row->addWidget(plainLabel(tr("by"), "quiet"));
    row->addWidget(across_, 1);
    auto* all = new QWidget;
    auto* column = new QVBoxLayout(all);
    column->setContentsMargins(4, 0, 10, 6);
    column->addLayout(row);
    column->addWidget(plot_, 1);
    for (const QComboBox* box : {across_, up_}) connect(box, &QComboBox::activated, this, &TablePanel::showPlot);
    return all;
}

void TablePanel::follow() {
    label_->setVisible(measuresMask(document_));
    const Measurements* now = scheduler_.measurements();
    if (!now) {
        mark(std::nullopt);
        if (!outdatedSoon_.isActive()) outdatedSoon_.start();
        return;
    }
    outdatedSoon_.stop();
    if (now->table != model_->table()) {
        mark(std::nullopt);
        model_->setTable(now->table, document_.plan()[document_.tableNode()].image.size.z == 1);
        listColumns();
    }
    count_->setText(now->table ? summary() : now->failure);
}

void TablePanel::showOutdated() {
    // Old numbers must not pass for new ones.
    label_->setVisible(measuresMask(document_));
    model_->setTable(nullptr, false);
    showPlot();
    if (document_.sourceIsResult() && document_.shown() == sourceName)
        count_->setText(tr("No table: the image has been through these filters. Click Measure to run them again."));
    else if (document_.tableNode().empty())
        count_->setText(tr("No table: the shown node is wired to no Measure node that works."));
    else
        count_->setText(scheduler_.state() == RenderScheduler::State::Stopped ? scheduler_.stopReason()
                                                                              : tr("Measuring…"));
}

QString TablePanel::summary() const {
    const Table& table = *model_->table();
    const std::string node = document_.tableNode();
    const Step& step = document_.plan()[node];
    QStringList parts{measuresMask(document_) ? tr("The mask as a whole")
                      : table.hasObjects()    ? tr("%Ln object(s)", nullptr, int(table.rows()))
                                              : tr("%Ln row(s)", nullptr, int(table.rows()))};
    if (const Table::Column* size = table.hasObjects() ? table.find("size") : nullptr)
        parts << tr("%1 %2 in all").arg(shortText(totalOf(*size)), QString::fromStdString(size->unit));
    if (step.image.size.t > 1 && !table.isSummary) parts << QString("t %1").arg(scheduler_.measurements()->time);
    if (node != document_.shown()) parts << tr("from %1").arg(document_.titleOf(node));
    if (const auto warning = step.operation->warning(0)) parts << translated(*warning);
    return parts.join(" · ");
}

void TablePanel::listColumns() {
    QStringList headings;
    for (const Table::Column* column : plotted()) headings << headingOf(*column);
    const auto list = [](QComboBox& box, const QStringList& items, int usual) {
        const QString name = box.currentText().section(' ', 0, 0);
        const auto same =
            std::ranges::find_if(items, [&](const QString& item) { return item.section(' ', 0, 0) == name; });
        box.clear();
        box.addItems(items);
        box.setCurrentIndex(same == items.end() ? usual : int(same - items.begin()));
    };
    if (!headings.empty()) {
        const Table::Column* size = model_->table()->find("size");
        list(*across_, headings, size ? std::max(int(headings.indexOf(headingOf(*size))), 0) : 0);
        list(*up_, QStringList{tr("Count")} + headings, 0);
    }
    showPlot();
}

std::vector<const Table::Column*> TablePanel::plotted() const {
    std::vector<const Table::Column*> columns = model_->columns();
    std::erase_if(columns, [](const Table::Column* column) { return column->words.has_value(); });
    return columns;
}

void TablePanel::showPlot() {
    const auto columnAt = [columns = plotted()](int index) {
        return index >= 0 && index < std::ssize(columns) ? columns[index] : nullptr;
    };
    plot_->display(model_->table(), columnAt(across_->currentIndex()), columnAt(up_->currentIndex() - 1));
}

void TablePanel::choose(size_t row) {
    if (!scheduler_.measurements()) return;
    mark(row);
    document_.revealMark();
}

void TablePanel::mark(std::optional<size_t> row) {
    const Table* table = model_->table().get();
    document_.setMark(row && table->hasObjects()
                          ? std::optional(Mark{(*table)["label"].values[*row], table->boundsOf(*row)})
                          : std::nullopt);
}

void TablePanel::showMark() {
    const auto row =
        document_.mark() && model_->table() ? model_->table()->rowOf(document_.mark()->label) : std::nullopt;
    view_->select(row);
    plot_->mark(row);
}

} // namespace reticle::ui
