#include "ui/style/histogram_shape.h"

namespace reticle::ui {

QPolygonF outlineOf(const Histogram& histogram, const Interval& axis, const QRectF& plot) {
    const auto& counts = histogram.counts;
    if (counts.empty() || axis.width() <= 0) return {};
    const int columns = std::max(int(plot.width() / 2), 1);
    const auto binAt = [&](int column) {
        const double value = axis.low + axis.width() * column / columns;
        return std::clamp((value - histogram.range.low) / histogram.range.width(), 0.0, 1.0) * double(counts.size());
    };
    // Each column shows the tallest of its bins, so a narrow peak is never lost.
    std::vector<double> heights(columns);
    for (int column = 0; column < columns; ++column)
        for (auto bin = size_t(binAt(column)); double(bin) < binAt(column + 1); ++bin)
            heights[column] = std::max(heights[column], std::log1p(double(counts[bin])));
    const double tallest = std::max(std::ranges::max(heights), 0.5);
    QPolygonF outline{plot.bottomLeft()};
    for (int column = 0; column < columns; ++column)
        for (const int side : {column, column + 1})
            outline << QPointF(plot.left() + plot.width() * side / columns,
                               plot.bottom() - plot.height() * heights[column] / tallest);
    return outline << plot.bottomRight();
}

} // namespace reticle::ui
