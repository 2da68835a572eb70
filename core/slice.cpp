#include "core/slice.h"

namespace reticle {

Range Slab::around(Index plane, const ImageInfo& volume, Axis normal) const {
    const Index size = volume.size[normal], middle = std::clamp<Index>(plane, 0, size - 1);
    const double planes = std::round(thickness / volume.calibration.proportions()[size_t(normal)]);
    const auto count = Index(std::clamp(planes, 1.0, 2.0 * double(size))), first = middle - (count - 1) / 2;
    return {std::max<Index>(first, 0), std::min(first + count, size)};
}

Slice::Slice(Engine& engine, const Catalog& catalog, Plan whole, const std::string& node, Display shown, const Cut& cut,
             Job& job)
    : plan(std::move(whole)), step(plan.indexOf(node)), display(std::move(shown)) {
    const ImageInfo& volume = port().image();
    const Range planes = cut.slab.around(cut.plane, volume, cut.normal);
    if (cut.normal == Axis::Z && planes.size() == 1) {
        z = planes.begin;
        return;
    }
    display = settled(display, engine, port(), job);
    Node projection{node, "project", {node}, catalog["project"].initialValues()};
    projection.values["axis"] = std::string(1, letterOf(cut.normal));
    projection.values["method"] = planes.size() == 1 || volume.isCategorical() ? "max" : cut.slab.method;
    projection.values["first"] = double(planes.begin);
    projection.values["last"] = double(planes.end - 1);
    plan.add(projection, catalog);
    step = plan.indexOf(node);
}

} // namespace reticle
