#include "ui/experiment/plot_controls.h"

#include <QAbstractItemView>
#include <QHBoxLayout>

#include "core/operation/table_groups.h"
#include "ui/style/widgets.h"
#include "ui/text.h"

namespace reticle::ui {

PlotControls::PlotControls(Document& document, const ExperimentResults& results, QList<QAction*> actions)
    : document_(document),
      results_(results),
      actions_(std::move(actions)),
      of_(choiceBox(tr("What is plotted"))),
      by_(choiceBox(tr("What it is plotted by"))),
      kind_(choiceBox(tr("Kind of plot"))),
      statistic_(choiceBox(tr("What the colours show"))) {
    kind_->setObjectName("chartKind");
    kind_->addItems({tr("Box"), tr("Violin"), tr("Line")});
    kind_->setItemData(2, plainToolTip(tr("For doses and times: the replicates' mean and standard deviation.")),
                       Qt::ToolTipRole);
    for (size_t index = 0; const QString& label : {tr("Mean"), tr("Median"), tr("SD"), tr("Sum")})
        statistic_->addItem(label, statisticNames[index++]);
    for (QComboBox* box : {kind_, statistic_}) box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    for (QComboBox* box : {of_, by_}) box->view()->setMinimumWidth(32 * fontMetrics().averageCharWidth());
    QToolButton* more = smallButton(tr("More"), tr("Colours, replicates, the control and the tests."));
    more->setObjectName("chartOptions");
    more->setPopupMode(QToolButton::InstantPopup);
    more->setMenu(new QMenu(more));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(5);
    row->addWidget(of_, 1);
    row->addWidget(plainLabel(tr("by"), "quiet"));
    row->addWidget(by_, 1);
    row->addWidget(kind_);
    row->addWidget(more);

    const auto bind = [this](QComboBox* box, const char* name, std::string PlotSettings::* setting) {
        box->setObjectName(name);
        connect(box, &QComboBox::activated, this, [=, this] {
            edit([=](PlotSettings& plot) { plot.*setting = box->currentData().toString().toStdString(); });
        });
    };
    bind(of_, "chartOf", &PlotSettings::of);
    bind(by_, "chartBy", &PlotSettings::by);
    bind(statistic_, "statistic", &PlotSettings::statistic);
    connect(kind_, &QComboBox::activated, this,
            [this](int index) { edit([index](PlotSettings& plot) { plot.kind = PlotSettings::Kind(index); }); });
    connect(more->menu(), &QMenu::aboutToShow, this, [this, more] { fillMenu(*more->menu()); });
    connect(&results, &ExperimentResults::summarised, this, &PlotControls::refresh);
    refresh();
}

void PlotControls::edit(const std::function<void(PlotSettings&)>& change) {
    document_.edit(tr("Change the plot"), [&](Graph& graph) { change(graph.view.plot); });
}

void PlotControls::refresh() {
    const auto& summary = results_.summary();
    setEnabled(summary && !summary->quantities.empty());
    // A list must not change under the pointer.
    if (!isEnabled() || of_->view()->isVisible() || by_->view()->isVisible()) return;
    of_->clear();
    by_->clear();
    for (const auto& [name, heading] : summary->quantities)
        of_->addItem(QString::fromStdString(heading), QString::fromStdString(name));
    for (const std::string& name : summary->factors)
        by_->addItem(QString::fromStdString(name), QString::fromStdString(name));
    const PlotSettings& plot = summary->plot;
    for (const auto& [box, name] : {std::pair{of_, plot.of}, {by_, plot.by}, {statistic_, plot.statistic}})
        box->setCurrentIndex(box->findData(QString::fromStdString(name)));
    kind_->setCurrentIndex(int(plot.kind));
}

void PlotControls::fillMenu(QMenu& menu) {
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu.clear();
    const auto& summary = results_.summary();
    if (!summary) return;
    const PlotSettings& plot = summary->plot;
    std::vector<std::pair<QString, std::string>> colours{{tr("Nothing"), ""}}, replicates, controls;
    const auto add = [](auto& choices, const std::string& name) {
        constexpr size_t mostChoices = 100;
        if (const std::pair choice(QString::fromStdString(name), name);
            choices.size() < mostChoices && std::ranges::count(choices, choice) == 0)
            choices.push_back(choice);
    };
    add(replicates, plot.replicate);
    const bool hasSeries = std::ranges::count(summary->factors, "series") > 0;
    for (const std::string& factor : summary->factors) {
        if (factor != plot.by) add(colours, factor);
        add(replicates, factor == fileAttribute && hasSeries ? "file;series" : factor);
    }
    for (const Chart::Group& group : summary->chart.groups)
        add(controls, plot.colour.empty() ? group.place : group.colour);
    addChoices(menu, tr("Colour By"), &PlotSettings::colour, colours);
    addChoices(menu, tr("Replicates"), &PlotSettings::replicate, replicates);
    addChoices(menu, tr("Control"), &PlotSettings::control, controls);
    QAction* onObjects = menu.addAction(tr("Test on Objects, Not on Replicates"), this,
                                        [this](bool on) { edit([on](PlotSettings& own) { own.onObjects = on; }); });
    onObjects->setCheckable(true);
    onObjects->setChecked(plot.onObjects);
    menu.addSeparator();
    menu.addActions(actions_);
}

void PlotControls::addChoices(QMenu& menu, const QString& title, std::string PlotSettings::* setting,
                              const std::vector<std::pair<QString, std::string>>& choices) {
    QMenu* own = menu.addMenu(title);
    for (const auto& [text, value] : choices) {
        QAction* action = own->addAction(plainMenuText(text), this, [this, setting, chosen = value] {
            edit([&](PlotSettings& plot) { plot.*setting = chosen; });
        });
        action->setCheckable(true);
        action->setChecked(results_.summary()->plot.*setting == value);
    }
}

} // namespace reticle::ui
