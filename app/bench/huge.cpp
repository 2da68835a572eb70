#include <fmt/format.h>

#include "app/bench/timed_window.h"
#include "core/graph/graph_settings.h"

namespace reticle::bench {
namespace {

class Huge : TimedWindow {
public:
    Huge(const std::string& device, const std::string& file) : TimedWindow(device, 7) {
        window_.setGeometry(0, 0, 1920, 1080);
        QElapsedTimer clock;
        clock.start();
        window_.open({file});
        await([this] { return document_.hasImage() && scheduler_.state() == ui::RenderScheduler::State::Shown; });
        fmt::print("{}: its first frame takes {} ms\n", file, clock.elapsed());
        fitted_ = document_.scene().viewport;
    }

    void run(const std::vector<std::pair<const char*, Settings>>& nodes) {
        const Catalog& catalog = toolkit_.catalog;
        document_.edit({}, [&](Graph& graph) {
            graph = {};
            for (const auto& [filter, settings] : nodes) {
                graph.output = graph.branch(catalog[filter], graph.output);
                assign(graph, graph.output, catalog, settings);
            }
        });
        const std::string through = " through " + document_.shown();
        const Size size = document_.shownImage()->size;
        // Each view is new, so none comes from the cache.
        const auto show = [&](double zoom, Point shift) {
            Viewport viewport = fitted_;
            viewport.zoom = zoom;
            viewport.centre = {viewport.centre.x + shift.x, viewport.centre.y + shift.y};
            return frameAfter([&] { document_.setViewport(viewport); });
        };
        if (size.z > 1) {
            measure("z" + through,
                    [&](int step) { return frameAfter([&] { document_.setPlane((step + 2) * size.z / 10, 0); }); });
            return;
        }
        measure("zooming by 2" + through, [&](int step) { return show(fitted_.zoom * std::pow(2, step), {}); });
        for (const double zoom : {0.1, 1.0})
            measure(fmt::format("panning half the canvas at {} %{}", 100 * zoom, through), [&](int step) {
                return show(zoom, {(step - 3) * fitted_.width / 2.0 / zoom, double(size.y) / 4});
            });
    }

private:
    double frameAfter(const std::function<void()>& change) {
        // Lets background work begin, so that the next frame has to interrupt it.
        wait(std::chrono::milliseconds(300));
        QElapsedTimer clock;
        clock.start();
        change();
        awaitFrame();
        return double(clock.nsecsElapsed()) / 1e6;
    }

    Viewport fitted_;
};

} // namespace

void benchHuge(const std::string& device, const std::string& file) {
    Huge huge(device, file);
    huge.run({{"median", {{"radius", "2"}}}});
    huge.run({{"gaussian", {}}, {"threshold", {}}, {"label", {}}});
}

} // namespace reticle::bench
