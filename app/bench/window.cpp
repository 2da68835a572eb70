#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QSettings>
#include <QTemporaryDir>

#include "app/bench/cases.h"
#include "app/toolkit.h"
#include "core/memory_source.h"
#include "ui/application.h"
#include "ui/window/main_window.h"

namespace reticle::bench {
namespace {

/// Steps of a slider in the real window, on 4096² uint16 through a 5×5 median, an 11×11 bilateral and Sobel.
class WindowBench {
public:
    WindowBench(const std::string& device, int steps) : window_(toolkit_, device), steps_(steps) {
        window_.setGeometry(0, 0, 2400, 1200);
        window_.show();
        document_.edit({}, [&](Graph& graph) {
            for (const char* filter : {"median", "bilateral", "sobel"})
                graph.output = graph.branch(toolkit_.catalog[filter], graph.output);
            graph["bilateral"].values["radius"] = Length{5};
        });
        QObject::connect(&heartbeat_, &QTimer::timeout, [this] {
            longestPause_ = std::max(longestPause_, double(sinceBeat_.nsecsElapsed()) / 1e6);
            sinceBeat_.start();
        });
    }

    void run() {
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
    void measure(const char* slider, const std::function<double(int)>& step) {
        step(-1);
        longestPause_ = 0;
        std::vector<double> times(steps_);
        for (int i = 0; i < steps_; ++i) times[i] = step(i);
        std::ranges::sort(times);
        const Viewport& viewport = document_.scene().viewport;
        fmt::print(
            "{}, {}, {}×{}: a step of {} takes {:.2f} ms (slowest {:.2f}); the window pauses for at most {:.1f} ms\n",
            renderer_.device().name, renderer_.lastFrame().path == DisplayPath::Interop ? "interop" : "host copy",
            viewport.width, viewport.height, slider, times[times.size() / 2], times.back(), longestPause_);
    }

    /// The milliseconds from the edit until the worker has handed over the frame.
    double timed(const std::string& node, const std::string& key, const Value& value) {
        document_.beginGesture();
        std::atomic<double> handedOver = 0;
        QElapsedTimer clock;
        const auto arrival = QObject::connect(&window_.frames(), &ui::FrameExchange::frameArrived,
                                              [&] { handedOver = double(clock.nsecsElapsed()) / 1e6; });
        sinceBeat_.start();
        heartbeat_.start(1);
        clock.start();
        set(node, key, value);
        await([this] { return renderer_.state() != ui::Renderer::State::Drawing; });
        heartbeat_.stop();
        QObject::disconnect(arrival);
        document_.endGesture();
        awaitRest();
        return handedOver;
    }

    void set(const std::string& node, const std::string& key, const Value& value) {
        document_.edit({}, [&](Graph& graph) { graph[node].values[key] = value; });
    }

    void awaitRest() {
        await([this] { return renderer_.state() != ui::Renderer::State::Drawing && !renderer_.detailsPending(); });
        // Long enough for the thumbnails to be painted.
        QEventLoop loop;
        QTimer::singleShot(100, &loop, &QEventLoop::quit);
        loop.exec();
    }

    void await(const std::function<bool()>& done) const {
        while (!done()) QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        if (renderer_.state() == ui::Renderer::State::Stopped)
            throw std::runtime_error(renderer_.stopReason().toStdString());
    }

    Toolkit toolkit_ = builtInToolkit();
    ui::MainWindow window_;
    ui::Document& document_ = window_.document();
    ui::Renderer& renderer_ = window_.renderer();
    Tile pixels_ = noise({4096, 4096}, SampleType::UInt16);
    int steps_;
    QTimer heartbeat_;
    QElapsedTimer sinceBeat_;
    double longestPause_ = 0;
};

} // namespace
} // namespace reticle::bench

int main(int argc, char** argv) try {
    std::string device = "auto";
    int steps = 21;
    CLI::App app("Times the steps of a slider in the window.", "reticle-bench-window");
    app.add_option("--device", device, "auto, cpu, cuda or cuda:N.");
    app.add_option("--steps", steps, "How many steps the median is taken of.")->check(CLI::PositiveNumber);
    CLI11_PARSE(app, argc, argv);

    const QTemporaryDir settings;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settings.path());
    const reticle::ui::Application application(argc, argv);
    reticle::bench::WindowBench(device, steps).run();
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
