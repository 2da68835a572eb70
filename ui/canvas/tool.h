#pragma once

#include <QPointF>
#include <optional>

class QPainter;

namespace reticle::ui {

/// Where the pointer is, in the screen's own pixels within one side of the canvas, and what is held down.
struct Pointer {
    QPointF place;
    double reach = 0; ///< How near it must come to what it takes hold of.
    Qt::MouseButtons buttons;
    Qt::KeyboardModifiers modifiers;

    bool isMain() const { return buttons == Qt::LeftButton && !modifiers.testFlag(Qt::ShiftModifier); }
};

/// Something that a drag on the canvas does. The canvas offers each press to its tools in turn, and moves the view if
/// none takes it.
class Tool {
public:
    virtual ~Tool() = default;

    /// Says whether it takes this press, and so the drag that follows.
    virtual bool press(const Pointer& pointer) = 0;
    virtual void drag(const Pointer& pointer) = 0;
    virtual void release() {}
    /// Draws what it is in the middle of over the canvas. The painter counts the screen's own pixels.
    virtual void paint(QPainter&) const {}
    /// The cursor that shows what a press would take hold of, if anything.
    virtual std::optional<Qt::CursorShape> cursorAt(const Pointer&) const { return std::nullopt; }
};

} // namespace reticle::ui
