#include "ui/canvas/window_level_tool.h"

#include "ui/canvas/navigation.h"

namespace reticle::ui {

bool WindowLevelTool::press(const Pointer& pointer) {
    if (pointer.buttons != Qt::RightButton || !paneAt(document_, pointer.place) || !contrast_.image()) return false;
    from_ = pointer.place;
    before_ = contrast_.range();
    return before_.width() > 0;
}

void WindowLevelTool::drag(const Pointer& pointer) {
    if (!contrast_.image()) return;
    // A drag this long doubles the window, or moves the level by half of it.
    const double stroke = document_.scene().viewport.height / 4.0;
    const QPointF by = (pointer.place - from_) / stroke;
    const double width = before_.width() * std::exp2(by.x()), level = before_.low + before_.width() * (1 + by.y()) / 2;
    const Interval range{level - width / 2, level + width / 2};
    if (range.width() > 0 && std::isfinite(range.width())) contrast_.setRange(range);
}

} // namespace reticle::ui
