#pragma once

#include <QWidget>

#include "ui/model/experiment_results.h"

namespace reticle::ui {

/// The wells of the open image's plate, coloured by a summary. Clicks on a well open its images in turn.
class PlateMap : public QWidget {
    Q_OBJECT

public:
    PlateMap(ExperimentList& list, const ExperimentResults& results);

    /// Says whether any image has a well.
    bool findWells();
    QRectF placeOf(const Well& well) const;

private:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    std::optional<Well> currentWell() const;
    std::string plate() const;
    const Well* wellAt(QPointF place) const;
    double valueOf(const Well& well) const;
    void paintNames(QPainter& painter) const;
    void paintWell(QPainter& painter, const Well& well, const Interval& span) const;
    void paintScale(QPainter& painter, const Interval& span) const;

    ExperimentList& list_;
    const ExperimentResults& results_;
    std::map<Well, std::vector<size_t>> wells_; ///< Each with its images.
    QSize format_;                              ///< The plate's columns and rows.
};

} // namespace reticle::ui
