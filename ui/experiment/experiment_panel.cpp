#include "ui/experiment/experiment_panel.h"

#include <QSplitter>
#include <QVBoxLayout>

#include "ui/experiment/image_table.h"
#include "ui/style/widgets.h"
#include "ui/text.h"

namespace reticle::ui {

ExperimentPanel::ExperimentPanel(Document& document, ExperimentList& list, ExperimentResults& results,
                                 QAction* imageAction, const QList<QAction*>& plotActions)
    : document_(document),
      list_(list),
      results_(results),
      controls_(new PlotControls(document, results, plotActions)),
      plate_(new PlateMap(list, results)),
      counts_(plainLabel({}, "heading")),
      remark_(plainLabel()),
      cancel_(smallButton({}, {})) {
    makeHeading();
    remark_->setObjectName("experimentRemark");
    remark_->setWordWrap(true);
    remark_->setMinimumWidth(100);
    images_->offer(imageAction);
    auto* right = new QWidget;
    auto* column = new QVBoxLayout(right);
    column->setContentsMargins(4, 0, 10, 2);
    column->setSpacing(2);
    column->addWidget(controls_);
    column->addWidget(remark_);
    column->addWidget(chart_, 1);
    auto* halves = new QSplitter;
    halves->addWidget(makeTabs());
    halves->addWidget(right);
    halves->setSizes({3000, 3000});
    (new QVBoxLayout(this))->addWidget(halves);
    layout()->setContentsMargins({});

    connect(&list, &ExperimentList::listed, this, &ExperimentPanel::showList);
    connect(&results, &ExperimentResults::summarised, this, &ExperimentPanel::showResults);
    connect(&results, &ExperimentResults::progressed, this, &ExperimentPanel::showProgress);
    connect(&document, &Document::sourceChanged, this, [this] {
        plate_->update();
        if (images_->model().table()) images_->select(list_.current());
    });
    connect(chart_, &ChartView::chosen, &list, &ExperimentList::open);
    connect(images_, &TableView::chosen, this, [this](size_t row) { list_.open({row}); });
    for (const TableView* view : {objects_, summary_})
        connect(view, &TableView::chosen, this, [this, view](size_t row) { openRow(*view, row); });
    showList();
}

void ExperimentPanel::makeHeading() {
    counts_->setObjectName("experimentCounts");
    counts_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    progress_->setFixedSize(90, 6);
    progress_->setTextVisible(false);
    progress_->setAccessibleName(tr("Progress"));
    cancel_->setObjectName("stopMeasuring");
    auto* row = new QHBoxLayout(heading_);
    row->setContentsMargins({});
    row->addWidget(counts_, 1);
    row->addWidget(progress_);
    row->addWidget(cancel_);
    connect(cancel_, &QToolButton::clicked, this,
            [this] { results_.isMeasuring() ? results_.cancel() : results_.resume(); });
}

QWidget* ExperimentPanel::makeTabs() {
    tabs_->setObjectName("experimentTabs");
    tabs_->setAccessibleName(tr("Views of the experiment"));
    tabs_->setProperty("look", "narrow");
    tabs_->setExpanding(false);
    for (const QString& title : {tr("Plate"), tr("Images"), tr("Objects"), tr("Summary"), tr("Tests")})
        tabs_->addTab(title);
    tabs_->setTabToolTip(Objects, plainToolTip(tr("With the columns that the plot, a gate or a formula uses.")));
    for (QWidget* page : std::initializer_list<QWidget*>{plate_, images_, objects_, summary_, tests_})
        pages_->addWidget(page);
    connect(tabs_, &QTabBar::currentChanged, this, &ExperimentPanel::showResults);
    auto* row = new QHBoxLayout;
    row->addWidget(tabs_, 1);
    row->addWidget(controls_->statisticBox());
    auto* all = new QWidget;
    auto* column = new QVBoxLayout(all);
    column->setContentsMargins(12, 0, 4, 2);
    column->setSpacing(2);
    column->addLayout(row);
    column->addWidget(pages_, 1);
    return all;
}

void ExperimentPanel::showList() {
    const bool hasWells = plate_->findWells();
    if (hasWells != tabs_->isTabVisible(Plate)) {
        tabs_->setTabVisible(Plate, hasWells);
        tabs_->setCurrentIndex(hasWells ? Plate : Images);
    }
    showResults();
}

void ExperimentPanel::showResults() {
    const auto& summary = results_.summary();
    tabs_->setTabVisible(Summary, results_.chain() && !results_.chain()->summaryNodes.empty());
    // A table that nobody sees would only cost time and memory.
    const auto shows = [this](Tab tab) { return isVisible() && tabs_->currentIndex() == tab; };
    pages_->setCurrentIndex(tabs_->currentIndex());
    controls_->statisticBox()->setVisible(summary && tabs_->currentIndex() <= Images);
    objects_->display(summary && shows(Objects) ? summary->objects : nullptr);
    summary_->display(summary && shows(Summary) ? summary->summary : nullptr);
    tests_->display(summary && shows(Tests) ? summary->tests : nullptr);
    if (list_.images() && shows(Images)) {
        const auto table = std::make_shared<const Table>(resultsTable(list_, results_));
        const bool hasValues = table->columns.size() > 2 && !table->columns[2].words;
        images_->model().setTable(table, allColumnsOf(*table), hasValues ? &table->columns[2] : nullptr);
        images_->select(list_.current(), false);
    } else {
        images_->display(nullptr);
    }
    plate_->update();
    chart_->display(summary);
    showProgress();
}

void ExperimentPanel::showProgress() {
    const size_t all = list_.images() ? list_.images()->images.size() : 0;
    const bool isUnfinished = results_.chain() && results_.measured() < all;
    showShare(*progress_, all == 0 ? 0 : double(results_.measured()) / double(all));
    progress_->setVisible(isUnfinished);
    cancel_->setVisible(isUnfinished);
    cancel_->setText(results_.isMeasuring() ? tr("Cancel") : tr("Go On"));
    counts_->setText(counts());
    remark_->setText(remark());
    remark_->setVisible(!remark_->text().isEmpty());
}

QString ExperimentPanel::counts() const {
    if (!list_.images()) return list_.isListing() ? tr("Listing the images…") : tr("No images");
    const std::vector<ListedImage>& images = list_.images()->images;
    int failed = 0, leftOut = 0, doubtful = 0;
    for (size_t image = 0; image < images.size(); ++image)
        if (const ImageRows* rows = results_.rowsOf(image); list_.reasonToLeaveOut(image))
            ++leftOut;
        else if (images[image].failure || (rows && rows->failure))
            ++failed;
        else if (rows && !rows->warnings.empty())
            ++doubtful;
    QStringList parts{results_.chain() && results_.measured() < images.size()
                          ? tr("%L1 of %L2 images").arg(results_.measured()).arg(images.size())
                          : tr("%Ln image(s)", nullptr, int(images.size()))};
    if (failed > 0) parts << tr("%L1 failed").arg(failed);
    if (leftOut > 0) parts << tr("%L1 left out").arg(leftOut);
    if (doubtful > 0) parts << tr("%L1 with warnings").arg(doubtful);
    if (const auto& summary = results_.summary(); summary && summary->objects && results_.chain()) {
        const int rows = int(summary->objects->rows());
        parts << (summary->objects->find("label") ? tr("%Ln object(s)", nullptr, rows)
                                                  : tr("%Ln row(s)", nullptr, rows));
        if (const std::string& node = results_.chain()->objects(); document_.graph().has(node))
            parts << tr("from %1").arg(document_.titleOf(node));
    }
    if (const auto left = results_.progress() ? results_.progress()->secondsLeft() : std::nullopt; left > 5)
        parts << timeLeftText(*left);
    return parts.join(" · ");
}

QString ExperimentPanel::remark() const {
    if (!list_.problem().isEmpty()) return list_.problem();
    if (!results_.problem().isEmpty()) return results_.problem();
    if (!results_.chain())
        return tr("Add Measure to the graph, or choose a recipe. The results of all images appear here.");
    const auto& summary = results_.summary();
    if (summary && summary->problem) return translated(*summary->problem);
    for (size_t image = 0; summary && !summary->objects && image < summary->images->images.size(); ++image)
        if (const ImageRows* rows = results_.rowsOf(image); rows && rows->failure) return translated(*rows->failure);
    return {};
}

void ExperimentPanel::openRow(const TableView& view, size_t row) {
    const auto& summary = results_.summary();
    if (const auto origin = summary ? summary->originOf(*view.model().table(), row) : std::nullopt) list_.open(*origin);
}

} // namespace reticle::ui
