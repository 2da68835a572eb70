#include "ui/tracks/track_panel.h"

#include <QGridLayout>

#include "core/engine/tables.h"
#include "ui/style/widgets.h"
#include "ui/text.h"

namespace reticle::ui {
namespace {

Table allRowsOf(const HostReader& hostReader, const StepOutput& stepOutput) {
    TableGatherer all;
    const Index times = stepOutput.image().size.t;
    for (Index time = 0; time < times; ++time) {
        const auto stage = hostReader.progress.part(time, times);
        all.add(*tableOf(hostReader.engine, stepOutput, time, hostReader.progress));
        hostReader.pause();
    }
    return std::move(all.table);
}

/// The unit that suits a series, and how many of it a time point lasts.
std::pair<QString, double> timeScaleOf(const ImageInfo& image) {
    if (!image.calibration.frameSeconds) return {TrackPanel::tr("time points"), 1};
    const double interval = *image.calibration.frameSeconds, whole = interval * double(image.size.t);
    if (whole > 3 * 3600) return {TrackPanel::tr("hours"), interval / 3600};
    if (whole > 180) return {TrackPanel::tr("minutes"), interval / 60};
    return {TrackPanel::tr("seconds"), interval};
}

} // namespace

TrackPanel::TrackPanel(Document& document, RenderScheduler& scheduler)
    : document_(document),
      query_(scheduler),
      column_(choiceBox(tr("Column over time"))),
      remark_(plainLabel({}, "heading")),
      course_(new TrackPlot(tr("Course of each track"), true)),
      lineage_(new TrackPlot(tr("Lineage"), false)) {
    course_->setObjectName("course");
    lineage_->setObjectName("lineage");
    remark_->setObjectName("trackRemark");
    remark_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(12, 0, 10, 4);
    grid->setVerticalSpacing(2);
    grid->addLayout(makeControls(), 0, 0, 1, 2);
    grid->addWidget(course_, 1, 0);
    grid->addWidget(lineage_, 1, 1);
    grid->setRowStretch(1, 1);

    for (const TrackPlot* plot : {course_, lineage_})
        connect(plot, &TrackPlot::chosen, this, [this](double track, Index time) {
            document_.setPlane(document_.scene().z, time);
            select(track);
            Q_EMIT wentTo(track);
        });
    connect(&scheduler, &RenderScheduler::identified, this,
            [this](double label) { select(label > 0 ? std::optional(label) : std::nullopt); });
    connect(&document, &Document::markChanged, this, [this] {
        if (document_.mark() && !joining_) select(document_.mark()->label);
    });
    connect(&query_, &AsyncQuery::unanswered, this, [this](const QString& reason) { take({}, reason); });
    connect(&document, &Document::graphChanged, this, &TrackPanel::follow);
    connect(&document, &Document::planeChanged, this, &TrackPanel::showState);
}

QLayout* TrackPanel::makeControls() {
    column_->setObjectName("trackColumn");
    column_->setMinimumContentsLength(18);
    connect(column_, &QComboBox::activated, this, [this] {
        wantedColumn_ = column_->currentData().toString();
        plot();
    });
    auto* row = new QHBoxLayout;
    row->addWidget(column_);
    row->addStretch();
    const auto add = [&](const char* name, const QString& text, const QString& help, const std::function<void()>& run) {
        QToolButton* button = smallButton(text, help);
        button->setObjectName(name);
        connect(button, &QToolButton::clicked, this, [this, run] {
            run();
            showState();
        });
        row->addWidget(button);
        return button;
    };
    tails_ = add("tails", tr("Tails"), tr("Shows the way that each object has come, in movies and figures too."),
                 [this] { edits_.toggleTails(); });
    cut_ = add("cutLink", tr("Cut"), tr("The selected object begins a new track, at the time point in view."),
               [this] { edits_.cut(*selectedObject()); });
    join_ = add("joinLink", tr("Join"),
                tr("Links the selected object with the one that you click next, at another time point. For a division, "
                   "join both daughters to their mother."),
                [this] { joining_ = joining_ ? std::nullopt : selectedObject(); });
    discard_ = add("discardLinks", tr("Discard Edits"), tr("Forgets this image's cuts and joins."),
                   [this] { edits_.discard(); });
    tails_->setCheckable(true);
    join_->setCheckable(true);
    return row;
}

void TrackPanel::follow() {
    if (!isVisible()) return;
    const std::string node = edits_.node(), shown = document_.tableNode();
    const Plan& plan = document_.plan();
    if (node.empty() || plan[node].error) {
        query_.withdraw();
        take({}, node.empty() ? tr("Show a node that comes after the tracking.") : translated(*plan[node].error));
        return;
    }
    std::vector nodes{node};
    if (!shown.empty() && shown != node && !plan[shown].columns->isSummary && plan[shown].columns->find("label"))
        nodes.push_back(shown);
    query_.ask(keyOf(plan[node].key, plan[nodes.back()].key), [this, plan, nodes](const HostReader& hostReader) {
        std::vector<Table> tables;
        for (const std::string& name : nodes) tables.push_back(allRowsOf(hostReader, {plan, name}));
        return [this, tables] { take(tables, {}); };
    });
    showState();
}

void TrackPanel::take(std::vector<Table> tables, const QString& remark) {
    tables_ = std::move(tables);
    joining_.reset();
    column_->clear();
    const QStringList idle{"t", "label", "track", "parent_track"};
    for (const Table& table : tables_)
        for (const Table::Column& column : table.columns)
            if (const QString name = QString::fromStdString(column.name);
                !column.words && !idle.contains(name) && column_->findData(name) < 0)
                column_->addItem(QString::fromStdString(column.heading()), name);
    column_->setCurrentIndex(column_->findData(column_->findData(wantedColumn_) < 0 ? "speed" : wantedColumn_));
    remark_->setText(remark);
    plot();
}

void TrackPanel::plot() {
    const std::string name = column_->currentData().toString().toStdString();
    const auto holder = std::ranges::find_if(tables_, [&](const Table& table) { return table.find(name) != nullptr; });
    const bool isReady = holder != tables_.end() && !edits_.node().empty();
    const double interval = isReady ? timeScaleOf(document_.plan()[edits_.node()].image).second : 1;
    course_->display(isReady ? linesOf(*holder, (*holder)[name]) : TrackLines(), interval);
    lineage_->display(isReady ? lineageOf(tables_.front()) : TrackLines(), interval);
    showState();
}

void TrackPanel::select(std::optional<double> track) {
    selected_ = track;
    if (const auto second = selectedObject(); joining_ && second)
        edits_.join(*std::exchange(joining_, std::nullopt), *second);
    showState();
}

void TrackPanel::showState() {
    if (!isVisible()) return;
    const std::string node = edits_.node();
    for (TrackPlot* plot : {course_, lineage_}) plot->mark(selected_, document_.scene().t);
    const bool hasObject = selectedObject().has_value();
    tails_->setEnabled(!node.empty());
    tails_->setChecked(edits_.showsTails());
    cut_->setEnabled(hasObject);
    join_->setEnabled(hasObject || joining_);
    join_->setChecked(joining_.has_value());
    discard_->setEnabled(edits_.count() > 0);
    if (tables_.empty() || node.empty()) return;
    QStringList parts{tr("%Ln track(s)", nullptr, int(lineage_->lines().size())),
                      tr("along x: %1").arg(timeScaleOf(document_.plan()[node].image).first)};
    if (edits_.count() > 0) parts << tr("%Ln edited link(s)", nullptr, int(edits_.count()));
    if (selected_) parts << tr("track %1 is selected").arg(shortText(*selected_));
    remark_->setText(joining_ ? tr("Go to another time point, and click the same object there.") : parts.join(" · "));
}

std::optional<LinkEdit::Object> TrackPanel::selectedObject() const {
    if (tables_.empty() || !selected_ || query_.pending()) return std::nullopt;
    const Table& table = tables_.front();
    const std::vector<double>&times = table["t"].values, &tracks = table["track"].values;
    const Index time = document_.scene().t;
    for (size_t row = std::ranges::lower_bound(times, double(time)) - times.begin();
         row < times.size() && times[row] == double(time); ++row)
        if (tracks[row] == selected_)
            return {{time, {table["world_x"].values[row], table["world_y"].values[row], table["world_z"].values[row]}}};
    return std::nullopt;
}

} // namespace reticle::ui
