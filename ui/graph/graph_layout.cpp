#include "ui/graph/graph_layout.h"

namespace reticle::ui {

GraphLayout::GraphLayout(const Graph& graph, int width, int textHeight)
    : rows_{{sourceName}}, width_(width), pitch_(2 * textHeight + 18 + gap) {
    std::vector<size_t> lastReader(graph.nodes.size() + 1);
    for (const Node& node : graph.nodes) {
        Row row{node.name};
        for (const std::string& input : node.inputs) lastReader[row.inputs.emplace_back(rowOf(input))] = rows_.size();
        rows_.push_back(row);
    }
    // A node holds its lane down to its last reader, which may take it over; so no wire runs through another's port.
    std::vector<size_t> heldUntil{lastReader.front()};
    for (size_t index = 1; index < rows_.size(); ++index) {
        size_t lane = rows_[index].inputs.empty() ? 0 : rows_[rows_[index].inputs.front()].lane;
        if (heldUntil[lane] > index)
            lane = std::ranges::find_if(heldUntil, [&](size_t until) { return until <= index; }) - heldUntil.begin();
        heldUntil.resize(std::max(heldUntil.size(), lane + 1));
        heldUntil[lane] = lastReader[index];
        rows_[index].lane = int(lane);
    }
    lanes_ = int(heldUntil.size());
}

size_t GraphLayout::rowOf(const std::string& node) const {
    return std::ranges::find(rows_, node, &Row::node) - rows_.begin();
}

std::optional<size_t> GraphLayout::rowAt(double y) const {
    const double row = (y - margin) / pitch_;
    return row >= 0 && row < double(rows_.size()) ? std::optional(size_t(row)) : std::nullopt;
}

QRectF GraphLayout::card(size_t row) const {
    const double left = std::min(lanes_ * laneWidth + 16, width_ / 2);
    return {left, margin + double(row) * pitch_ + gap / 2.0, width_ - left - 10, double(pitch_ - gap)};
}

QRectF GraphLayout::thumbnail(size_t row) const {
    const QRectF all = card(row);
    return {all.left() + 5, all.top() + 5, all.height() - 10, all.height() - 10};
}

QRectF GraphLayout::bypassSwitch(size_t row) const {
    const QRectF all = card(row);
    return {all.right() - 38, all.center().y() - 8, 28, 16};
}

QPointF GraphLayout::port(size_t row) const {
    const double spacing = (card(row).left() - 16) / lanes_;
    return {16 + rows_[row].lane * spacing, card(row).center().y()};
}

QPainterPath GraphLayout::wire(size_t from, size_t to) const {
    const QPointF start = port(from), end = port(to);
    const double bend = end.y() - 0.6 * pitch_;
    QPainterPath path(start);
    path.lineTo(start.x(), bend);
    path.cubicTo({start.x(), bend + 0.4 * pitch_}, {end.x(), bend + 0.2 * pitch_}, end);
    return path;
}

} // namespace reticle::ui
