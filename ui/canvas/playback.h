#pragma once

#include <QToolButton>

#include "ui/model/render_scheduler.h"

namespace reticle::ui {

/// Plays through z or t, round and round. It leaves out no plane: a slow graph plays slower.
class PlayButton : public QToolButton {
    Q_OBJECT

public:
    PlayButton(Document& document, const RenderScheduler& scheduler, Axis axis);

private:
    void hideEvent(QHideEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void follow();
    void advanceIfDue();

    Document& document_;
    const RenderScheduler& scheduler_;
    Axis axis_;
    QTimer wait_;
};

} // namespace reticle::ui
