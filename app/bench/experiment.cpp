#include <fmt/format.h>
#include <sys/resource.h>

#include <QTemporaryDir>
#include <random>

#include "app/bench/timed_window.h"
#include "core/experiment/pattern_proposal.h"
#include "core/graph/graph_settings.h"

namespace reticle::bench {
namespace {

constexpr int wellRows = 32, wellColumns = 48, objectsAcross = 26, pitch = 5;

/// A plate of 1536 wells, each with two files and 676 objects.
class ExperimentBench : public TimedWindow {
public:
    using TimedWindow::TimedWindow;

    void run() {
        writePlate();
        toolkit_.formats.open = [this, open = toolkit_.formats.open](const OpenRequest& request, Progress& progress) {
            ++opened_;
            return open(request, progress);
        };
        const double memoryBefore = peakMegabytes();
        fmt::print("The list opens in {:.2f} s\n", secondsFor([this] {
                       Progress progress;
                       Experiment experiment{folder_.path().toStdString()};
                       experiment.listing.pattern = proposePattern(filesOf(experiment, toolkit_.formats, progress));
                       window_.experiment().begin(experiment);
                       await([this] { return window_.experiment().current().has_value(); });
                       awaitFrame();
                   }));
        const double seconds = secondsFor([this] {
            add({{"channel", {}},
                 {"threshold", {{"value", "500"}}},
                 {"label", {}},
                 {"measure", {}},
                 {"compute", {{"name", "ratio"}, {"formula", "mean_c1/mean_c0"}}},
                 {"where", {}},
                 {"summarise", {{"by", "condition;well"}, {"of", "ratio"}}}});
            awaitResults();
        });
        fmt::print("{} images with {} objects are measured in {:.1f} s\n", window_.results().measured(),
                   window_.results().summary()->objects->rows(), seconds);
        awaitRest();
        opened_ = 0;
        measure("a gate, until the summary, the plot and the tests follow,", [this](int step) {
            return 1000 * secondsFor([&] {
                       set("where", "condition", fmt::format("ratio >= {}", 0.01 + 0.005 * step));
                       awaitResults();
                   });
        });
        fmt::print("Images opened meanwhile: {}\nThe peak memory is {:.0f} MB, which is {:.0f} MB more than before\n",
                   opened_.load(), peakMegabytes(), peakMegabytes() - memoryBefore);
    }

private:
    static double peakMegabytes() {
        rusage usage{};
        getrusage(RUSAGE_SELF, &usage);
        return double(usage.ru_maxrss) * 1024 / 1e6;
    }

    static double secondsFor(const std::function<void()>& work) {
        const Progress clock;
        work();
        return std::chrono::duration<double>(clock.elapsed()).count();
    }

    void awaitResults() {
        await([this] { return !window_.results().isBusy(); });
        if (!window_.results().isComplete()) throw std::runtime_error("The experiment has no results.");
        window_.repaint();
    }

    void add(const std::vector<std::pair<const char*, Settings>>& nodes) {
        document_.edit({}, [&](Graph& graph) {
            for (const auto& [filter, settings] : nodes) {
                graph.output = graph.branch(toolkit_.catalog[filter], graph.output);
                assign(graph, graph.output, toolkit_.catalog, settings);
            }
        });
    }

    void writePlate() const {
        std::minstd_rand random;
        const ImageInfo image{{objectsAcross * pitch, objectsAcross * pitch}, SampleType::UInt16};
        const Tile pixels = hostTile(image.box(), image.type);
        Progress progress;
        for (int file = 0; file < 2 * wellRows * wellColumns; ++file) {
            const Well well{{}, file / 2 / wellColumns, file / 2 % wellColumns};
            for (Index y = 0; y < image.size.y; ++y)
                for (Index x = 0; x < image.size.x; ++x) {
                    // The objects differ in size and shape.
                    const bool isObject = x % pitch < 3 && y % pitch < 3 && (x % pitch == 1 || random() % 4 > 0);
                    pixels.row<std::uint16_t>(y, 0, 0, 0)[x] = file % 2 == 1 ? random() % 1000 : 1000 * isObject;
                }
            const std::string name = fmt::format("{}_{}{:02}_w{}.tif", well.column % 2 == 0 ? "control" : "treated",
                                                 well.rowName(), well.column + 1, file % 2 + 1);
            const auto writer = toolkit_.formats.create({folder_.path().toStdString() + '/' + name, image});
            writer->write(pixels);
            writer->finish(progress);
        }
    }

    QTemporaryDir folder_;
    std::atomic<int> opened_ = 0;
};

} // namespace

void benchExperiment(const std::string& device, int steps) {
    ExperimentBench(device, steps).run();
}

} // namespace reticle::bench
