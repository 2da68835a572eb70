#include <QCheckBox>
#include <QDoubleSpinBox>

#include "core/view/camera_plan.h"
#include "tests/ui/user.h"
#include "ui/editors/curve_editor.h"
#include "ui/paint/landmarks.h"
#include "ui/window/export_dialog.h"

namespace reticle::test {
namespace {

class VolumeViews : public QObject {
    Q_OBJECT

    /// A block of 5³ voxels round 30, 8, 6; a second channel has one round 10, 22, 14.
    static Tile blocks(Index channels = 1, Index times = 1) {
        return imageOf({40, 30, 20, channels, times}, SampleType::UInt8, [](Index x, Index y, Index z, Index c, Index) {
            const Triple apart =
                Triple{double(x), double(y), double(z)} - (c == 0 ? Triple{30, 8, 6} : Triple{10, 22, 14});
            return std::max({std::abs(apart[0]), std::abs(apart[1]), std::abs(apart[2])}) <= 2 ? 200 : 0;
        });
    }

    static QPointF at(Point place) { return {place.x, place.y}; }
    std::array<Pane, 3> slices() const { return slicesOf(user_->document.scene(), *user_->document.shownImage()); }
    QRgb seenAt(Point place) { return user_->seen().pixel(at(place).toPoint()); }
    double number(const char* key) const { return std::get<double>(user_->valueOf("raycast", key)); }

    [[nodiscard]] bool show(const Tile& pixels, Qt::Key view) {
        if (!user_->open(pixels, {.calibration = {.spacing = {1, 1, 2}, .unit = "um"}})) return false;
        user_->press(Qt::CTRL | view);
        return user_->settle();
    }

    /// What the engine makes of the camera by itself, against the middle of the canvas.
    int largestGapToTheGraph() {
        const CameraPlan cameraPlan = user_->document.cameraPlan().value();
        const auto device = toolkit().devices.open(user_->scheduler.device().id);
        Engine engine(*device, 1 << 28);
        const Tile picture = computeAll(engine, cameraPlan.stepOutput());
        const QImage seen = user_->seen();
        int largest = 0;
        for (int y = 0; y < seen.height(); y += 3)
            for (int x = 0; x < seen.width(); x += 3)
                largest = std::max(
                    largest, std::abs(qGreen(seen.pixel(x, y)) - roundTo<std::uint8_t>(255 * picture.at(x, y, 0, 1))));
        return largest;
    }

    std::optional<User> user_;

private Q_SLOTS:
    void initTestCase_data() { addDeviceRows(); }
    void init() {
        QFETCH_GLOBAL(QString, device);
        SKIP_WITHOUT(device);
        user_.emplace(toolkit(), device.toStdString());
    }
    void cleanup() { user_.reset(); }

    void theSlicesAreLinkedAndInTrueProportions() {
        QVERIFY(show(blocks(), Qt::Key_4));
        const auto [xy, zy, xz] = slices();
        const Triple block{30.5, 8.5, 6.5}, corner{32.5, 10.5, 8.5};
        QCOMPARE(xz.toFrame({0, 0, 1}).y - xz.toFrame({}).y, 2 * (xy.toFrame({1, 0, 0}).x - xy.toFrame({}).x));
        QCOMPARE(zy.toFrame(block).y, xy.toFrame(block).y);
        QCOMPARE(qRed(seenAt(xz.toFrame(corner))), 0);

        user_->click(user_->canvas, at(xy.toFrame(block)));
        user_->click(user_->canvas, at(xz.toFrame(block)));
        QVERIFY(user_->settle());
        QCOMPARE(user_->document.crosshair(), block);
        QCOMPARE(user_->find<QSlider>("z").value(), 6);
        for (const Pane& pane : {xy, zy, xz}) QTRY_COMPARE(qRed(seenAt(pane.toFrame(corner))), 255);
        user_->hover(user_->canvas, at(zy.toFrame(corner)));
        QTRY_COMPARE(user_->readout(), "x 30   y 10   z 8   = 200      world 30, 10, 16 µm");
        QTest::keyClick(&user_->canvas, Qt::Key_Right);
        QTest::keyClick(&user_->canvas, Qt::Key_Period);
        QCOMPARE(user_->document.crosshair(), (Triple{31.5, 8.5, 7.5}));
    }

    void theSlicesFollowTheGraph() {
        QVERIFY(show(blocks(), Qt::Key_4));
        user_->document.setCrosshair({30.5, 8.5, 6.5});
        user_->addFilter("crop");
        user_->enter(user_->editor<QLineEdit>("x"), "25");
        QVERIFY(user_->settle());
        QCOMPARE(user_->wiring(), "input>crop crop>raycast");
        QVERIFY(user_->document.scene().isOrtho() && user_->document.volume()->size.x == 15);
        QCOMPARE(user_->document.crosshair(), (Triple{5.5, 8.5, 6.5}));
        user_->addFilter("project");
        QVERIFY(user_->settle() && !user_->document.scene().isOrtho());
        user_->press(QKeySequence::Undo);
        QVERIFY(user_->settle() && user_->document.scene().isOrtho());
        user_->press(Qt::CTRL | Qt::Key_2);
        QVERIFY(!user_->document.camera() && user_->document.shown() == "crop");
    }

    void aSlabTakesInThePlanesAround() {
        QVERIFY(show(blocks(), Qt::Key_2));
        const Point block =
            user_->document.scene().viewport.mapping(*user_->document.shownImage()).toFrame(Point{30.5, 8.5});
        QTRY_COMPARE(qRed(seenAt(block)), 0);
        user_->find<QDoubleSpinBox>("slab").setValue(10);
        QTRY_COMPARE(qRed(seenAt(block)), 255);
        QTest::keyClick(&user_->find<QComboBox>("slabMethod"), Qt::Key_End);
        QTRY_COMPARE(qRed(seenAt(block)), 51);
    }

    void anatomyNamesTheSidesAndThePanes() {
        // Stored as sagittal planes, with x to the front and y upwards.
        const ImageInfo head{
            .size = {9, 9, 9},
            .calibration = {.directions = {{{0, -1, 0}, {0, 0, 1}, {1, 0, 0}}}, .patient = Space::Scanner}};
        QStringList names;
        for (const Pane& pane : slicesOf({.viewport = {200, 200}, .orthoCamera = "raycast"}, head)) {
            const Orientation orientation = pane.plane.calibration.directions;
            names << ui::Anatomy::planeName(orientation) + ' ' +
                         ui::Anatomy::letters(orientation, pane.mapping, {1, 0}) +
                         ui::Anatomy::letters(orientation, pane.mapping, {0, -1});
        }
        QCOMPARE(names, (QStringList{"Axial LA", "Sagittal PS", "Coronal LS"}));
        QCOMPARE(ui::Anatomy::letters({{{0.8, 0.6, 0}, {0, 0, -1}}}, {}, {1, 0}), "LP");
    }

    void theReadoutGivesThePlaceInThePatient() {
        const Calibration calibration{.spacing = {1, 1, 2},
                                      .unit = "mm",
                                      .directions = {{{-1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
                                      .origin = {10, -20, 5},
                                      .patient = Space::Scanner};
        QCOMPARE(ui::Anatomy::coordinates({.calibration = calibration}, {Range::at(12), Range::at(3), Range::at(4)}),
                 "-2, -17, 13 mm (R A S)");
    }

    void playsThroughTimeAndRoundAgain() {
        QVERIFY(show(blocks(1, 3), Qt::Key_4));
        std::vector<Index> times;
        const QObject listener;
        connect(&user_->document, &ui::Document::planeChanged, &listener,
                [&] { times.push_back(user_->document.scene().t); });
        QTest::keyClick(&user_->canvas, Qt::Key_Space);
        QTRY_VERIFY_WITH_TIMEOUT(times.size() >= 4, 60'000);
        QTest::keyClick(&user_->canvas, Qt::Key_Space);
        times.resize(4);
        QCOMPARE(times, (std::vector<Index>{1, 2, 0, 1}));
        QVERIFY(!user_->find<QToolButton>("play t").isChecked() && user_->settle());
    }

    void aClickIn3dMovesTheCrosshair() {
        QVERIFY(show(blocks(), Qt::Key_3));
        const int steps = user_->document.history().count();
        user_->click(user_->canvas,
                     at(user_->document.cameraPlan().value().operation().project({30.5, 8.5, 4.5}).value()));
        QTRY_COMPARE(user_->readout(), "x 30   y 8   z 4   = 200      world 30, 8, 8 µm");
        QCOMPARE(user_->document.history().count(), steps);
    }

    void handlesMoveTheClipBoxAndPlane() {
        QVERIFY(show(blocks(), Qt::Key_3));
        user_->press(Qt::CTRL | Qt::Key_5);
        const Point right = user_->document.guides().handles[1].place;
        user_->drag(user_->canvas, at(right), at({user_->canvas.width() / 2.0, right.y}));
        QVERIFY(std::abs(number("clip_x_to") - 0.5) < 0.01 && number("azimuth") == 0);
        user_->press(QKeySequence::Undo);
        QCOMPARE(number("clip_x_to"), 1);

        user_->press(Qt::CTRL | Qt::Key_5);
        user_->press(Qt::CTRL | Qt::Key_6);
        const std::vector<DragHandle> handles = user_->document.guides().handles;
        user_->drag(user_->canvas, at(handles[0].place), at(handles[0].place) - QPointF(0, 40));
        QVERIFY(number("clip_offset") < -0.05);
        const Point tip = user_->document.guides().handles[1].place;
        user_->drag(user_->canvas, at(tip), at(tip) + QPointF(20, -30));
        QVERIFY(number("clip_azimuth") > 5 && number("clip_elevation") > 10);
        QVERIFY(user_->settle());
    }

    void eachChannelHasItsCurves() {
        QVERIFY(show(blocks(2), Qt::Key_3));
        user_->click(user_->find<QToolButton>("layer 2"));
        auto& editor = user_->find<ui::CurveEditor>("opacity2");
        QVERIFY(editor.isVisible() && !user_->find<ui::CurveEditor>("opacity").isVisible());
        QVERIFY(!user_->scheduler.details().statistics.slotHistograms.at(2).counts.empty());
        user_->drag(editor, {editor.width() * 0.85, 100}, {editor.width() * 0.85, 0});
        const auto points = [&] { return std::get<Curve>(user_->valueOf("raycast", "opacity2")).points; };
        QCOMPARE(points().size(), 5);
        QCOMPARE(points()[3].value[0], 1);
        QTest::keyClick(&editor, Qt::Key_Down);
        QVERIFY(points()[3].value[0] < 1);
        user_->click(editor, QPointF(editor.width() * 0.85, 8), Qt::RightButton);
        QCOMPARE(points().size(), 4);

        QTest::keyClick(&user_->editor<QComboBox>("preset2"), Qt::Key_Down);
        QVERIFY(user_->valueOf("raycast", "opacity2") == Value(Auto{}));
        user_->click(user_->find<QCheckBox>("show layer 1"), QPointF(6, 7));
        QVERIFY(user_->valueOf("raycast", "show") == Value(false));
        QVERIFY(user_->settle());
        QTRY_VERIFY(largestGapToTheGraph() <= 1);
    }

    void pathTracingRestartsAtAnEditAndStopsWhenItIsDone() {
        QVERIFY(show(blocks(), Qt::Key_3));
        std::vector<Refinement> frames;
        const QObject listener;
        connect(&user_->scheduler, &ui::RenderScheduler::frameDrawn, &listener,
                [&] { frames.push_back(user_->scheduler.lastFrame().camera); });
        user_->document.edit({}, [](Graph& graph) {
            graph["raycast"].values["mode"] = "pathtrace";
            graph["raycast"].values["samples"] = 6.0;
        });
        QVERIFY(user_->settle());
        QTest::keyClick(&user_->canvas, Qt::Key_Left);
        QVERIFY(user_->settle());
        QCOMPARE(std::ranges::count_if(frames, &Refinement::finished), 2);
        QCOMPARE(frames.back().samples, 6);
        const size_t drawn = frames.size();
        QTRY_VERIFY(largestGapToTheGraph() <= 1);
        QCOMPARE(frames.size(), drawn);
    }

    void theViewSaysWhenItShowsAReducedVolume() {
        const Header huge{.image = {.size = {20000, 3, 3}}};
        user_->document.setSource({"long", "long", readerOf(huge, [](const View& into, Progress&) {
                                       forEachRow(into.box, [&](Index y, Index z, Index c, Index t) {
                                           std::fill_n(into.row<std::uint8_t>(y, z, c, t), into.box.x.size(), y);
                                       });
                                   })});
        user_->press(Qt::CTRL | Qt::Key_3);
        QVERIFY(user_->settle());
        VERIFY_CONTAINS(user_->find<ui::Overlay>().remark(), "reduced to 10000 × 3 × 3");
    }

    void exportsAKeyFrameMovie() {
        QVERIFY(show(blocks(), Qt::Key_4));
        user_->press(Qt::CTRL | Qt::SHIFT | Qt::Key_K);
        const QPointF middle = QPointF(user_->canvas.width(), user_->canvas.height()) * 0.75;
        user_->drag(user_->canvas, middle, middle + QPointF(60, 0));
        user_->press(Qt::CTRL | Qt::SHIFT | Qt::Key_K);
        user_->whenModal([this](QWidget& dialog) {
            user_->find<QComboBox>("kind", &dialog).setCurrentIndex(2);
            for (const auto& [name, value] : {std::pair{"width", 96}, {"height", 64}, {"frames", 5}})
                user_->find<QSpinBox>(name, &dialog).setValue(value);
            user_->answerWithFile(user_->path("fly"));
            dynamic_cast<QDialog&>(dialog).accept();
        });
        user_->press(Qt::CTRL | Qt::Key_M);
        QVERIFY(user_->settle());
        QCOMPARE(user_->message(), QString());
        Progress progress;
        QCOMPARE(toolkit().formats.open({user_->path("fly.mp4").toStdString()}, progress).reader->header().image.size,
                 (Size{96, 64, 1, 3, 5}));
    }
};

RETICLE_SUITE(VolumeViews)

} // namespace
} // namespace reticle::test

#include "volume_test.moc"
