#include "core/slice.h"

namespace reticle {

Range Slab::around(Index plane, const ImageInfo& volume, Axis normal) const {
    const Index size = volume.size[normal], middle = std::clamp<Index>(plane, 0, size - 1);
    const double planes = std::round(thickness / volume.calibration.proportions()[size_t(normal)]);
    const auto count = Index(std::clamp(planes, 1.0, 2.0 * double(size))), first = middle - (count - 1) / 2;
    return {std::max<Index>(first, 0), std::min(first + count, size)};
}

Slice::Slice(Engine& engine, const Catalog& catalog, Plan whole, Look shown, const Cut& cut, Job& job)
    : plan(std::move(whole)), look(std::move(shown)) {
    const Range planes = cut.slab.around(cut.plane, port().image(), cut.normal);
    if (cut.normal == Axis::Z && planes.size() == 1) {
        z = planes.begin;
        return;
    }
    look.display = settled(look.display, engine, {plan, look.node}, job);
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
