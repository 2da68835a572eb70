#include "core/export/movie.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/engine/engine.h"
#include "core/export/displayed.h"
#include "core/graph/key_frames.h"
#include "core/image/alignment.h"
#include "core/image/geometry.h"
#include "core/image/parts.h"
#include "core/view/camera_plan.h"
#include "core/view/contrast.h"
#include "core/view/stack_painter.h"

namespace reticle {
namespace {

using enum Movie::Kind;

constexpr double turntableSeconds = 6, secondsBetweenKeyFrames = 2;

void require(bool suits, Text otherwise, const std::string& node) {
    if (!suits) throw UsageError(otherwise, node);
}

Index framesOf(const Movie& movie, const Graph& graph, const Catalog& catalog, const Size& size, bool isStack) {
    const std::string& name = graph.output;
    const bool camera = isCamera(graph, name, catalog);
    const auto lasting = [&](double seconds) {
        return movie.frames.value_or(std::max<Index>(std::lround(seconds * movie.framesPerSecond), 2));
    };
    if (movie.kind == Turntable || movie.kind == KeyFrames)
        require(camera, TR("core", "This kind of movie moves a camera, and %1 is none. End the graph with raycast."),
                name);
    else
        require(!movie.frames,
                TR("core",
                   "This kind of movie has a frame for each plane or time point of %1, so their number cannot be "
                   "chosen. Crop or resample it."),
                name);
    switch (movie.kind) {
    case Turntable: return lasting(turntableSeconds);
    case KeyFrames:
        require(graph.find(name)->keyFrames.size() >= 2,
                TR("core",
                   "%1 has fewer than two key frames. Add them in the window, or as its “key_frames” in the graph."),
                name);
        return lasting(secondsBetweenKeyFrames * double(graph.find(name)->keyFrames.size() - 1));
    case Slices:
        require(!camera && isStack, TR("core", "A movie of slices needs a stack of planes, and %1 is none."), name);
        return size.z;
    case Time:
        require(size.t > 1, TR("core", "A movie through time needs a series, and %1 has one time point."), name);
        return size.t;
    default: return 1;
    }
}

/// A movie of slices across x or y goes through the planes of a resliced volume, which are quicker to read in turn.
bool reslices(const Movie& movie) {
    return movie.kind == Slices && movie.normal != Axis::Z;
}

/// Under the node's own name.
void reslice(Plan& plan, const Catalog& catalog, const std::string& node, Axis normal) {
    Node turned{node, "reslice", {node}, catalog["reslice"].initialValues()};
    turned.values["plane"] = std::string(normal == Axis::Y ? "xz" : "yz");
    plan.add(turned, catalog);
}

Size naturalSize(const ImageInfo& plane) {
    const Triple spacing = plane.calibration.proportions();
    const double finest = std::min(spacing[0], spacing[1]);
    const double width = double(plane.size.x) * spacing[0] / finest,
                 height = double(plane.size.y) * spacing[1] / finest;
    const double scale = std::min(limits::pictureSide / std::max(width, height), 1.0);
    const Size size{std::max(std::lround(width * scale), 1L), std::max(std::lround(height * scale), 1L)};
    return uprightMapping(plane).transposed ? Size{size.y, size.x} : size;
}

/// Paints frames into a writer.
class Filming {
public:
    Filming(Engine& engine, const Scene& scene, const Catalog& catalog, const Movie& movie, Progress& progress)
        : engine_(engine),
          scene_(scene),
          catalog_(catalog),
          movie_(movie),
          progress_(progress),
          plan_(scene.graph, catalog, scene.source),
          image_(movie.describe(scene, catalog)),
          camera_(isCamera(scene.graph, node(), catalog) ? scene.graph.find(node()) : nullptr) {}

    const ImageInfo& image() const { return image_; }

    void record(Writer& writer) {
        if (movie_.kind == KeyFrames) followKeyFrames(writer);
        if (reslices(movie_)) resliceLayers();
        std::optional<Message> warning;
        for (Index frame = 0; frame < image_.size.t; ++frame) {
            const auto stage = progress_.part(frame, image_.size.t);
            StackPainter painter(engine_, catalog_, movie_.kind == Time ? frame : scene_.t, progress_);
            PlaneTransform mapping;
            if (camera_) {
                painter.add(plan_, scene_.graph, cameraWith(valuesAt(frame)), image_.size);
            } else {
                const Pane pane = paneAt(frame);
                painter.add(plan_, stack_, pane, scene_.slab);
                mapping = Viewport::fitting(pane.plane, pane.plane.box(), int(image_.size.x), int(image_.size.y))
                              .mapping(pane.plane);
            }
            write(writer, painter, mapping, frame);
            warning = painter.warning();
        }
        if (warning) writer.warnings.push_back(*warning);
    }

private:
    const std::string& node() const { return scene_.graph.output; }

    void followKeyFrames(Writer& writer) {
        path_.emplace(*camera_, catalog_[camera_->filter], [this](const Values& values) {
            const LayerStack stack = LayerStack::of(scene_.graph, catalog_, plan_, camera_->firstInput());
            const CameraPlan picture(plan_, cameraWith(values), settled(stack, engine_, plan_, progress_, 1), catalog_,
                                     image_.size);
            return engine_.automaticValues(picture.stepOutput(), 0, 0, progress_);
        });
        if (!path_->overruled().empty())
            writer.warnings.emplace_back(
                TR("core", "What is the same in all key frames follows the node, whose own values were taken for: %1."),
                joined(path_->overruled()));
    }

    void resliceLayers() {
        stack_ = settled(stack_, engine_, plan_, progress_);
        const ImageInfo volume = plan_[node()].image;
        std::set<std::string> names;
        for (const Layer& layer : stack_.layers)
            if (const ImageInfo& image = plan_[layer.node].image;
                image.size.z > 1 && alignmentOf(volume, image).isIdentity())
                names.insert(layer.node);
        for (const std::string& name : names) reslice(plan_, catalog_, name, movie_.normal);
    }

    Pane paneAt(Index frame) {
        const StepOutput stepOutput(plan_, node());
        const ImageInfo& volume = stepOutput.image();
        const Box crosshair = scene_.crosshairIn(volume.size);
        if (movie_.kind != Slices) return Pane::straight(volume, movie_.normal, crosshair[movie_.normal].begin);
        // Each plane across x or y takes a pass over the whole file, so one pass fetches as many as fit.
        if (const Range slab = scene_.slab.around(frame, volume, Axis::Z);
            movie_.normal != Axis::Z && slab.end > fetchedUpTo_) {
            const Index planes =
                engine_.budget() / 4 / (volume.size.x * volume.size.y * volume.size.c * bytesOf(volume.type));
            fetchedUpTo_ = std::min(slab.begin + planes, volume.size.z);
            const Box batch = volume.box().with(Axis::Z, {slab.begin, fetchedUpTo_}).with(Axis::T, crosshair.t);
            if (fetchedUpTo_ >= slab.end)
                engine_.cache().add(stepOutput.step().key, engine_.pull(stepOutput, batch, progress_, Keep::No));
        }
        return Pane::straight(volume, Axis::Z, frame);
    }

    Node cameraWith(const Values& values) const { return {camera_->name, camera_->filter, camera_->inputs, values}; }

    Values valuesAt(Index frame) const {
        if (path_) return path_->at(double(frame) / double(std::max<Index>(image_.size.t - 1, 1)));
        Values values = camera_->values;
        // The last frame leads on to the first, so that the movie loops.
        if (movie_.kind == Turntable)
            std::get<double>(values[catalog_[camera_->filter].keyOf(Role::Azimuth)]) +=
                360.0 * double(frame) / double(image_.size.t);
        return values;
    }

    void write(Writer& writer, const StackPainter& painter, const PlaneTransform& mapping, Index frame) {
        constexpr Index side = 2048;
        forEachCell(Box::whole({image_.size.x, image_.size.y}), {side, side}, progress_, [&](const Box& cell) {
            const Tile part = engine_.device().allocate(cell, SampleType::UInt32);
            engine_.device().clear(part);
            painter.paint(mapping, part, Keep::No);
            Tile pixels = toPlanarRgb(engine_.device().download(part));
            pixels.box.t = Range::at(frame);
            writer.write(pixels);
        });
    }

    Engine& engine_;
    const Scene& scene_;
    const Catalog& catalog_;
    const Movie& movie_;
    Progress& progress_;
    Plan plan_;
    ImageInfo image_;
    const Node* camera_;
    LayerStack stack_ = LayerStack::of(scene_.graph, catalog_, plan_, node());
    std::optional<KeyFramePath> path_;
    Index fetchedUpTo_ = 0;
};

} // namespace

ImageInfo Movie::describe(const Scene& scene, const Catalog& catalog) const {
    const Graph& graph = scene.graph;
    Plan plan(graph, catalog, scene.source);
    const bool isStack = StepOutput(plan, graph.output).image().size.z > 1;
    if (reslices(*this)) reslice(plan, catalog, graph.output, normal);
    const ImageInfo& shown = StepOutput(plan, graph.output).image();
    const Index count = framesOf(*this, graph, catalog, shown.size, isStack);
    if (count > limits::movieFrames)
        throw UsageError(TR("core", "A movie can have at most %1 frames, not %2."), limits::movieFrames, count);
    const bool camera = isCamera(graph, graph.output, catalog);
    const Size frame =
        size.value_or(camera ? shown.size : naturalSize(flattened(shown, reslices(*this) ? Axis::Z : normal, {0, 1})));
    return {.size = {frame.x, frame.y, 1, 3, count},
            .rgb = true,
            .calibration = {.frameSeconds = kind == Still ? std::nullopt : std::optional(1 / framesPerSecond)}};
}

std::unique_ptr<Writer> writeMovie(Engine& engine, const Scene& scene, const Toolkit& toolkit, const Movie& movie,
                                   const Export& request, Progress& progress) {
    Filming filming(engine, scene, toolkit.catalog, movie, progress);
    auto writer = toolkit.formats.create({request.path, filming.image(), request.graph, request.overwrite});
    filming.record(*writer);
    progress.check();
    return writer;
}

} // namespace reticle
