#pragma once

#include "ui/canvas/tool.h"
#include "ui/model/async_query.h"

namespace reticle::ui {

/// Makes a polygon region by following the hand, or with the wand by following the values.
class TraceTool : public QObject, public Tool {
    Q_OBJECT

public:
    enum class Kind { Freehand, Wand };

    TraceTool(Document& document, RenderScheduler& scheduler);

    void arm(std::optional<Kind> kind);
    std::optional<Kind> armed() const { return armed_; }

    bool press(const Pointer& pointer) override;
    /// With the wand, a drag to the right takes in more.
    void drag(const Pointer& pointer) override;
    void release() override;
    void paint(QPainter& painter) const override;

Q_SIGNALS:
    void changed();

private:
    /// The tolerance is this share of the contrast range.
    void askWand(double share);
    void finish();

    Document& document_;
    RenderScheduler& scheduler_;
    AsyncQuery wand_;
    std::optional<Kind> armed_;
    Pane pane_;
    std::optional<QPointF> pressedAt_; ///< While the button is down.
    Region draft_{.shape = Region::Shape::Polygon};
};

} // namespace reticle::ui
