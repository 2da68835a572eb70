#include <CLI/CLI.hpp>
#include <QScrollBar>
#include <QSettings>
#include <QTemporaryDir>

#include "app/bench/images.h"
#include "app/bench/timed_window.h"
#include "core/source/memory_source.h"
#include "ui/application.h"
#include "ui/table/table_panel.h"

namespace reticle::bench {
namespace {

/// Steps of a slider in the real window, on 4096² uint16 through a 5×5 median, an 11×11 bilateral and Sobel.
class WindowBench : public TimedWindow {
public:
    using TimedWindow::TimedWindow;

    void run() {
        document_.edit({}, [&](Graph& graph) {
            for (const char* filter : {"median", "bilateral", "sobel"})
                graph.output = graph.branch(toolkit_.catalog[filter], graph.output);
            graph["bilateral"].values["radius"] = Length{5};
        });
        // A new source for each step, so that none of the three nodes is in the cache.
        measure("median.radius", [this](int) {
            document_.setSource(memorySource(pixels_));
            set("median", "radius", Length{1});
            awaitRest();
            return timed("median", "radius", Length{2});
        });
        measure("bilateral.sigma_range", [this](int step) { return timed("bilateral", "sigma_range", 3000.0 + step); });
    }

private:
    Tile pixels_ = noise({4096, 4096}, SampleType::UInt16);
};

/// Scrolling, sorting, plotting and choosing among 100,000 objects, each until the window is painted.
class TableBench : public TimedWindow {
public:
    using TimedWindow::TimedWindow;

    void run() {
        document_.setSource(memorySource(noise({4096, 4096}, SampleType::UInt16)));
        document_.edit({}, [&](Graph& graph) {
            for (const char* filter : {"threshold", "measure"})
                graph.output = graph.branch(toolkit_.catalog[filter], graph.output);
            graph.insert(toolkit_.catalog["label"], "threshold");
            toolkit_.catalog["threshold"].set(graph["threshold"].values, "value", 65130.0);
        });
        awaitRest();
        auto& rows = *window_.findChild<QTableView*>("rows");
        auto& up = *window_.findChild<QComboBox*>("plotY");
        const int count = rows.model()->rowCount();
        const auto time = [&](const std::string& what, const std::function<void(int)>& act) {
            measure(what + " of " + std::to_string(count) + " rows", [&](int step) {
                const Progress clock;
                act(step);
                window_.findChild<ui::TablePanel*>()->repaint();
                return std::chrono::duration<double, std::milli>(clock.elapsed()).count();
            });
        };
        time("scrolling", [&](int step) { rows.verticalScrollBar()->setValue(step * 4567 % count); });
        time("sorting", [&](int step) { rows.sortByColumn(3 + step % 3, Qt::DescendingOrder); });
        time("a scatter plot", [&](int step) {
            up.setCurrentIndex(4 + step % 3);
            Q_EMIT up.activated(up.currentIndex());
        });
        time("choosing one", [&](int step) { rows.selectRow(step * 4567 % count); });
    }
};

} // namespace
} // namespace reticle::bench

int main(int argc, char** argv) try {
    std::string device = "auto", volume, huge;
    int steps = 21;
    bool table = false, layers = false, experiment = false, painting = false, classifying = false;
    CLI::App app("Times the steps of a slider in the window.", "reticle-bench-window");
    app.add_option("--device", device, "auto, cpu, cuda or cuda:N.");
    app.add_option("--steps", steps, "How many steps the median is taken of.")->check(CLI::PositiveNumber);
    app.add_option("--volume", volume, "Time the 3D view instead, on this file and on a generated 512³.");
    app.add_option("--huge", huge, "Time zooming, panning and stepping in this file instead.");
    app.add_flag("--table", table, "Time the table of measurements instead.");
    app.add_flag("--layers", layers, "Time three layers on different grids instead.");
    app.add_flag("--experiment", experiment, "Time a plate of 1536 images with a million objects instead.");
    app.add_flag("--classifying", classifying, "Time the strokes of a pixel classifier instead.");
    app.add_flag("--painting", painting, "Time a brush on a large stack instead.");
    CLI11_PARSE(app, argc, argv);

    const QTemporaryDir settings;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settings.path());
    const reticle::ui::Application application(argc, argv);
    if (table)
        reticle::bench::TableBench(device, steps).run();
    else if (experiment)
        reticle::bench::benchExperiment(device, steps);
    else if (classifying)
        reticle::bench::benchClassifying(device, steps);
    else if (painting)
        reticle::bench::benchPainting(device, steps);
    else if (layers)
        reticle::bench::benchLayers(device, steps);
    else if (!huge.empty())
        reticle::bench::benchHuge(device, huge);
    else if (volume.empty())
        reticle::bench::WindowBench(device, steps).run();
    else
        reticle::bench::benchVolumes(device, steps, volume);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
