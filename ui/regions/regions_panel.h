#pragma once

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QTreeWidget>

#include "core/measure/region_measures.h"
#include "ui/model/async_query.h"
#include "ui/model/measurement_target.h"
#include "ui/model/region_edits.h"

namespace reticle::ui {

/// The regions with their statistics in the plane in view, the selected one's name and shape, and its profile.
class RegionsPanel : public QWidget {
    Q_OBJECT

public:
    RegionsPanel(Document& document, RenderScheduler& scheduler);

    QSize sizeHint() const override { return {600, 14 * fontMetrics().height()}; }

private:
    struct Row {
        Region region;                ///< In the target's pixels.
        std::optional<size_t> target; ///< Nothing, if it lies on none's planes.
        Index channel = 0;
        QString channelName;
        std::optional<Summary> summary;
        std::optional<Extent> size;
    };

    QWidget* makeList();
    void showEvent(QShowEvent*) override { follow(); }
    void hideEvent(QHideEvent*) override { query_.withdraw(); }
    void follow();
    /// One for each region, target and visible channel, with no numbers yet.
    std::vector<Row> emptyRows(const std::vector<MeasurementTarget>& targets) const;
    /// Of a line or an angle, in whichever plane it lies.
    std::optional<Extent> sizeOf(const Region& region) const;
    QString titleOf(const MeasurementTarget& target) const;
    void list(std::vector<Row> rows, const QString& remark);
    QStringList cellsOf(const Row& row, const std::function<QString(double)>& text) const;
    void showSelected();
    void copy() const;

    Document& document_;
    RegionEdits edits_;
    AsyncQuery query_;
    std::vector<Row> rows_;
    QTreeWidget* table_ = new QTreeWidget;
    QLabel* remark_;
    QLineEdit *name_ = new QLineEdit, *class_ = new QLineEdit, *shape_ = new QLineEdit;
    QCheckBox *shared_ = new QCheckBox(tr("Every image")), *allPlanes_ = new QCheckBox(tr("All planes")),
              *allTimes_ = new QCheckBox(tr("All time points"));
    QWidget *mask_ = nullptr, *delete_ = nullptr;
};

} // namespace reticle::ui
