
#include "core/graph/graph_json.h"
#include "core/graph/graph_result.h"
#include "core/source/memory_source.h"
#include "tests/support/images.h"
#include "tests/support/screen.h"

namespace reticle::test {
namespace {

/// What the frame shows of layers and of oblique planes.
class LayerTest : public QObject {
    Q_OBJECT

    static Tile filled(const Size& size, double value) {
        return imageOf(size, SampleType::Float32, [value](auto...) { return value; });
    }

    /// A grey volume of 100, with voxels of 1 mm.
    void begin(const Tile& pixels = filled({20, 20, 20}, 100)) {
        const ImageInfo image{.size = pixels.box.size(),
                              .calibration = {.spacing = {1, 1, 1}, .unit = "mm", .patient = Space::Scanner}};
        scene_ = {.source = memorySource(pixels, image),
                  .x = 10,
                  .y = 10,
                  .z = 10,
                  .viewport = Viewport::fitting(image, image.box(), 200, 200)};
        scene_.graph.view.displays[sourceName].channels[0].range = Interval{0, 255};
    }

    /// In red, with voxels of 4 mm. It covers 8 to 16 mm of the volume, and has -200 on its right and 200 on its left.
    Layer& addMap() {
        const Tile values =
            imageOf({2, 2, 2}, SampleType::Float32, [](Index x, auto...) { return x == 0 ? 200 : -200; });
        const Calibration coarse{{4, 4, 4},        "mm",          {}, {{{-1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
                                 {13.5, 9.5, 9.5}, Space::Scanner};
        Layer& layer =
            scene_.graph.view.layers.emplace_back(addFile(scene_, memorySource(values, {.calibration = coarse})));
        layer.display.channels[0] = {.colourMap = "red", .range = Interval{0, 200}};
        return layer;
    }

    /// As 0xBBGGRR, in the first pane that holds the position.
    Rgba colourAt(const Triple& position, size_t pane = 0) const {
        const ImageInfo volume = Plan(scene_.graph, toolkit().catalog, scene_.source)[scene_.graph.output].image;
        const Point place = panesOf(scene_, volume)[pane].toFrame(position);
        return Rgba(frameOf(scene_, device_).at(Index(place.x), Index(place.y))) & 0xFFFFFF;
    }

    void showFourPanes() {
        scene_.viewport = {402, 402};
        scene_.orthoCamera = scene_.graph.branch(toolkit().catalog["raycast"], sourceName);
    }

    Scene scene_;
    QString device_;

private Q_SLOTS:
    void initTestCase_data() { addDeviceRows(); }
    void init() {
        QFETCH_GLOBAL(QString, device);
        SKIP_WITHOUT(device);
        device_ = device;
        begin();
    }

    void aLayerLiesAtItsOwnPlaceAndNowhereElse() {
        addMap();
        QCOMPARE(colourAt({14, 10, 10.5}), 0x0000FF);
        QCOMPARE(colourAt({10, 10, 10.5}), 0x000000);
        QCOMPARE(colourAt({7.5, 10, 10.5}), 0x646464);
        scene_.z = 7;
        QCOMPARE(colourAt({14, 10, 7.5}), 0x646464);
        scene_.x = 14;
        showFourPanes();
        QCOMPARE(colourAt({14.5, 10, 15.5}, 1), 0x0000FF);
        QCOMPARE(colourAt({14.5, 10, 16.5}, 1), 0x646464);
    }

    void thresholdOpacityAndBlendingApply() {
        Layer& layer = addMap();
        layer.display.channels[0].threshold = 0;
        QCOMPARE(colourAt({10, 10, 10.5}), 0x646464);
        layer.blend = {Blend::Mode::Over, 0.2};
        QCOMPARE(colourAt({14, 10, 10.5}), 0x505083);
        layer.blend = {Blend::Mode::Add, 0.2};
        QCOMPARE(colourAt({14, 10, 10.5}), 0x646497);
        layer.blend = {Blend::Mode::Lighten, 1};
        QCOMPARE(colourAt({14, 10, 10.5}), 0x6464FF);
        layer.visible = false;
        QCOMPARE(colourAt({14, 10, 10.5}), 0x646464);
    }

    void aLayerShowsIn3d() {
        begin(imageOf({20, 20, 20}, SampleType::Float32, [](Index x, auto...) { return x < 3 ? 100 : 0; }));
        addMap().display.channels[0].threshold = 0;
        scene_.graph.output = scene_.graph.branch(toolkit().catalog["raycast"], sourceName);
        const Tile frame = frameOf(scene_, device_);
        const auto redsIn = [&](Range columns) {
            return std::ranges::count_if(samplesOf(frame.crop(Axis::X, columns)), [](double pixel) {
                return int(Rgba(pixel) & 255) > int(Rgba(pixel) >> 8 & 255) + 40;
            });
        };
        // Seen from the front, the patient's left is on the right.
        QVERIFY(redsIn({100, 200}) > 100);
        QCOMPARE(redsIn({0, 100}), 0);
    }

    void stretchAndExposureChangeTheGreys() {
        ChannelDisplay& shown = scene_.graph.view.displays[sourceName].channels[0];
        const auto grey = [this] { return int(colourAt({5, 5, 10.5}) & 255); };
        shown.range = Interval{0, 1000};
        shown.exposure = 2;
        QCOMPARE(grey(), 102);
        shown.exposure = 0;
        shown.scaling = ToneCurve::Scaling::Log;
        QVERIFY(std::abs(grey() - 255 * std::log(101) / std::log(1001)) <= 1);
        shown.scaling = ToneCurve::Scaling::Asinh;
        QVERIFY(std::abs(grey() - 255 * std::asinh(1) / std::asinh(10)) <= 1);
    }

    void anObliqueSliceShowsTheValuesAlongIt() {
        begin(imageOf({20, 20, 20}, SampleType::Float32, [](Index x, Index y, auto...) { return 100 + 5 * (x - y); }));
        showFourPanes();
        for (Triple& axis : scene_.orthoView.rotations[2]) axis = rotated(axis, unitAxes[2], std::atan(1.0));
        // The coronal slice now runs along x = y, where all values are 100.
        for (const double along : {3.5, 10.5, 17.5}) QCOMPARE(colourAt({along, along, 6}, 2), 0x646464);
    }

    void theViewChangesNoResultAndIsSaved() {
        const Catalog& catalog = toolkit().catalog;
        append(scene_.graph, catalog["median"]);
        const Key before = Plan(scene_.graph, catalog, scene_.source)["median"].key;
        Layer& layer = addMap();
        layer.blend = {Blend::Mode::Lighten, 0.25};
        layer.display.channels[0].threshold = 3.5;
        layer.display.channels[0].scaling = ToneCurve::Scaling::Asinh;
        QCOMPARE(resultOf(scene_.graph, catalog), "median");
        QVERIFY(Plan(scene_.graph, catalog, scene_.source)["median"].key == before);
        QVERIFY(graphFromJson(toJson(scene_.graph, catalog), catalog).view == scene_.graph.view);
    }
};

RETICLE_SUITE(LayerTest)

} // namespace
} // namespace reticle::test

#include "layer_test.moc"
