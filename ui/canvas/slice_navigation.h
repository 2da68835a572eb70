#pragma once

#include "core/view/panes.h"
#include "ui/canvas/navigation.h"

namespace reticle::ui {

/// Moves the crosshair in one of the three slices, and pans and zooms all of them.
class SliceNavigation final : public Navigation {
public:
    SliceNavigation(Document& document, size_t index) : Navigation(document), index_(index) {}

    void press(QPointF at) override;
    void drag(QPointF, QPointF to) override { press(to); }
    void pan(QPointF by) override;
    void nudge(QPointF direction) override;
    void zoom(double factor, QPointF about) override;
    void reset() override;
    double zoomLevel() const override;
    void step(int planes) override;
    Box frame() const override { return pane().frame; }
    std::optional<Box> voxelAt(QPointF place) const override;

private:
    Pane pane() const { return slicesOf(document_.scene(), *document_.shownImage())[index_]; }
    /// The place in the volume, on the plane that the pane shows.
    Triple under(Point place) const { return pane().volumeAt(place); }
    void shiftBy(const Triple& voxels);

    size_t index_;
};

} // namespace reticle::ui
