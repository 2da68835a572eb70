#pragma once

#include "ui/canvas/tool.h"
#include "ui/compare/sides.h"

namespace reticle::ui {

/// Moves the divider of a comparison's wipe.
class WipeTool final : public Tool {
public:
    explicit WipeTool(Sides& sides) : sides_(sides) {}

    bool press(const Pointer& pointer) override { return pointer.isMain() && isOnDivider(pointer); }
    void drag(const Pointer& pointer) override { sides_.wipeTo(pointer.place.x()); }
    std::optional<Qt::CursorShape> cursorAt(const Pointer& pointer) const override {
        return isOnDivider(pointer) ? std::optional(Qt::SplitHCursor) : std::nullopt;
    }

private:
    bool isOnDivider(const Pointer& pointer) const {
        return sides_.is(Comparison::Mode::Wipe) &&
               std::abs(pointer.place.x() - *sides_.divider()) <= 1.5 * pointer.reach;
    }

    Sides& sides_;
};

} // namespace reticle::ui
