#include <QOpenGLContext>
#include <QSettings>

#include "core/graph/graph_json.h"
#include "tests/ui/user.h"

namespace reticle::test {
namespace {

bool displayIsOnNvidia() {
    QOffscreenSurface surface;
    surface.create();
    QOpenGLContext context;
    return context.create() && context.makeCurrent(&surface) &&
           QByteArray(reinterpret_cast<const char*>(context.functions()->glGetString(GL_VENDOR))).contains("NVIDIA");
}

/// The share of the canvas's upper half, away from the scale bar, that is not the grey which the values call for.
double wrongShare(User& user, const View& values) {
    const Scene& scene = user.document.scene();
    const PlaneTransform mapping = scene.viewport.mapping(*user.document.shownImage());
    const Interval range = user.scheduler.details().automaticRange;
    const QImage seen = user.seen();
    int wrong = 0, all = 0;
    for (int y = 0; y < seen.height() / 2; y += 3)
        for (int x = 0; x < seen.width(); x += 3) {
            const Point at = mapping.toImage(Point{x + 0.5, y + 0.5});
            if (at.x < 0 || at.y < 0 || !values.box.x.contains(Index(at.x)) || !values.box.y.contains(Index(at.y)))
                continue;
            const double grey =
                255 * std::clamp((values.at(Index(at.x), Index(at.y), scene.z) - range.low) / range.width(), 0.0, 1.0);
            wrong += std::abs(qGreen(seen.pixel(x, y)) - grey) > 0.51;
            ++all;
        }
    return double(wrong) / all;
}

/// The main job, from the file to the saved result, by each way that a frame can reach the screen.
class Story : public QObject {
    Q_OBJECT

    static Tile computed(const User& user, const std::string& device) {
        const auto opened = toolkit().devices.open(device);
        Engine engine(*opened, 1 << 28);
        return computeAll(engine, {user.document.plan(), user.document.shown()});
    }

private Q_SLOTS:
    void cleanup() { QSettings().clear(); }

    void filtersTurnsAndSavesAStack_data() {
        QTest::addColumn<QString>("device");
        QTest::addColumn<bool>("tryInterop");
        QTest::newRow("cpu") << "cpu" << true;
        QTest::newRow("cuda, interop if the display allows") << "cuda" << true;
        QTest::newRow("cuda, host copy") << "cuda" << false;
    }
    void filtersTurnsAndSavesAStack() {
        QFETCH(QString, device);
        QFETCH(bool, tryInterop);
        SKIP_WITHOUT(device);
        const bool interop = device == "cuda" && tryInterop && displayIsOnNvidia();
        qInfo("Expecting frames by %s.", interop ? "interop" : "host copy");
        QSettings().setValue("device/interop", tryInterop);
        User user(toolkit(), device.toStdString());

        const ImageInfo calibrated{.calibration = {.spacing = {0.25, 0.25, 1}, .unit = "um"}};
        const Tile stack = busyImage({150, 110, 12}, SampleType::UInt16);
        user.chooseFile(QKeySequence::Open, user.write("noisy.tif", stack, calibrated));
        QVERIFY(user.settle());
        QTRY_COMPARE(wrongShare(user, stack), 0);

        for (const char* typed : {"med", "bil", "sob"}) user.addFilter(typed);
        QCOMPARE(user.wiring(), "input>median median>bilateral bilateral>sobel");
        user.click(user.graph, user.graph.places().card(1).center());
        user.slide(user.editor<QSlider>("radius"), 1 / 15.0, 3 / 15.0);
        QVERIFY(user.valueOf("median", "radius") == Value(Length{3}));
        user.click(user.graph, user.graph.places().card(3).center());
        user.slide(user.find<QSlider>("z"), 0.5, 1);
        QVERIFY(user.settle());
        QCOMPARE(user.document.scene().z, 11);
        const Tile edges = computed(user, device.toStdString());
        QTRY_COMPARE(wrongShare(user, edges), 0);

        QVERIFY(user.scheduler.device().id.starts_with(device.toStdString()));
        QCOMPARE(user.scheduler.lastFrame().path == DisplayPath::Interop, interop);
        VERIFY_CONTAINS(user.find<QToolButton>("device").text(), interop ? "interop" : "host copy");
        for (const char* node : {"median", "bilateral", "sobel"})
            QVERIFY(!user.scheduler.statusOf(node).thumbnail.isNull() &&
                    user.scheduler.statusOf(node).seconds.has_value());

        user.press(Qt::CTRL | Qt::Key_3);
        QVERIFY(user.settle());
        const QImage front = user.seen();
        user.drag(user.canvas, {300, 300}, {200, 350});
        QVERIFY(user.settle());
        QVERIFY(std::get<double>(user.valueOf("raycast", "azimuth")) > 10);
        QTRY_VERIFY(user.seen() != front);
        user.press(QKeySequence::Undo);
        QVERIFY(user.settle());
        QTRY_VERIFY(user.seen() == front);
        QCOMPARE(user.scheduler.lastFrame().path == DisplayPath::Interop, interop);

        user.press(Qt::CTRL | Qt::Key_2);
        user.chooseFile(QKeySequence::Save, user.path("edges.tif"));
        QVERIFY(user.settle());
        Progress progress;
        const auto saved = toolkit().formats.open({user.path("edges.tif").toStdString()}, progress).reader;
        const Tile pixels = hostTile(stack.box, SampleType::Float32);
        QVERIFY(saved->header().image.type == pixels.type &&
                saved->header().image.calibration == calibrated.calibration);
        saved->read(pixels, progress);
        QVERIFY(sameBits(pixels, edges));
        QVERIFY(graphFromJson(saved->header().graph, toolkit().catalog) == user.document.graph());
        QCOMPARE(user.message(), QString());
        QVERIFY(user.window.close());
    }

    void switchingDeviceOrPathKeepsThePixels() {
        SKIP_WITHOUT("cuda");
        User user(toolkit(), "cuda");
        QVERIFY(user.open(busyImage({150, 110}, SampleType::UInt16)));
        user.addFilter("median");
        QVERIFY(user.settle());
        QTest::qWait(200);
        const QImage first = user.seen();
        for (const auto& [device, interop] : {std::pair{"cuda", false}, {"cpu", false}, {"cuda", true}}) {
            user.scheduler.useDevice(device, interop);
            QVERIFY(user.settle());
            QVERIFY(user.scheduler.device().id.starts_with(device));
            QTRY_VERIFY(user.seen() == first);
        }
        // Each larger size needs a new buffer, and each other one new textures.
        for (const int width : {1300, 1000, 1200}) {
            user.window.resize(width, 720);
            QTest::qWait(100);
            QVERIFY(user.settle());
        }
        QTRY_VERIFY(user.seen() == first);
        QCOMPARE(user.message(), QString());
    }
};

RETICLE_SUITE(Story)

} // namespace
} // namespace reticle::test

#include "story_test.moc"
