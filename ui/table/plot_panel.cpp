#include "ui/table/plot_panel.h"

#include <QVBoxLayout>

#include "core/engine/engine.h"
#include "ui/style/widgets.h"
#include "ui/text.h"

namespace reticle::ui {
namespace {

/// In place of a column's name, which is never a blank.
const QString pixelsEntry = " ";
constexpr Index mostPixels = 1 << 19;

bool pick(QComboBox& box, const QString& name) {
    const int index = box.findData(name);
    if (index >= 0) box.setCurrentIndex(index);
    return index >= 0;
}

} // namespace

PlotPanel::PlotPanel(Document& document, RenderScheduler& scheduler)
    : document_(document),
      pixels_(scheduler),
      across_(choiceBox(tr("Column along x"))),
      up_(choiceBox(tr("Column along y"))),
      gateKind_(choiceBox(tr("What the gate does"))),
      by_(plainLabel(tr("by"), "quiet")) {
    across_->setObjectName("plotX");
    up_->setObjectName("plotY");
    gateKind_->setObjectName("gateKind");
    gateKind_->addItems({tr("Keep"), tr("Classify")});
    gateKind_->setToolTip(
        plainToolTip(tr("The gate keeps only its objects, or classes all as positive and negative.")));
    gateKind_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    plot_->setToolTip(
        plainToolTip(tr("Click an object, or drag a gate round some. Past the plot's edge, a gate is open.")));
    auto* row = new QHBoxLayout;
    row->addWidget(up_, 1);
    row->addWidget(by_);
    row->addWidget(across_, 1);
    row->addWidget(gateKind_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 0, 10, 4);
    column->addLayout(row);
    column->addWidget(plot_, 1);

    for (const QComboBox* box : {across_, up_}) connect(box, &QComboBox::activated, this, &PlotPanel::showPlot);
    connect(gateKind_, &QComboBox::activated, this,
            [this](int index) { GateEdits(document_).setMakesClasses(document_.tableNode(), index == 1); });
    connect(plot_, &Plot::chosen, this, &PlotPanel::choose);
    connect(plot_, &Plot::gateDragged, this, &PlotPanel::dragGate);
    connect(plot_, &Plot::gateDropped, this, [this] {
        document_.endGesture();
        showPlot();
    });
    connect(&pixels_, &AsyncQuery::unanswered, this, [this] { plot_->display(nullptr, nullptr, nullptr); });
}

void PlotPanel::display(const Measurements& measurements, const Columns& columns) {
    measurements_ = measurements;
    if (plot_->isDragging()) {
        if (measurements.table) node_ = document_.tableNode();
        return;
    }
    if (measurements.table) listColumns(columns);
    showPlot();
}

void PlotPanel::mark(std::optional<double> label) {
    marked_ = label;
    plot_->mark(label && shown_ ? shown_->rowOf(*label) : std::nullopt);
}

void PlotPanel::listColumns(const Columns& columns) {
    const QString across = across_->currentData().toString(), up = up_->currentData().toString();
    across_->clear();
    up_->clear();
    up_->addItem(tr("Count"), QString());
    const bool hasPixels = document_.graph().find(document_.tableNode())->filter == "colocalise";
    if (hasPixels) up_->addItem(tr("Pixels of the two channels"), pixelsEntry);
    for (const Table::Column* column : columns)
        for (QComboBox* box : {across_, up_})
            if (!column->words) box->addItem(headingOf(*column), QString::fromStdString(column->name));
    if (!pick(*across_, across) && !pick(*across_, "size")) pick(*across_, "length");
    pick(*up_, up);
    if (std::exchange(node_, document_.tableNode()) == node_) return;

    // A node is first seen with what it is about.
    const Gate gate = GateEdits(document_).gateOf(node_).value_or(Gate());
    if (hasPixels && !measurements_.table->find("label")) pick(*up_, pixelsEntry);
    if (gate.empty() && document_.graph().find(node_)->filter == "compute")
        pick(*across_, QString::fromStdString(measurements_.table->columns.back().name));
    if (gate.empty() || gateInView()) return;
    pick(*across_, QString::fromStdString(gate.begin()->first));
    pick(*up_, gate.size() > 1 ? QString::fromStdString(gate.rbegin()->first) : QString());
}

std::array<std::string, 2> PlotPanel::plotted() const {
    return {across_->currentData().toString().toStdString(), up_->currentData().toString().toStdString()};
}

std::optional<Gate> PlotPanel::gateInView() const {
    auto gate = GateEdits(document_).gateOf(document_.tableNode());
    const auto isPlotted = [this](const auto& bound) { return std::ranges::count(plotted(), bound.first) > 0; };
    return gate && std::ranges::all_of(*gate, isPlotted) ? gate : std::nullopt;
}

void PlotPanel::showPlot() {
    const bool ofPixels = measurements_.table && up_->currentData() == pixelsEntry;
    const std::optional<Gate> gate = measurements_.table ? gateInView() : std::nullopt;
    for (QWidget* widget : std::initializer_list<QWidget*>{across_, by_}) widget->setVisible(!ofPixels);
    gateKind_->setVisible(gate.has_value());
    if (gate) gateKind_->setCurrentIndex(document_.graph().find(document_.tableNode())->filter == "compute");
    // The objects outside a gate stay in the plot, so that it can be moved over them.
    shown_ = ofPixels ? nullptr : gate && measurements_.ungated ? measurements_.ungated : measurements_.table;
    plot_->allowGates(shown_ && !shown_->isSummary);
    mark(marked_);
    const auto [x, y] = plotted();
    const auto boundsOf = [&](const std::string& name) {
        return gate->contains(name) ? gate->at(name) : Interval{-HUGE_VAL, HUGE_VAL};
    };
    plot_->showGate(gate && !gate->empty() ? std::optional(Plot::Bounds{boundsOf(x), boundsOf(y)}) : std::nullopt);
    if (ofPixels) {
        showPixels();
        return;
    }
    pixels_.withdraw();
    plot_->showLevels(std::nullopt);
    plot_->display(shown_, shown_ ? shown_->find(x) : nullptr, shown_ ? shown_->find(y) : nullptr);
}

void PlotPanel::showPixels() {
    const std::string node = document_.tableNode();
    if (node.empty() || document_.plan()[node].key != measurements_.key) return;
    const Table& table = *measurements_.table;
    plot_->showLevels(table.rows() > 0
                          ? std::optional(QPointF(table["level_first"].values[0], table["level_second"].values[0]))
                          : std::nullopt);
    pixels_.ask(measurements_.key.with(measurements_.time), [this, node, plan = document_.plan(),
                                                             time = measurements_.time](const HostReader& reader) {
        const StepOutput output(plan, node);
        const auto pairs = std::make_shared<Table>();
        reader.engine.ask(output, reader.progress, [&](Context& context) {
            *pairs =
                dynamic_cast<const TableOperation&>(*output.step().operation).pixelPairs(context, time, mostPixels);
        });
        return [this, pairs] {
            plot_->display(pairs, &pairs->columns.front(), &pairs->columns.back());
            up_->setItemText(
                up_->findData(pixelsEntry),
                tr("Pixels: %1 by %2").arg(headingOf(pairs->columns.back()), headingOf(pairs->columns.front())));
        };
    });
}

void PlotPanel::dragGate(const Plot::Bounds& bounds) {
    const GateEdits edits(document_);
    if (document_.tableNode().empty()) return;
    if (!gateInView()) edits.addAfter(document_.tableNode());
    const auto [x, y] = plotted();
    Gate gate{{x, bounds[0]}};
    if (!y.empty()) gate.emplace(y, bounds[1]);
    document_.beginGesture();
    edits.set(document_.tableNode(), gate);
}

void PlotPanel::choose(size_t row) {
    if (!shown_ || !measurements_.table) return;
    const Table::Column* labels = shown_->find("label");
    const auto kept = shown_ == measurements_.table ? std::optional(row)
                      : labels                      ? measurements_.table->rowOf(labels->values[row])
                                                    : std::nullopt;
    if (kept) Q_EMIT chosen(*kept);
}

} // namespace reticle::ui
