#include "ui/regions/subject.h"

#include "core/comparison.h"
#include "core/error.h"

namespace reticle::ui {

std::vector<Subject> Subject::allOf(const Document& document) {
    if (!document.showsPlane()) return {};
    const Catalog& catalog = document.toolkit().catalog;
    const auto subjectOf = [&](const Scene& scene, const QString& side) {
        Plan plan(scene.graph, catalog, scene.source);
        const std::string node = Look::of(scene.graph, plan, scene.graph.output).node;
        const Box at = scene.crosshairIn(plan[node].image.size);
        return Subject{side, std::move(plan), node, at, scene.graph.displayOf(node)};
    };
    if (!document.compares()) return {subjectOf(document.scene(), {})};
    try {
        return {subjectOf(document.scene(), "A"), subjectOf(otherSideOf(document.scene(), catalog), "B")};
    } catch (const UsageError&) {
        // The canvas says why.
        return {subjectOf(document.scene(), "A")};
    }
}

} // namespace reticle::ui
