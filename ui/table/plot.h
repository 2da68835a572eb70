#pragma once

#include <QWidget>

#include "core/operation/table.h"
#include "ui/style/axes.h"

namespace reticle::ui {

/// A histogram of one column of a table, or a scatter plot of two. A click chooses a row, and a drag draws a gate or
/// moves it.
class Plot : public QWidget {
    Q_OBJECT

public:
    Plot();

    /// The columns are the table's. With no `y` it counts, and with no `x` it is empty.
    void display(std::shared_ptr<const Table> table, const Table::Column* x, const Table::Column* y);
    void mark(std::optional<size_t> row);
    /// Its bounds along x and y.
    using Bounds = std::array<Interval, 2>;
    void showGate(const std::optional<Bounds>& gate);
    void allowGates(bool allowed) { allowsGates_ = allowed; }
    /// A line at a level along each axis.
    void showLevels(std::optional<QPointF> levels);
    bool isDragging() const { return drag_ && drag_->hasMoved; }
    QPointF placeOfValues(double x, double y) const { return axes_.placeOf(x, y); }
    /// Of a row's point; in a histogram, at the foot.
    QPointF placeOf(size_t row) const;
    const std::vector<int>& counts() const { return counts_; }

Q_SIGNALS:
    void chosen(size_t row);
    void gateDragged(const reticle::ui::Plot::Bounds& gate);
    void gateDropped();

private:
    struct Drag {
        QPointF start;
        std::optional<Bounds> before; ///< Nothing while a new gate is drawn.
        Qt::Edges edges;              ///< Those that follow the pointer.
        bool hasMoved = false;
    };

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void chooseNear(QPointF place);
    /// The gate within the plot's area.
    QRectF gatePlace() const;
    /// All four within the gate, and none outside it.
    Qt::Edges edgesAt(QPointF place) const;
    Bounds draggedTo(QPointF place) const;
    void paintGuides(QPainter& painter) const;
    void count();
    void paintBars(QPainter& painter) const;
    QImage points() const;

    std::shared_ptr<const Table> table_;
    const Table::Column *x_ = nullptr, *y_ = nullptr;
    Axes axes_;
    std::vector<int> counts_;
    std::optional<size_t> marked_;
    std::optional<Bounds> gate_;
    std::optional<QPointF> levels_;
    std::optional<Drag> drag_;
    bool allowsGates_ = false;
    QImage points_; ///< Kept, since the mark moves more often than they do.
    QColor pointColour_;
};

} // namespace reticle::ui
