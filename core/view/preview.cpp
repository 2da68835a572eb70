#include "core/view/preview.h"

#include "core/image/alignment.h"
#include "core/operation/drawing.h"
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
            leads[index] && !step.inputs.empty() && step.image.size[axis] != stepOutput.image().file.size[axis])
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

/// The step that reads the file which an image comes from.
const Step& rootOf(const StepOutput& output) {
    const Step* step = &output.step();
    while (!step->inputs.empty()) step = &output.plan.steps[step->inputs.front()];
    return *step;
}

Source sourceOf(const Scene& scene, const Step& root) {
    for (const auto& [name, file] : scene.source.others)
        if (file.reader && keyOf(file.identity) == root.key) return {name.path, file.identity, file.reader};
    return scene.graph.data.overridesOf(scene.source).appliedTo(scene.source);
}

/// The proxy of another file that is read with the root. One of the same width and height, such as a flat field, is cut
/// alike, which saves reading it. Any other meets the proxy by position.
Source proxied(const Source& source, const Step& root, const ProxyRegion& proxy) {
    const Size &size = source.reader->header().image.size, &full = root.image.size;
    if (size.x != full.x || size.y != full.y) return source;
    return proxyOf(source, size.z == full.z ? proxy
                                            : ProxyRegion{{proxy.grid.x, proxy.grid.y, size.z},
                                                          proxy.box.with(Axis::Z, {0, size.z})});
}

/// What a node takes from its image, for its input in the preview.
std::shared_ptr<const Drawing> forPreview(Drawing drawing, const ImageInfo& input, const ImageInfo& inPreview) {
    const Affine toExact = transformBetween(inPreview, input).value_or(Affine{});
    for (Region& region : drawing.regions) region = region.movedOnto(toExact, false);
    drawing.isPreview = true;
    return std::make_shared<Drawing>(std::move(drawing));
}

} // namespace

bool isUnfiltered(const StepOutput& output) {
    return rootOf(output).name == output.step().name;
}

std::optional<ProxyRegion> proxyForZoom(const Scene& scene, const StepOutput& output, Point step) {
    const Size &full = rootOf(output).image.size, &own = output.image().size;
    const bool huge = own.x * own.y > largestExactPlane, unfiltered = isUnfiltered(output);
    if (!huge && !unfiltered) return std::nullopt;

    const Size level = levelFor(sourceOf(scene, rootOf(output)), {.step = step}).source.reader->header().image.size;
    Size grid{level.x, level.y, full.z};
    // A level that is up to four times too fine is a smoother picture than its samples, but slow to filter.
    const double spare = unfiltered && level != full ? 4 : 2;
    while (huge && std::min(grid.x, grid.y) > 1 && std::abs(step.x) * double(grid.x) >= spare * double(full.x) &&
           std::abs(step.y) * double(grid.y) >= spare * double(full.y))
        grid = halved(grid);
    return grid.spatial() == full.spatial() ? std::nullopt : std::optional(ProxyRegion{grid});
}

ProxyRegion proxyAround(const StepOutput& output, const Box& part, const std::optional<ProxyRegion>& within) {
    const Size& full = rootOf(output).image.size;
    Size grid = within ? within->grid : Size{full.x, full.y, full.z};
    const auto windowIn = [&] {
        Box box = Box::whole(grid);
        for (const Axis axis : {Axis::X, Axis::Y})
            if (keepsAxis(output, axis))
                box[axis] = {
                    roundDown(part[axis].begin * grid[axis] / full[axis], partGrain),
                    std::min(roundUp(divideUp(part[axis].end * grid[axis], full[axis]), partGrain), grid[axis])};
        return box;
    };
    const auto area = [&] { return std::max<Index>(windowIn().x.size() * windowIn().y.size(), 1); };
    while (area() * std::min(full.z, fewestPlanes) > quickPixels) grid = halved(grid);
    const Index planes = std::min({quickPixels / area(), mostPlanes, full.z});
    if (!keepsAxis(output, Axis::Z)) {
        grid.z = planes;
        return {grid, windowIn()};
    }
    const Index first = std::clamp<Index>(part.z.begin - planes / 2, 0, full.z - planes);
    return {grid, windowIn().with(Axis::Z, {first, first + planes})};
}

const Node* refusesPreview(const Scene& scene, const Catalog& catalog, const StepOutput& exact,
                           const ProxyRegion& proxy) {
    const std::vector<bool> leads = exact.plan.leadingTo(exact.index);
    const Filter::Preview most =
        proxy.grid.x < rootOf(exact).image.size.x ? Filter::Preview::Any : Filter::Preview::FullResolution;
    for (const Node& node : scene.graph.nodes)
        if (!node.bypassed && leads[exact.plan.indexOf(node.name)] && catalog[node.filter].preview > most) return &node;
    return nullptr;
}

Plan previewOf(const Scene& scene, const Catalog& catalog, const StepOutput& exact, const ProxyRegion& proxy) {
    const Step& root = rootOf(exact);
    const Source corrected = scene.graph.data.overridesOf(scene.source).appliedTo(scene.source);
    Source source = proxied(corrected, root, proxy);
    source.others = corrected.others;
    for (auto& [name, file] : source.others)
        if (file.reader) {
            const Source part = proxied({name.path, file.identity, file.reader}, root, proxy);
            file = {part.identity, part.reader};
        }
    const Size& full = root.image.size;
    const Triple scale{double(proxy.grid.x) / double(full.x), double(proxy.grid.y) / double(full.y),
                       double(proxy.grid.z) / double(full.z)};
    Plan plan({}, catalog, source);
    for (Node node : scene.graph.nodes) {
        if (const Step& step = exact.plan[node.name]; !node.bypassed && !step.error) {
            for (const Parameter& row : catalog[node.filter].parameters)
                node.values[row.key] = scaledValue(row, node, exact.plan, scale);
            if (const std::string& input = node.firstInput(); step.drawing)
                node.drawing = forPreview(*step.drawing, exact.plan[input].image, plan[input].image);
        }
        plan.add(node, catalog);
    }
    return plan;
}

} // namespace reticle
