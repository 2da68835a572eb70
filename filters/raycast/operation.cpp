#include "filters/raycast/operation.h"

#include "core/base/error.h"
#include "filters/common/colour.h"
#include "filters/raycast/annotations.h"
#include "filters/raycast/guides.h"

namespace reticle {
namespace {

constexpr int usualPathSamples = 256;

Lighting lightingOf(const RaycastParameters& p) {
    return {.towards = toVec3(-1 * axesAfterTurning(p.lightAzimuth, p.lightElevation)[2]),
            .ambient = float(p.ambient),
            .diffuse = float(p.diffuse),
            .specular = float(p.specular),
            .shininess = float(p.shininess),
            .strength = float(p.light),
            .size = float(p.lightSize),
            .sky = float(p.sky),
            .ground = float(p.ground),
            .glow = float(p.glow),
            .bounces = p.bounces};
}

} // namespace

Raycast::Raycast(const RaycastParameters& parameters, std::span<const ImageInfo> inputs)
    : parameters_(parameters), input_(inputs.front()), scene_(parameters, inputs), view_(parameters, input_) {
    for (size_t axis = 0; axis < 3 && parameters.clipBox; ++axis)
        if (parameters.clipFrom[axis] >= parameters.clipTo[axis])
            throw UsageError(TR("filters", "%1 (%2) must be less than %3 (%4)."), clipFromKeys[axis],
                             parameters.clipFrom[axis], clipToKeys[axis], parameters.clipTo[axis]);
    const Triple spacing = input_.calibration.proportions();
    if (std::ranges::max(spacing) > 1000 * std::ranges::min(spacing))
        throw UsageError(
            TR("filters", "The voxels are over 1000 times as long as they are wide. Check the file's spacing."));
}

ImageInfo Raycast::output() const {
    return {.size = {parameters_.width, parameters_.height, 1, 3, input_.size.t},
            .type = SampleType::Float32,
            .content = Content::Picture,
            .rgb = true,
            .calibration = {.frameSeconds = input_.calibration.frameSeconds}};
}

void Raycast::compute(Context& context, std::span<const View>, const View& output) const {
    const bool traced = parameters_.mode == RayMode::PathTrace;
    const auto background = float(isProjection(parameters_.mode) ? 0 : parameters_.background);
    const std::vector<Stroke> strokes = annotations(view_, input_.calibration, background);
    const Tile onDevice = strokes.empty() ? Tile{} : uploaded(context.device(), strokes);
    for (Index t = output.box.t.begin; t < output.box.t.end; ++t) {
        const auto stage = context.progress().part(t - output.box.t.begin, output.box.t.size());
        const View picture = output.crop(Axis::T, Range::at(t));
        const Tile film = expose(context, picture.box);
        context.run(DevelopTask{.film = film,
                                .output = picture,
                                .strokes = {reinterpret_cast<const Stroke*>(onDevice.data), strokes.size()},
                                .background = traced ? fromSrgb(background) : background,
                                .linear = traced,
                                .gain = float(std::exp2(parameters_.exposure))});
    }
}

Values Raycast::automaticValues(Context& context, Index, Index) const {
    Values values = scene_.automaticValues(context);
    values["distance"] = view_.fittingDistance();
    values["samples"] = double(samples());
    return values;
}

Tolerance Raycast::tolerance() const {
    // Texture units interpolate with 8-bit weights, which shows in single pixels at the rim of an isosurface, or of
    // a curve that is as steep. Paths are random, so only their means agree.
    const double noise = parameters_.mode == RayMode::PathTrace ? 0.6 / std::sqrt(samples()) : 0;
    const bool hasRims = parameters_.mode == RayMode::Iso || parameters_.mode == RayMode::Composite;
    return {.absolute = (hasRims ? 0.03 : 0.01) + noise, .onAverage = true};
}

int Raycast::samples() const {
    return parameters_.samples.value_or(parameters_.mode == RayMode::PathTrace ? usualPathSamples : 1);
}

std::optional<Point> Raycast::project(const Triple& place) const {
    const Size& size = input_.size;
    return view_.project(
        view_.placeAt({place[0] / double(size.x), place[1] / double(size.y), place[2] / double(size.z)}));
}

Guides Raycast::guides() const {
    return clipGuides(view_);
}

std::optional<Triple> Raycast::pick(Context& context, Point pixel, Index time) const {
    const RayMode mode = parameters_.mode == RayMode::PathTrace ? RayMode::Composite : parameters_.mode;
    const VolumeScene::Prepared prepared = scene_.prepare(context, time, mode);
    const Tile found = context.device().allocate({{0, 3}, {0, 1}}, SampleType::Float32);
    context.run(PickTask{taskFor(prepared, mode), float(pixel.x), float(pixel.y), found});
    const Tile host = context.device().download(found);
    if (std::isnan(host.at(0, 0))) return std::nullopt;
    const Triple block = prepared.block.spatial();
    return Triple{host.at(0, 0) * block[0], host.at(1, 0) * block[1], host.at(2, 0) * block[2]};
}

RaycastTask Raycast::taskFor(const VolumeScene::Prepared& prepared, RayMode mode) const {
    return {.slots = prepared.slots,
            .clearance = prepared.clearance,
            .majorants = prepared.majorants,
            .camera = Viewpoint(parameters_, input_, prepared.block).camera(),
            .lighting = lightingOf(parameters_),
            .mode = mode,
            .step = float(parameters_.step),
            .seed = std::uint32_t(parameters_.seed)};
}

Tile Raycast::expose(Context& context, const Box& box) const {
    Device& device = context.device();
    const VolumeScene::Prepared prepared = scene_.prepare(context, box.t.begin, parameters_.mode);
    const Box filmBox = box.with(Axis::C, {0, Film::Channels});
    Accumulator* kept = context.accumulator();
    if (kept && !kept->sums.memory) {
        kept->sums = device.allocate({{0, parameters_.width}, {0, parameters_.height}, box.z, filmBox.c, box.t},
                                     SampleType::Float32);
        device.clear(kept->sums);
    }
    Tile film = kept ? kept->sums.crop(filmBox) : device.allocate(filmBox, SampleType::Float32);

    RaycastTask task = taskFor(prepared, parameters_.mode);
    task.film = film;
    for (int reached = kept ? kept->samples : 0; reached < samples(); reached = task.samples) {
        task.samples = std::min(reached + RaycastTask::mostNewSamples, samples());
        task.fresh = !kept && reached == 0;
        const Progress::Stage stage(context.progress(), double(reached) / samples(), double(task.samples) / samples());
        context.run(task);
    }
    return film;
}

} // namespace reticle
