#include <fmt/format.h>
#include <malloc.h>

#include <random>

#include "app/bench/timed_window.h"
#include "ui/model/graph_edits.h"

namespace reticle::bench {
namespace {

constexpr Index side = 2048, planes = 500, pitch = 64, depthPitch = 25;

/// A stack of uint16 with 20,480 nuclei on a grid. Its rows are copied from memory, as those of a cached file are.
Source nucleiStack() {
    const Tile period = hostTile(Box::whole({side, pitch, depthPitch}), SampleType::UInt16);
    forEachRow(period.box, [&](Index y, Index z, Index c, Index t) {
        for (Index x = 0; x < side; ++x) {
            const double radius = std::hypot(double(x % pitch - 32) / 14, double(y - 32) / 12, double(z - 12) / 6);
            period.row<std::uint16_t>(y, z, c, t)[x] = (radius < 1 ? 2000 : 200) + (x * 31 + y * 17 + z * 7) % 64;
        }
    });
    const auto read = [period](const View& into, Progress&) {
        forEachRow(into.box, [&](Index y, Index z, Index c, Index t) {
            std::memcpy(into.row<void>(y, z, c, t), period.address(into.box.x.begin, y % pitch, z % depthPitch, 0, 0),
                        into.rowBytes());
        });
    };
    return {"stack", "stack", readerOf({{{side, side, planes}, SampleType::UInt16}}, read), {}, {"/stack"}};
}

double megabytesInUse() {
    const struct mallinfo2 heap = mallinfo2();
    return double(heap.uordblks + heap.hblkhd) / 1e6;
}

class PaintingBench : public TimedWindow {
public:
    using TimedWindow::TimedWindow;

    void run() {
        document_.setSource(nucleiStack());
        document_.edit({}, [&](Graph& graph) {
            for (const char* filter : {"threshold", "label", "edit_labels", "measure"})
                graph.output = graph.branch(toolkit_.catalog[filter], graph.output);
            toolkit_.catalog["threshold"].set(graph["threshold"].values, "value", 1000.0);
            graph.output = "edit_labels";
        });
        window_.findChild<ui::Canvas*>()->setFixedSize(1280, 800);
        document_.setPlane(262, 0);
        QElapsedTimer clock;
        clock.start();
        stroke();
        awaitTable();
        fmt::print("The first edit freezes and measures {} objects in {:.1f} s\n",
                   scheduler_.measurements()->table->rows(), double(clock.elapsed()) / 1e3);
        awaitRest();
        for (const bool isBall : {false, true}) measureBrush(isBall);
        measureUndo();
    }

private:
    /// 60 pixels long and 21 wide, somewhere in the plane.
    void stroke() {
        const Point from{double(random_() % (side - 60)) + 0.5, double(random_() % (side - 60)) + 0.5};
        labels_.change([&](ToolSettings& settings) {
            settings.diameter = 21;
            settings.label = 1 + random_() % 20'000;
        });
        labels_.beginStroke();
        labels_.apply(
            {.plane = EditPlane(document_.panes().front().toVolume), .path = {from, {from.x + 48, from.y + 36}}});
    }

    void awaitTable() const {
        await([this] { return !labels_.isBusy() && scheduler_.measurements(); });
    }

    void measureBrush(bool isBall) {
        labels_.change([&](ToolSettings& settings) { settings.in3d = isBall; });
        const std::string brush = isBall ? "a ball" : "a disc";
        measure(brush + ", until it shows,", [this](int) { return timed([this] { stroke(); }); });
        measure(brush + ", until the table has it,", [this](int) {
            QElapsedTimer clock;
            clock.start();
            stroke();
            awaitTable();
            const double milliseconds = double(clock.nsecsElapsed()) / 1e6;
            awaitRest();
            return milliseconds;
        });
    }

    /// What the history holds is what clearing it frees, while the worker has nothing to do.
    void measureUndo() {
        document_.history().clear();
        const double before = megabytesInUse();
        for (int count = 0; count < 1000; ++count) {
            document_.setPlane(Index(random_() % planes), 0);
            stroke();
        }
        const double grown = megabytesInUse() - before;
        awaitRest();
        const double held = megabytesInUse();
        document_.history().clear();
        fmt::print("1000 strokes of a ball take {:.0f} MB, of which clearing the history frees {:.0f} MB\n", grown,
                   held - megabytesInUse());
    }

    ui::LabelEditor& labels_ = window_.labels();
    std::mt19937 random_;
};

} // namespace

void benchPainting(const std::string& device, int steps) {
    PaintingBench(device, steps).run();
}

} // namespace reticle::bench
