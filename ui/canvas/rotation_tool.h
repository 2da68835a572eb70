#pragma once

#include "ui/canvas/tool.h"
#include "ui/model/document.h"

namespace reticle::ui {

/// The line in which another slice crosses a pane. It runs through the crosshair.
struct CrossLine {
    /// Those of the other two slices, unless they are parallel to the pane.
    static std::vector<CrossLine> allIn(const Document& document, const Pane& pane);

    Pane slice;
    QPointF direction;              ///< A unit vector on the screen.
    std::array<QPointF, 2> handles; ///< In the screen's own pixels.
};

/// Makes slices oblique: dragging a handle of the crosshair turns the other two slices about the pane's normal.
class RotationTool final : public Tool {
public:
    explicit RotationTool(Document& document) : document_(document) {}

    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    std::optional<Qt::CursorShape> cursorAt(const Pointer& pointer) const override {
        return isOnHandle(pointer) ? std::optional(Qt::OpenHandCursor) : std::nullopt;
    }

private:
    bool isOnHandle(const Pointer& pointer) const;
    /// From the crosshair to a place in the pane, in the world.
    Triple armTo(QPointF place) const;

    Document& document_;
    Pane pane_;
    Triple arm_{};
    OrthoView before_;
};

} // namespace reticle::ui
