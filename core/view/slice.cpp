#include "core/view/slice.h"

namespace reticle {

Slice::Slice(Engine& engine, const Catalog& catalog, Plan whole, Look shown, const Cut& cut, Progress& progress)
    : plan(std::move(whole)), look(std::move(shown)) {
    const Range planes = cut.slab.around(cut.plane, stepOutput().image(), cut.normal);
    if (cut.normal == Axis::Z && planes.size() == 1) {
        z = planes.begin;
        return;
    }
    look.display = settled(look.display, engine, {plan, look.node}, progress);
    look.extend(plan, catalog, [&](const std::string& node) {
        Node projection{node, "project", {node}, catalog["project"].initialValues()};
        projection.values["axis"] = std::string(1, letterOf(cut.normal));
        projection.values["method"] = planes.size() == 1 || plan[node].image.isCategorical() ? "max" : cut.slab.method;
        projection.values["first"] = double(planes.begin);
        projection.values["last"] = double(planes.end - 1);
        return projection;
    });
}

} // namespace reticle
