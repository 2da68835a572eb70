#pragma once

#include <QComboBox>

#include "ui/model/async_query.h"
#include "ui/model/gate_edits.h"
#include "ui/table/plot.h"
#include "ui/table/table_model.h"

namespace reticle::ui {

/// The plot beside the table, with the choice of its columns. What is dragged on it becomes a gate in the graph.
class PlotPanel : public QWidget {
    Q_OBJECT

public:
    PlotPanel(Document& document, RenderScheduler& scheduler);

    /// `columns` are those to offer. With no table it is empty.
    void display(const Measurements& measurements, const Columns& columns);
    void mark(std::optional<double> label);

Q_SIGNALS:
    /// A row of the table that was last given.
    void chosen(size_t row);

private:
    void listColumns(const Columns& columns);
    /// The names of the columns along x and y; the second is empty for a histogram.
    std::array<std::string, 2> plotted() const;
    /// The table node's gate, if it is on no other columns than those.
    std::optional<Gate> gateInView() const;
    void showPlot();
    void showPixels();
    void dragGate(const Plot::Bounds& bounds);
    void choose(size_t row);

    Document& document_;
    AsyncQuery pixels_;
    Plot* plot_ = new Plot;
    QComboBox *across_, *up_, *gateKind_;
    QWidget* by_;
    Measurements measurements_;
    std::shared_ptr<const Table> shown_;
    std::string node_;
    std::optional<double> marked_;
};

} // namespace reticle::ui
