#pragma once

#include <QComboBox>
#include <QLabel>
#include <QToolButton>

#include "ui/model/async_query.h"
#include "ui/model/track_edits.h"
#include "ui/tracks/track_plots.h"

namespace reticle::ui {

/// The tracks in view: any column over time, their lineage, and the buttons that mend a wrong link.
class TrackPanel : public QWidget {
    Q_OBJECT

public:
    TrackPanel(Document& document, RenderScheduler& scheduler);

    /// The count of tracks, for the dock's title bar.
    QWidget* heading() const { return remark_; }
    bool isBusy() const { return query_.pending(); }
    QSize sizeHint() const override { return {600, 14 * fontMetrics().height()}; }

Q_SIGNALS:
    /// The user has gone to a track in a plot.
    void wentTo(double track);

private:
    void showEvent(QShowEvent*) override { follow(); }
    void hideEvent(QHideEvent*) override { query_.withdraw(); }
    QLayout* makeControls();
    void follow();
    void take(std::vector<Table> tables, const QString& remark);
    void plot();
    void select(std::optional<double> track);
    void showState();
    /// The selected track's, at the time point in view.
    std::optional<LinkEdit::Object> selectedObject() const;

    Document& document_;
    TrackEdits edits_{document_};
    AsyncQuery query_;
    QComboBox* column_;
    QLabel* remark_;
    QToolButton *tails_ = nullptr, *cut_ = nullptr, *join_ = nullptr, *discard_ = nullptr;
    TrackPlot *course_, *lineage_;
    /// Of all time points: the tracks, and the table in view if that is another.
    std::vector<Table> tables_;
    QString wantedColumn_ = "mean_c0";
    std::optional<double> selected_;
    std::optional<LinkEdit::Object> joining_; ///< The first of two that are being joined.
};

} // namespace reticle::ui
