#pragma once

#include <QWidget>

#include "core/operation/table.h"
#include "ui/style/axes.h"

namespace reticle::ui {

/// A histogram of one column of a table, or a scatter plot of two.
class Plot : public QWidget {
    Q_OBJECT

public:
    Plot();

    /// The columns are the table's. With no `y` it counts, and with no `x` it is empty.
    void display(std::shared_ptr<const Table> table, const Table::Column* x, const Table::Column* y);
    void mark(std::optional<size_t> row);
    /// Of a row's point; in a histogram, at the foot.
    QPointF placeOf(size_t row) const;
    const std::vector<int>& counts() const { return counts_; }

Q_SIGNALS:
    void chosen(size_t row);

private:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void count();
    void paintBars(QPainter& painter) const;
    QImage points() const;

    std::shared_ptr<const Table> table_;
    const Table::Column *x_ = nullptr, *y_ = nullptr;
    Axes axes_;
    std::vector<int> counts_;
    std::optional<size_t> marked_;
    QImage points_; ///< Kept, since the mark moves more often than they do.
    QColor pointColour_;
};

} // namespace reticle::ui
