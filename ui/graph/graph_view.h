#pragma once

#include <QWidget>

#include "ui/graph/graph_layout.h"
#include "ui/model/graph_edits.h"
#include "ui/model/render_scheduler.h"

namespace reticle::ui {

/// The graph as a column of cards. A click selects a node. Dragging a card moves it in the chain; dragging from a port
/// to a card rewires that card, and to the space below starts a branch.
class GraphView : public QWidget {
    Q_OBJECT

public:
    GraphView(Document& document, const RenderScheduler& scheduler);

    const GraphLayout& places() const { return layout_; }
    /// Asks for a filter, and adds it after the selected node or as a branch from it.
    void askForFilter(bool asBranch, const QString& typed = {});

    /// Adds a command of the window's to the nodes' context menu.
    void offerInMenu(QAction* action) { otherActions_ << action; }

Q_SIGNALS:
    void selectedAt(const QRect& card);

private:
    struct Drag {
        std::string node;
        bool fromPort = false, started = false;
        QPointF origin, place;
    };

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

    void askForTitle();
    void arrange();
    void paintDrag(QPainter& painter) const;
    /// The row that a dragged card would follow.
    size_t rowBefore(QPointF place) const;
    void dropWire(const std::string& from, QPointF place);
    QString helpAt(QPointF place) const;

    Document& document_;
    const RenderScheduler& scheduler_;
    GraphEdits edits_;
    GraphLayout layout_;
    std::optional<size_t> hovered_;
    std::optional<Drag> drag_;
    QList<QAction*> nodeActions_, otherActions_;
    QTimer progressTick_;
};

} // namespace reticle::ui
