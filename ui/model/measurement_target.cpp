#include "ui/model/measurement_target.h"

#include <QCoreApplication>

#include "core/base/error.h"
#include "core/view/comparison.h"
#include "core/view/stack_painter.h"

namespace reticle::ui {

std::vector<MeasurementTarget> MeasurementTarget::allOf(const Document& document) {
    if (document.panes().empty()) return {};
    const Catalog& catalog = document.toolkit().catalog;
    std::vector<MeasurementTarget> targets;
    const auto add = [&](const QString& side, const Scene& scene, Pane pane) {
        const RegionGrid grid = document.regionGrid(pane);
        const Plan plan(scene.graph, catalog, scene.source);
        const LayerStack stack = LayerStack::of(scene.graph, catalog, plan, scene.graph.output);
        const Layer& bottom = stack.bottom();
        if (side == "B")
            pane.toVolume = transformBetweenSides(*document.shownImage(), plan[stack.shown].image) * pane.toVolume;
        Cut cut = cutThrough(plan, stack, bottom, pane, {});
        // Blended values would narrow the spread.
        cut.interpolation = Interpolation::Nearest;
        const Slice slice(catalog, plan, bottom.node, cut);
        const Size& size = plan[bottom.node].image.size;
        if (!slice.misses)
            targets.push_back({side, slice, grid, scene.crosshairIn(size).with(Axis::Z, Range::at(slice.z)),
                               bottom.display, size.z > 1, pane.index});
    };
    try {
        for (const Pane& pane : document.panes()) add(document.compares() ? "A" : "", document.scene(), pane);
        if (document.compares()) add("B", otherSideOf(document.scene(), catalog), document.panes().front());
    } catch (const UsageError&) {
        // The canvas says why.
        return targets;
    }
    return targets;
}

std::optional<Region> MeasurementTarget::placed(const Region& region) const {
    std::optional<Region> shown = grid.shown(region);
    if (shown)
        for (Point& point : shown->points) point = slice.fromCut.toImage(point);
    return shown;
}

QString MeasurementTarget::placeText() const {
    if (slice.field) return QCoreApplication::translate("ui", "oblique");
    const Triple& normal = slice.toNode.steps[2];
    const size_t axis = normal[0] != 0 ? 0 : normal[1] != 0 ? 1 : 2;
    return inStack ? QString("%1 %2").arg(letterOf(Axis(axis))).arg(std::lround(slice.toNode.first[axis])) : QString();
}

} // namespace reticle::ui
