#pragma once

#include <QScrollArea>

#include "ui/graph/graph_view.h"

namespace reticle::ui {

/// The graph, and below it the selected node's editors. The graph takes the room that it needs, up to nearly half.
class GraphPanel : public QWidget {
    Q_OBJECT

public:
    GraphPanel(Document& document, const RenderScheduler& scheduler);

    GraphView& view() { return *view_; }

private:
    void resizeEvent(QResizeEvent*) override { shareHeight(); }
    void shareHeight();

    GraphView* view_;
    QScrollArea* area_;
};

} // namespace reticle::ui
