#include "ui/model/measurement_target.h"

#include "core/base/error.h"
#include "core/view/comparison.h"

namespace reticle::ui {

std::vector<MeasurementTarget> MeasurementTarget::allOf(const Document& document) {
    if (!document.showsPlane()) return {};
    const Catalog& catalog = document.toolkit().catalog;
    const auto targetOf = [&](const Scene& scene, const QString& side) {
        Plan plan(scene.graph, catalog, scene.source);
        const std::string node = Look::of(scene.graph, plan, scene.graph.output).node;
        const Box at = scene.crosshairIn(plan[node].image.size);
        return MeasurementTarget{side, std::move(plan), node, at, scene.graph.displayOf(node)};
    };
    if (!document.compares()) return {targetOf(document.scene(), {})};
    try {
        return {targetOf(document.scene(), "A"), targetOf(otherSideOf(document.scene(), catalog), "B")};
    } catch (const UsageError&) {
        // The canvas says why.
        return {targetOf(document.scene(), "A")};
    }
}

} // namespace reticle::ui
