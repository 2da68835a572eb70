#include "ui/table/table_panel.h"

#include <QSplitter>
#include <QVBoxLayout>

#include <numeric>

#include "ui/model/graph_edits.h"
#include "ui/style/widgets.h"
#include "ui/table/column_chooser.h"
#include "ui/text.h"

namespace reticle::ui {

namespace {

bool measures(const Document& document, Content content) {
    const Node* node = document.graph().find(document.tableNode());
    return node && node->filter == "measure" && document.plan()[node->firstInput()].image.content == content;
}

bool measuresMask(const Document& document) {
    return measures(document, Content::Mask);
}

} // namespace

TablePanel::TablePanel(Document& document, RenderScheduler& scheduler)
    : document_(document),
      scheduler_(scheduler),
      plot_(new PlotPanel(document, scheduler)),
      count_(plainLabel({}, "heading")),
      remark_(plainLabel()),
      label_(
          smallButton(tr("Count Its Pieces"),
                      tr("A mask is measured as one object. Label gives each connected piece a number of its own."))) {
    count_->setObjectName("objects");
    count_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    remark_->setObjectName("tableRemark");
    remark_->setWordWrap(true);
    label_->setObjectName("addLabel");
    auto* heading = new QHBoxLayout(heading_);
    heading->setContentsMargins({});
    heading->addWidget(count_, 1);
    heading->addWidget(label_);
    connect(label_, &QToolButton::clicked, this, [this] { GraphEdits(document_).labelBefore(document_.tableNode()); });
    auto* left = new QWidget;
    auto* column = new QVBoxLayout(left);
    column->setContentsMargins(12, 0, 4, 2);
    column->addWidget(remark_);
    column->addWidget(view_, 1);
    auto* halves = new QSplitter;
    halves->addWidget(left);
    halves->addWidget(plot_);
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
    connect(&document, &Document::sourceChanged, this, [this] { sought_.reset(); });
    connect(&model_, &TableModel::modelReset, this, &TablePanel::showMark);
    connect(&scheduler, &RenderScheduler::measured, this, &TablePanel::follow);
    connect(&scheduler, &RenderScheduler::stateChanged, this, &TablePanel::follow);
    connect(&scheduler, &RenderScheduler::identified, this,
            [this](double label) { mark(model_.table() ? model_.table()->rowOf(label) : std::nullopt); });
    connect(view_, &TableView::chosen, this, &TablePanel::choose);
    connect(plot_, &PlotPanel::chosen, this, &TablePanel::choose);
    showOutdated();
}

void TablePanel::chooseColumns() {
    if (model_.table()) (new ColumnChooser(document_, offeredColumns(*model_.table()), window()))->open();
}

void TablePanel::seek(double label) {
    sought_ = label;
    follow();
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
    const bool isNew = now->table != model_.table();
    if (std::exchange(choice_, document_.graph().view.columns) != choice_ || isNew) {
        if (isNew) mark(std::nullopt);
        const Columns columns = now->table ? offeredColumns(*now->table) : Columns();
        model_.setTable(now->table, arranged(columns, choice_));
        plot_->display(*now, arranged(columns, choice_, true));
    }
    auto warning = document_.plan()[document_.tableNode()].operation->warning(0);
    if (measures(document_, Content::Intensity))
        warning = TR("ui",
                     "Each value counts as one object. If this is a picture and not labels, add Threshold and Label "
                     "before Measure.");
    say(now->table ? summary() : tr("No table"), !now->table ? now->failure
                                                 : warning   ? translated(*warning)
                                                             : QString());
    if (const auto label = std::exchange(sought_, std::nullopt); label && now->table && now->table->rowOf(*label))
        choose(*now->table->rowOf(*label));
}

void TablePanel::showOutdated() {
    // Old numbers must not pass for new ones.
    label_->setVisible(measuresMask(document_));
    model_.setTable(nullptr, {});
    plot_->display({}, {});
    if (document_.sourceIsResult() && document_.shown() == sourceName)
        say(tr("No table"), tr("The image has been through these filters. Click Measure to run them again."));
    else if (document_.tableNode().empty())
        say(tr("No table"), tr("The shown node is wired to no Measure node that works."));
    else if (scheduler_.state() == RenderScheduler::State::Stopped)
        say(tr("No table"), scheduler_.stopReason());
    else
        say(tr("Measuring…"), {});
}

void TablePanel::say(const QString& count, const QString& remark) {
    count_->setText(count);
    remark_->setText(remark);
    remark_->setVisible(!remark.isEmpty());
}

QString TablePanel::summary() const {
    const Table& table = *model_.table();
    const std::string node = document_.tableNode();
    const Step& step = document_.plan()[node];
    QStringList parts{measuresMask(document_) ? tr("The mask as a whole")
                      : table.hasObjects()    ? tr("%Ln object(s)", nullptr, int(table.rows()))
                                              : tr("%Ln row(s)", nullptr, int(table.rows()))};
    if (measuresMask(document_) && table.rows() == 1)
        parts << tr("%1 % of the image").arg(shortText(std::round(1e4 * table["fraction"].values.front()) / 100));
    if (const Table::Column* size = table.hasObjects() ? table.find("size") : nullptr)
        parts << tr("%1 %2 in all")
                     .arg(shortText(std::accumulate(size->values.begin(), size->values.end(), 0.0)),
                          QString::fromStdString(size->unit));
    if (const auto& all = scheduler_.measurements()->ungated) parts << tr("%L1 before the gate").arg(all->rows());
    // The classes that this node has just made.
    if (const Table::Column& last = table.columns.back();
        last.holdsClasses() && last.name != "label_name" && last.name != "unit" && table.rows() > 0 && !table.isSummary)
        parts << tr("%1 % %2").arg(
            shortText(std::round(1000.0 * double(std::ranges::count(last.values, 0)) / double(table.rows())) / 10),
            QString::fromStdString(last.words->front()));
    if (step.image.size.t > 1 && !table.isSummary) parts << QString("t %1").arg(scheduler_.measurements()->time);
    if (node != document_.shown()) parts << tr("from %1").arg(document_.titleOf(node));

    return parts.join(" · ");
}

Columns TablePanel::offeredColumns(const Table& table) const {
    Columns columns = allColumnsOf(table);
    if (table.isSummary) return columns;
    // The image's attributes and the time point come first, and are the same in every row.
    columns.erase(columns.begin(), std::ranges::find(columns, &table["t"]) + 1);
    const bool isFlat = document_.plan()[document_.tableNode()].image.size.z == 1;
    std::erase_if(columns, [isFlat](const Table::Column* column) {
        const std::string& name = column->name;
        const bool isBlank = name.starts_with("label_") && column->words && column->words->empty();
        return name == "unit" || isBlank || (isFlat && (name == "z" || name == "box_z" || name == "box_depth"));
    });
    // A name belongs beside its number.
    if (const auto named = std::ranges::find(columns, table.find("label_name")); named != columns.end())
        std::rotate(columns.begin() + 1, named, named + 1);
    return columns;
}

void TablePanel::choose(size_t row) {
    if (!scheduler_.measurements()) return;
    mark(row);
    document_.revealMark();
}

void TablePanel::mark(std::optional<size_t> row) {
    const Table* table = model_.table().get();
    document_.setMark(row && table->hasObjects()
                          ? std::optional(Mark{(*table)["label"].values[*row], table->boundsOf(*row)})
                          : std::nullopt);
}

void TablePanel::showMark() {
    const auto row = document_.mark() && model_.table() ? model_.table()->rowOf(document_.mark()->label) : std::nullopt;
    view_->select(row);
    plot_->mark(row ? std::optional(document_.mark()->label) : std::nullopt);
}

} // namespace reticle::ui
