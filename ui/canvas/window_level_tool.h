#pragma once

#include "ui/canvas/tool.h"
#include "ui/model/contrast_edits.h"

namespace reticle::ui {

/// A drag with the right button changes the contrast: to the right widens the window, and down raises the level.
class WindowLevelTool final : public Tool {
public:
    WindowLevelTool(Document& document, const RenderScheduler& scheduler)
        : document_(document), contrast_(document, scheduler) {}

    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;

private:
    const Document& document_;
    ContrastEdits contrast_;
    QPointF from_;
    Interval before_;
};

} // namespace reticle::ui
