#include "core/view/slice.h"

#include "core/image/geometry.h"
#include "core/operation/regrid.h"
#include "core/view/slab.h"

namespace reticle {
namespace {

/// The one axis that a step runs along, if there is one.
std::optional<Axis> axisAlong(const Triple& step) {
    for (size_t axis = 0; axis < 3; ++axis)
        if (std::hypot(step[(axis + 1) % 3], step[(axis + 2) % 3]) < 1e-9 * std::abs(step[axis])) return Axis(axis);
    return std::nullopt;
}

} // namespace

Slice::Slice(const Catalog& catalog, Plan whole, std::string name, const Cut& cut)
    : plan(std::move(whole)), node(std::move(name)) {
    const auto across = axisAlong(cut.toNode.steps[0]), down = axisAlong(cut.toNode.steps[1]);
    if (across && down && across != down)
        cutStraight(catalog, cut, *across, *down);
    else
        cutObliquely(catalog, cut);
}

void Slice::cutStraight(const Catalog& catalog, const Cut& cut, Axis across, Axis down) {
    const auto normal = Axis(3 - int(across) - int(down));
    const auto [x, y, deep] = axesAcross(normal);
    const ImageInfo& image = output().image();
    const auto& [steps, first] = cut.toNode;

    const bool transposed = across != x;
    const Triple corner = cut.toNode.ofPosition({0, 0, 0.5});
    fromCut = {transposed,
               {corner[size_t(x)], corner[size_t(y)]},
               {steps[transposed ? 1 : 0][size_t(x)], steps[transposed ? 0 : 1][size_t(y)]}};

    const double nearest = std::floor(first[size_t(deep)] + 0.5 + tieBreak(image.calibration)[size_t(deep)]);
    const double perPlane = steps[2][size_t(deep)], count = std::abs(perPlane) * cut.depth;
    const auto plane = Index(std::clamp(nearest, -1e15, 1e15));
    // An even number of planes reaches further behind the cut than before it.
    const bool isEvenBackwards = perPlane < 0 && std::fmod(std::round(count), 2) == 0 && count >= 1;
    const Range planes = planesAround(cut.depth > 1 && isEvenBackwards ? plane - 1 : plane, cut.depth > 1 ? count : 1,
                                      image.size[normal]);
    misses = planes.size() == 0;
    toNode = planeAcross(normal, Range::at(plane));
    if (normal == Axis::Z && planes.size() == 1)
        z = planes.begin;
    else if (!misses)
        project(catalog, normal, planes, cut.method);
}

void Slice::cutObliquely(const Catalog& catalog, const Cut& cut) {
    const ImageInfo image = output().image();
    const Triple spacing = image.calibration.proportions();
    const auto lengthOf = [&](const Triple& step) {
        return norm({step[0] * spacing[0], step[1] * spacing[1], step[2] * spacing[2]});
    };
    const double finest = image.size.z > 1 ? std::ranges::min(spacing) : std::min(spacing[0], spacing[1]);
    // A plane that serves for all has no depth.
    const bool flat = norm(cut.toNode.steps[2]) == 0;
    Affine grid = cut.toNode;
    if (flat) grid.steps[2] = unitAxes[2];
    Triple scale{};
    for (size_t axis = 0; axis < 3; ++axis) {
        // A cut that is about as fine keeps its own pixels.
        const double ratio = lengthOf(grid.steps[axis]) / finest;
        scale[axis] = ratio > 0.8 && ratio < 1.25 ? 1 : ratio;
        grid.steps[axis] = (1 / scale[axis]) * grid.steps[axis];
    }
    const Box bounds = boundsOn(grid.inverse(), image.box());
    const Range behind = planesAround(-bounds.z.begin, flat || cut.depth <= 1 ? 1 : cut.depth * scale[2],
                                      std::max<Index>(bounds.z.size(), 1));
    misses = bounds.empty() || behind.size() == 0;
    if (misses) return;

    const Point shift{double(bounds.x.begin), double(bounds.y.begin)};
    fromCut = {false, {0.5 - 0.5 * scale[0] - shift.x, 0.5 - 0.5 * scale[1] - shift.y}, {scale[0], scale[1]}};
    toNode = {grid.steps, grid({shift.x, shift.y, 0})};
    field = {toNode, image.size.spatial()};
    grid.first = toNode({0, 0, double(behind.begin + bounds.z.begin)});
    // Labels have no field of view, and must be 0 beyond the image.
    const Sampling sampling{.grid = grid, .interpolation = cut.interpolation, .fills = image.isCategorical()};
    plan.add(node, node,
             regridded({image}, sampling, {double(bounds.x.size()), double(bounds.y.size()), double(behind.size())}));
    if (behind.size() > 1) project(catalog, Axis::Z, {0, behind.size()}, cut.method);
}

void Slice::project(const Catalog& catalog, Axis normal, Range planes, const std::string& method) {
    Node projection{node, "project", {node}, catalog["project"].initialValues()};
    projection.values["axis"] = std::string(1, letterOf(normal));
    projection.values["method"] = planes.size() == 1 || output().image().isCategorical() ? "max" : method;
    projection.values["first"] = double(planes.begin);
    projection.values["last"] = double(planes.end - 1);
    plan.add(projection, catalog);
}

} // namespace reticle
