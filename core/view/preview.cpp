#include "core/view/preview.h"

#include "core/graph/region_grid.h"
#include "core/operation/parameter_axis.h"

namespace reticle {
namespace {

/// About how many pixels a part that is quickly gone through has, and its fewest and most planes.
constexpr Index quickPixels = Index(1) << 23, fewestPlanes = 3, mostPlanes = 33;
/// Parts begin at multiples of this, so that a short pan finds its part in the cache.
constexpr Index partGrain = 256;

Size halved(const Size& grid) {
    return {divideUp(grid.x, 2), divideUp(grid.y, 2), grid.z};
}

/// Whether every step up to the port has the source's pixels along the axis.
bool keepsAxis(const StepOutput& stepOutput, Axis axis) {
    const std::vector<bool> leads = stepOutput.plan.leadingTo(stepOutput.index);
    for (size_t index = 0; index <= stepOutput.index; ++index)
        if (const Step& step = stepOutput.plan.steps[index];
            leads[index] && !step.inputs.empty() &&
            step.image.size[axis] != stepOutput.plan.steps.front().image.size[axis])
            return false;
    return true;
}

/// Whether the node sets forms of its input against each other, as a top hat does.
bool takesDifference(const StepOutput& stepOutput, size_t input) {
    return std::ranges::count_if(stepOutput.ownSteps(), [&](const StepOutput& own) {
               return std::ranges::count(own.step().inputs, input) > 0;
           }) > 1;
}

Value scaledValue(const Parameter& row, const Node& node, const Plan& exact, const Triple& scale) {
    const Calibration& calibration = exact[node.firstInput()].image.calibration;
    const Value& value = node.values.at(row.key);
    const Axis axis = axisOf(row, node.values).value_or(row.role == Role::ForStacks ? Axis::Z : Axis::X);
    const double factor = axis <= Axis::Z ? scale[size_t(axis)] : 1;
    if (const auto* number = std::get_if<double>(&value)) {
        if (row.role == Role::Area) return std::round(*number * scale[0] * scale[1] * scale[2]);
        return row.role == Role::AlongChosenAxis ? std::floor(*number * factor) : *number;
    }
    const auto* length = std::get_if<Length>(&value);
    if (!length || factor == 1) return value;
    const double pixels = length->pixels(calibration, axis, row.key);
    if (row.role == Role::Spacing) return Length{pixels};
    if (row.role >= Role::AlongX && row.role <= Role::AlongZ)
        return Length{std::max(std::floor(pixels * factor), row.range.low)};
    // A window of three coarse pixels would wipe out what the real one leaves.
    if (row.kind == Kind::Radius && !takesDifference({exact, node.name}, exact.indexOf(node.firstInput())))
        return Length{std::max(pixels * factor, row.range.low)};
    // Short lengths keep up to a pixel, and their order: with none, a top hat or a difference of blurs would be empty.
    return Length{std::clamp(pixels * factor + (1 - factor) * pixels / (pixels + 1), row.range.low, row.range.high)};
}

Value scaledShapes(const Value& list, std::span<const Region> known, const Triple& scale, const Box& window) {
    std::vector<Region> regions = regionsListed(std::get<std::string>(list), known);
    for (Region& region : regions)
        region = region.transformed({scale[0], scale[1]}, {-double(window.x.begin), -double(window.y.begin)});
    return listOfShapes(regions);
}

} // namespace

std::optional<ProxyRegion> proxyForZoom(const Scene& scene, const StepOutput& shown, const PlaneTransform& mapping) {
    const Size &full = shown.plan.steps.front().image.size, &own = shown.image().size;
    const bool huge = own.x * own.y > largestExactPlane, unfiltered = shown.index == 0;
    if (!huge && !unfiltered) return std::nullopt;
    const Size level = levelFor(scene.graph.overridesOf(scene.source).appliedTo(scene.source), mapping)
                           .source.reader->header()
                           .image.size;
    Size grid{level.x, level.y, full.z};
    // A level that is up to four times too fine is a smoother picture than its samples, but slow to filter.
    const double spare = unfiltered && level != full ? 4 : 2;
    while (huge && std::min(grid.x, grid.y) > 1 &&
           std::abs(mapping.step.x) * double(grid.x) >= spare * double(full.x) &&
           std::abs(mapping.step.y) * double(grid.y) >= spare * double(full.y))
        grid = halved(grid);
    return grid.spatial() == full.spatial() ? std::nullopt : std::optional(ProxyRegion{grid});
}

ProxyRegion proxyAround(const StepOutput& shown, const Box& part, const std::optional<ProxyRegion>& within) {
    const Size& full = shown.plan.steps.front().image.size;
    Size grid = within ? within->grid : Size{full.x, full.y, full.z};
    const auto windowIn = [&] {
        Box box = Box::whole(grid);
        for (const Axis axis : {Axis::X, Axis::Y})
            if (keepsAxis(shown, axis))
                box[axis] = {
                    roundDown(part[axis].begin * grid[axis] / full[axis], partGrain),
                    std::min(roundUp(divideUp(part[axis].end * grid[axis], full[axis]), partGrain), grid[axis])};
        return box;
    };
    const auto area = [&] { return std::max<Index>(windowIn().x.size() * windowIn().y.size(), 1); };
    while (area() * std::min(full.z, fewestPlanes) > quickPixels) grid = halved(grid);
    const Index planes = std::min({quickPixels / area(), mostPlanes, full.z});
    if (!keepsAxis(shown, Axis::Z)) {
        grid.z = planes;
        return {grid, windowIn()};
    }
    const Index first = std::clamp<Index>(part.z.begin - planes / 2, 0, full.z - planes);
    return {grid, windowIn().with(Axis::Z, {first, first + planes})};
}

Preview::Preview(const Scene& scene, const Catalog& catalog, const Plan& exact, const ProxyRegion& proxy)
    : exact_(exact), proxy_(proxy) {
    const Size& full = exact.steps.front().image.size;
    Source source = proxyOf(scene.graph.overridesOf(scene.source).appliedTo(scene.source), proxy);
    source.others = scene.source.others;
    // A flat field or a mask must stay on the image's grid; a PSF has one of its own.
    for (auto& [name, file] : source.others) {
        const Size size = file.reader ? file.reader->header().image.size : Size{};
        if (!file.reader || size.x != full.x || size.y != full.y) continue;
        const ProxyRegion own{{proxy.grid.x, proxy.grid.y, size.z}, proxy.box.with(Axis::Z, {0, size.z})};
        const Source part = proxyOf({name.path, file.identity, file.reader}, size.z == full.z ? proxy : own);
        file = {part.identity, part.reader};
    }

    const Triple scale{double(proxy.grid.x) / double(full.x), double(proxy.grid.y) / double(full.y),
                       double(proxy.grid.z) / double(full.z)};
    plan = Plan({}, catalog, source);
    for (Node node : scene.graph.nodes) {
        if (!node.bypassed && !exact[node.name].error)
            for (const Parameter& row : catalog[node.filter].parameters)
                node.values[row.key] =
                    row.role == Role::Regions
                        ? scaledShapes(node.values[row.key], RegionGrid(exact, node.name).shown(scene.graph.regions),
                                       scale, proxy.box)
                        : scaledValue(row, node, exact, scale);
        plan.add(node, catalog);
    }
}

double Preview::scaleOf(const std::string& node, Axis axis) const {
    const bool whole = proxy_.box[axis].size() == proxy_.grid[axis];
    return double(whole ? StepOutput(plan, node).image().size[axis] : proxy_.grid[axis]) /
           double(exact_[node].image.size[axis]);
}

PlaneTransform Preview::scaled(PlaneTransform mapping, const std::string& node) const {
    const Point scale{scaleOf(node, Axis::X), scaleOf(node, Axis::Y)};
    mapping.origin = {mapping.origin.x * scale.x - double(proxy_.box.x.begin),
                      mapping.origin.y * scale.y - double(proxy_.box.y.begin)};
    mapping.step = {mapping.step.x * scale.x, mapping.step.y * scale.y};
    return mapping;
}

Index Preview::planeAt(Index z, const std::string& node) const {
    return Index((double(z) + 0.5) * scaleOf(node, Axis::Z)) - proxy_.box.z.begin;
}

} // namespace reticle
