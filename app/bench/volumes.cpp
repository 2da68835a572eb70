#include <fmt/format.h>

#include "app/bench/images.h"
#include "app/bench/timed_window.h"
#include "core/engine/engine.h"
#include "core/source/memory_source.h"
#include "core/view/camera_plan.h"
#include "ui/model/graph_edits.h"

namespace reticle::bench {
namespace {

constexpr auto camera = "raycast";

class VolumeBench : public TimedWindow {
public:
    using TimedWindow::TimedWindow;

    void run(const std::string& file) {
        Progress progress;
        show(toolkit_.formats.open({file}, progress));
        orbit();
        // On a CPU, the reference picture would take hours.
        if (!scheduler_.device().usesHostMemory) trace();
        show(memorySource(gyroid(512)));
        for (const auto& [name, from, opacity] : {std::tuple{"a surface's", 0.83, 0.8}, {"a translucent", 0.12, 0.01}})
            measure(fmt::format("{} opacity curve on 512³", name), [this, from = from, opacity = opacity](int step) {
                const double position = from + 0.001 * step;
                return timed(camera, "opacity",
                             Curve{{{position, {0}}, {opacity > 0.1 ? position + 0.05 : 1, {opacity}}}});
            });
    }

private:
    void show(const Source& source) {
        document_.edit({}, [](Graph& graph) { graph = {}; });
        document_.setSource(source);
        ui::GraphEdits(document_).showIn3d();
        awaitRest();
        window_.findChild<ui::Canvas*>()->setFixedSize(1920, 1080);
        wait(std::chrono::milliseconds(200));
        awaitRest();
    }

    void orbit() {
        constexpr int frames = 120;
        std::vector<Size> rays;
        document_.beginGesture();
        QElapsedTimer clock;
        clock.start();
        for (int frame = 1; frame <= frames; ++frame) {
            set(camera, "azimuth", 360.0 * frame / frames);
            awaitFrame();
            rays.push_back(scheduler_.lastFrame().camera.rays);
        }
        const double seconds = double(clock.nsecsElapsed()) / 1e9;
        document_.endGesture();
        awaitRest();
        std::ranges::sort(rays, {}, &Size::count);
        fmt::print("{}: an orbit runs at {:.1f} frames/s, with {}×{} rays (fewest {}×{})\n", setting(),
                   frames / seconds, rays[frames / 2].x, rays[frames / 2].y, rays.front().x, rays.front().y);
    }

    void trace() {
        constexpr int converged = 4096;
        document_.edit({}, [](Graph& graph) {
            graph[camera].values["mode"] = "pathtrace";
            graph[camera].values["samples"] = double(converged);
        });
        wait(std::chrono::seconds(1));
        const int reached = scheduler_.lastFrame().camera.samples;
        const Scene scene = document_.scene();
        set(camera, "mode", "composite");
        awaitRest();

        // The picture does not depend on the passes that made it. The reference has other noise.
        const Tile shown = traced(scene, reached, 0), reference = traced(scene, converged, 1);
        double squares = 0;
        Index lit = 0;
        forEachRow(shown.box, [&](Index y, Index, Index c, Index) {
            for (Index x = 0; x < shown.box.x.end; ++x) {
                squares += std::pow(shown.at(x, y, 0, c) - reference.at(x, y, 0, c), 2);
                lit += Index(reference.at(x, y, 0, c) > 0.05);
            }
        });
        const auto psnr = [&](Index count) { return -10 * std::log10(squares / double(count)); };
        fmt::print(
            "{}: 1 s of path tracing shows {} samples, at {:.1f} dB against {} ({:.1f} dB where it is not black)\n",
            setting(), reached, psnr(shown.box.count()), converged, psnr(lit));
    }

    Tile traced(const Scene& scene, int samples, int seed) {
        Node node = *scene.graph.find(camera);
        node.values["seed"] = double(seed);
        const CameraPlan cameraPlan({scene.graph, toolkit_.catalog, scene.source}, node, {sourceName, {{sourceName}}},
                                    toolkit_.catalog, {scene.viewport.width, scene.viewport.height}, samples);
        const auto device = toolkit_.devices.open(scheduler_.device().id);
        Engine engine(*device, device->traits().memory);
        Progress progress;
        return device->download(engine.pull(cameraPlan.stepOutput(),
                                            cameraPlan.stepOutput().image().box().with(Axis::T, {0, 1}), progress));
    }
};

} // namespace

void benchVolumes(const std::string& device, int steps, const std::string& file) {
    VolumeBench(device, steps).run(file);
}

} // namespace reticle::bench
