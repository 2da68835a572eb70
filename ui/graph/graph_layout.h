#pragma once

#include <QPainterPath>

#include "core/graph/graph.h"

namespace reticle::ui {

/// Where a graph's parts lie: a row for each node from top to bottom, and wires in lanes to the left of the rows.
class GraphLayout {
public:
    struct Row {
        std::string node;
        std::vector<size_t> inputs; ///< Rows.
        int lane = 0;
    };

    GraphLayout() = default;
    GraphLayout(const Graph& graph, int width, int textHeight);

    const std::vector<Row>& rows() const { return rows_; }
    size_t rowOf(const std::string& node) const;
    std::optional<size_t> rowAt(double y) const;
    int height() const { return 2 * margin + int(rows_.size()) * pitch_; }

    QRectF card(size_t row) const;
    QRectF thumbnail(size_t row) const;
    QRectF bypassSwitch(size_t row) const;
    QPointF port(size_t row) const;
    QPainterPath wire(size_t from, size_t to) const;

private:
    static constexpr int margin = 4, gap = 6, laneWidth = 14;

    std::vector<Row> rows_;
    int lanes_ = 1, width_ = 0, pitch_ = 1;
};

} // namespace reticle::ui
