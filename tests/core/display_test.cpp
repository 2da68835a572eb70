#include "core/view/plane_painter.h"

#include <numeric>

#include "core/source/memory_source.h"
#include "core/view/contrast.h"
#include "filters/display/display_pixel.h"
#include "tests/support/devices.h"
#include "tests/support/images.h"

namespace reticle::test {
namespace {

class DisplayTest : public QObject {
    Q_OBJECT

    using Colours = std::vector<Rgba>;

    StepOutput open(const Tile& pixels, const ImageInfo& image = {}) {
        plan_ = Plan({}, toolkit().catalog, memorySource(pixels, image));
        return {plan_, sourceName};
    }

    /// As 0xAABBGGRR.
    Colours shown(const StepOutput& stepOutput, const Display& display, std::optional<PlaneTransform> mapping = {}) {
        if (!mapping) mapping = uprightMapping(stepOutput.image());
        const Tile frame = device_->allocate(mapping->toFrame(stepOutput.image().box()), SampleType::UInt32);
        PlanePainter painter(*engine_, stepOutput, display, 0, 0, progress_);
        for (const Box& cell : painter.cellsFor(*mapping, frame.box)) painter.paint(cell, *mapping, frame);
        const std::vector<double> samples = samplesOf(device_->download(frame));
        return {samples.begin(), samples.end()};
    }

    /// What the plain painter of single pixels makes of all channels but the last, which is alpha.
    static Colours plainlyShown(const Tile& pixels, const PlaneTransform& mapping) {
        const Tile greys = hostTile({{0, 256}, {0, 1}}, SampleType::UInt32);
        for (Rgba i = 0; i < 256; ++i) greys.row<Rgba>(0, 0, 0, 0)[i] = i * 0x010101;
        const DisplayTask::Shown shown{.range = {0, 255}, .hidden = ChannelDisplay().hidden(), .colours = greys};
        const PixelPainter painter(
            {.image = pixels, .channels = {&shown, 1}, .alpha = 1, .opaque = 255, .mapping = mapping});
        const Box frame = mapping.toFrame(pixels.box);
        Colours colours;
        forEachRow(frame, [&](Index y, Index, Index, Index) {
            for (Index x = frame.x.begin; x < frame.x.end; ++x)
                painter.paint<std::uint8_t>(painter.footingOf(int(mapping.transposed ? y : x), true),
                                            painter.footingOf(int(mapping.transposed ? x : y), false),
                                            colours.emplace_back());
        });
        return colours;
    }

    static Display spanning(double low, double high, Index channels = 1) {
        Display display;
        for (Index c = 0; c < channels; ++c) display.channels[c].range = {low, high};
        return display;
    }

    std::unique_ptr<Device> device_;
    std::optional<Engine> engine_;
    Plan plan_;
    Progress progress_;

private Q_SLOTS:
    void initTestCase_data() { addDeviceRows(); }
    void init() {
        QFETCH_GLOBAL(QString, device);
        SKIP_WITHOUT(device);
        device_ = toolkit().devices.open(device.toStdString());
        engine_.emplace(*device_, 1 << 28);
    }

    void turnedAndShrunkenViewsAreThoseOfThePlainPainter() {
        const Tile pixels = imageOf({96, 48, 1, 2}, SampleType::UInt8, [](Index x, Index y, Index, Index c, Index) {
            return (37 * x + 101 * y * y + 50 * c) % 256;
        });
        for (const bool transposed : {false, true})
            for (const Point step : {Point{4, -2}, Point{-0.125, 4}}) {
                const PlaneTransform mapping{transposed, {}, step};
                QCOMPARE(shown(open(pixels, {.alpha = true}), spanning(0, 255), mapping),
                         plainlyShown(pixels, mapping));
            }
    }
    void cleanup() {
        engine_.reset();
        device_.reset();
    }

    void contrastClipsAndNanIsBlack() {
        QCOMPARE(shown(open(imageOf({{50, 120, 300, NAN}})), spanning(100, 200)),
                 (Colours{0xFF000000, 0xFF333333, 0xFFFFFFFF, 0xFF000000}));
    }

    void channelsAddUpAndCanBeHidden() {
        const StepOutput stepOutput = open(
            imageOf({1, 1, 1, 2}, SampleType::UInt8, [](Index, Index, Index, Index c, Index) { return 10 + 10 * c; }));
        Display display = spanning(0, 255, 2);
        QCOMPARE(shown(stepOutput, display), Colours{0xFF140A14});
        display.channels[1].visible = false;
        display.channels[0].colourMap = "red";
        QCOMPARE(shown(stepOutput, display), Colours{0xFF00000A});
    }

    void alphaKeepsItsMeaningInAnotherType() {
        const Source source =
            memorySource(imageOf({1, 1, 1, 2}, SampleType::UInt8, [](auto...) { return 51; }), {.alpha = true});
        Graph graph;
        append(graph, toolkit().catalog["convert"], {{"type", "uint16"}});
        append(graph, toolkit().catalog["sobel"]);
        append(graph, toolkit().catalog["tonemap"]);
        append(graph, toolkit().catalog["convert"], {{"scale", "type"}});
        const Plan plan(graph, toolkit().catalog, source);
        for (const Node& node : graph.nodes) QCOMPARE(shown({plan, node.name}, {}).front() >> 24, 51);
    }

    void aSpotThatTheSampleMissesStillSetsTheContrast() {
        const StepOutput stepOutput =
            open(imageOf({2000, 1}, SampleType::UInt16, [](Index x, auto...) { return x > 600 && x < 700 ? 900 : 0; }));
        QVERIFY((automaticRange(*engine_, stepOutput, 0, progress_) == Interval{0, 900}));
    }

    void zoomingOutAverages() {
        QCOMPARE(shown(open(imageOf({{0, 200}, {100, 100}})), spanning(0, 255), PlaneTransform{.step = {2, 2}}),
                 Colours{0xFF646464});
    }

    void anAxialPlaneHasAnteriorUpAndLeftOnTheRight() {
        // x grows to the right of the patient, and y to the front.
        const ImageInfo image{
            .calibration = {.directions = {{{-1, 0, 0}, {0, -1, 0}, {0, 0, 1}}}, .patient = Space::Scanner}};
        QCOMPARE(shown(open(imageOf({{1, 2}, {3, 4}}), image), spanning(0, 255)),
                 (Colours{0xFF040404, 0xFF030303, 0xFF020202, 0xFF010101}));
    }

    void aHotPixelDoesNotDarkenTheImage() {
        const StepOutput stepOutput =
            open(imageOf({100, 100}, SampleType::UInt16,
                         [](Index x, Index y, Index, Index, Index) { return x + y == 0 ? 65535 : 100 + x; }));
        QVERIFY((automaticRange(*engine_, stepOutput, 0, progress_) == Interval{100, 199}));
    }

    void aHotPixelDoesNotDarkenAFewSpots() {
        const StepOutput stepOutput =
            open(imageOf({500, 500}, SampleType::UInt16, [](Index x, Index y, Index, Index, Index) {
                return x + y == 0 ? 65535 : x < 9 && y < 9 ? 3000 : 0;
            }));
        QVERIFY((automaticRange(*engine_, stepOutput, 0, progress_) == Interval{0, 3000}));
    }

    void theHistogramHas1024BinsAndCountsEveryFiniteSample() {
        const StepOutput stepOutput =
            open(imageOf({1025, 70}, SampleType::Float32,
                         [](Index x, Index, Index, Index, Index) { return x < 1024 ? double(x) : NAN; }));
        QCOMPARE(histogramOf(*engine_, stepOutput, stepOutput.image().box(), progress_).counts,
                 std::vector<std::uint64_t>(1024, 70));
    }

    void quantilesAreExactForEveryType() {
        for (const SampleType type : allSampleTypes) {
            const Tile pixels = busyImage({67, 3}, type);
            std::vector<double> sorted = samplesOf(pixels);
            std::ranges::sort(sorted);
            const Tile tile = engine_->pull(open(pixels), pixels.box, progress_);
            const auto found =
                quantiles(type, {0.25, 0.9}, [&](const DigitBins& bins, std::span<std::uint64_t> counts) {
                    device_->run(CountTask<DigitBins>{{static_cast<const View*>(&tile), 1}, bins, counts}, progress_);
                });
            QCOMPARE(found->low, sorted[50]);
            QCOMPARE(found->high, sorted[180]);
        }
    }
};

RETICLE_SUITE(DisplayTest)

} // namespace
} // namespace reticle::test

#include "display_test.moc"
