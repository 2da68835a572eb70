#include "app/bench/images.h"
#include "app/bench/timed_window.h"
#include "core/source/memory_source.h"
#include "ui/model/graph_edits.h"
#include "ui/model/layer_edits.h"

namespace reticle::bench {
namespace {

/// An anatomy of 256³ voxels of 1 mm, a map of 3 mm that is tilted, and a second scan of 2 mm that is stored
/// sagittally.
class LayerBench : public TimedWindow {
public:
    using TimedWindow::TimedWindow;

    void run() {
        const auto scan = [](Index side, SampleType type, double spacing, const Orientation& axes) {
            const Triple corner = -0.5 * spacing * double(side - 1) * (axes[0] + axes[1] + axes[2]);
            return memorySource(noise({side, side, side}, type),
                                {.calibration = {{spacing, spacing, spacing}, "mm", {}, axes, corner, Space::Scanner}});
        };
        document_.setSource(scan(256, SampleType::UInt16, 1, unitAxes));
        addLayer("/map", scan(72, SampleType::Float32, 3, {{{-1, 0, 0}, {0, 0.96, 0.28}, {0, -0.28, 0.96}}}));
        addLayer("/second", scan(128, SampleType::UInt8, 2, {{{0, 1, 0}, {0, 0, -1}, {1, 0, 0}}}));
        awaitRest();
        window_.findChild<ui::Canvas*>()->setFixedSize(1920, 1080);
        wait(std::chrono::milliseconds(200));
        measureAll("three layers");
        ui::GraphEdits(document_).showOrtho();
        document_.setOrthoView({.enlarged = 1});
        measureAll("three layers in the sagittal slice");
    }

private:
    void addLayer(const std::string& name, const Source& source) {
        document_.addFiles({{{name}, {source.identity, source.reader}}});
        ui::LayerEdits(document_).addFile({name});
    }

    void measureAll(const std::string& what) {
        awaitRest();
        measure("the opacity among " + what, [this](int step) {
            return timed([&] {
                ui::LayerEdits(document_).edit(0, {},
                                               [step](Layer& layer) { layer.blend.opacity = 0.5 + 0.001 * step; });
            });
        });
        measure("the plane of " + what, [this](int step) {
            return timed([&] { document_.setCrosshair({60.5 + 3 * step, 128.5, 60.5 + 3 * step}); });
        });
    }
};

} // namespace

void benchLayers(const std::string& device, int steps) {
    LayerBench(device, steps).run();
}

} // namespace reticle::bench
