#include <fmt/format.h>

#include <random>

#include "app/bench/timed_window.h"
#include "core/source/memory_source.h"
#include "ui/model/classifier_edits.h"

namespace reticle::bench {
namespace {

constexpr Index pitch = 64;

/// Dim discs in noise, which leaves the forest in doubt at their rims.
Source noisyDiscs(Index side) {
    const Tile image = hostTile(Box::whole({side, side}), SampleType::UInt16);
    std::mt19937 random;
    forEachRow(image.box, [&](Index y, Index z, Index c, Index t) {
        for (Index x = 0; x < side; ++x) {
            const bool isDisc = std::hypot(double(x % pitch - 32), double(y % pitch - 32)) < 18;
            image.row<std::uint16_t>(y, z, c, t)[x] = (isDisc ? 300 : 200) + random() % 400;
        }
    });
    Source source = memorySource(image);
    source.id.path = "/discs";
    return source;
}

class ClassifyingBench : public TimedWindow {
public:
    using TimedWindow::TimedWindow;

    void run(Index side) {
        document_.setSource(noisyDiscs(side));
        document_.edit({}, [](Graph& graph) { graph = {}; });
        window_.findChild<ui::Canvas*>()->setFixedSize(1280, 800);
        ui::ClassifierEdits(document_).classifyPixels();
        for (const int first : {0, 1}) stroke(first, side);
        awaitRest();
        measure(fmt::format("a stroke on {0} × {0}, until the prediction shows,", side),
                [=, this](int step) { return timed([=, this] { stroke(step, side); }); });
    }

private:
    /// Through a disc, or between two.
    void stroke(int step, Index side) {
        const auto corner = [&] { return double(pitch * Index(random_() % (side / pitch))); };
        const Point from{corner() + 18, corner() + (step % 2 == 0 ? 8 : 32)};
        ui::LabelEditor& labels = window_.labels();
        labels.change([&](ToolSettings& settings) { settings = {.label = 1U + step % 2, .diameter = 5}; });
        labels.beginStroke();
        labels.apply({.path = {from, {from.x + 28, from.y + 1}}});
    }

    std::mt19937 random_;
};

} // namespace

void benchClassifying(const std::string& device, int steps) {
    for (const Index side : {512, 2048}) ClassifyingBench(device, steps).run(side);
}

} // namespace reticle::bench
