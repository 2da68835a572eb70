#pragma once

#include <QCoreApplication>
#include <QPainter>

#include "ui/graph/graph_layout.h"
#include "ui/model/render_scheduler.h"

namespace reticle::ui {

/// Draws the wires and each node's card: thumbnail, name, settings, time, progress and error.
class GraphPainter {
    Q_DECLARE_TR_FUNCTIONS(reticle::ui::GraphPainter)

public:
    GraphPainter(QPainter& painter, const GraphLayout& layout, const Document& document,
                 const RenderScheduler& scheduler)
        : painter_(painter), layout_(layout), document_(document), scheduler_(scheduler) {}

    void paintWires();
    void paintCard(size_t row, bool hovered);

private:
    void paintThumbnail(const QRectF& place, const NodeStatus& status);
    void paintPin(const QRectF& thumbnail);
    void paintSwitch(const QRectF& place, bool on);
    void paintProgress(const QRectF& card, const std::string& node);
    QString summaryOf(const std::string& node) const;

    QPainter& painter_;
    const GraphLayout& layout_;
    const Document& document_;
    const RenderScheduler& scheduler_;
};

} // namespace reticle::ui
