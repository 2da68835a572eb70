#include <QComboBox>

#include "tests/ui/user.h"
#include "ui/paint/landmarks.h"

namespace reticle::test {
namespace {

/// CTest also runs this at 150 % scale, and without OpenGL.
class CanvasTest : public QObject {
    Q_OBJECT

    /// Each pixel has a value of its own.
    static Tile numbered(Index channels = 1, Index times = 1) {
        return imageOf({16, 12, 1, channels, times}, SampleType::UInt8,
                       [](Index x, Index y, Index, Index c, Index t) { return x + 16 * y + 10 * c + 20 * t; });
    }

    static void showUnscaled(User& user) {
        user.enter(user.find<QLineEdit>("low"), "0");
        user.enter(user.find<QLineEdit>("high"), "255");
    }

    static QRgb middleOf(User& user) {
        const QImage seen = user.seen();
        return seen.pixel(seen.rect().center() + QPoint(8, 8));
    }

    static Point under(const User& user, QPointF place) {
        place *= user.window.devicePixelRatio();
        return user.document.scene().viewport.mapping(*user.document.shownImage()).toImage(Point{place.x(), place.y()});
    }

private Q_SLOTS:
    void theReadoutIsOfTheVeryPixelUnderThePointer() {
        User user;
        QVERIFY(user.open(numbered()));
        showUnscaled(user);
        QVERIFY(user.settle());
        QTRY_COMPARE(qRed(middleOf(user)), 8 + 16 * 6);
        const QImage seen = user.seen();
        const double ratio = user.window.devicePixelRatio();
        const QPoint corner = (user.canvas.mapToGlobal(QPointF()) * ratio).toPoint();
        // Screen pixel by screen pixel, across several of the image's edges.
        for (int step = 0; step < 120; ++step) {
            const QPoint pixel = seen.rect().center() + QPoint(step - 90, step - 100);
            const int value = qRed(seen.pixel(pixel));
            user.hover(user.canvas, user.canvas.mapFromGlobal(QPointF(corner + pixel) / ratio));
            QTRY_COMPARE(user.readout(), QString("x %1   y %2   = %3").arg(value % 16).arg(value / 16).arg(value));
        }
        user.hover(user.canvas, {2, 2});
        QCOMPARE(user.readout(), QString());
    }

    void zoomsAboutThePointerAndPans() {
        User user;
        QVERIFY(user.open(numbered()));
        const Viewport fitted = user.document.scene().viewport;
        const Point before = under(user, {200, 250});
        user.turnWheel(user.canvas, {200, 250}, 4);
        QCOMPARE(user.document.scene().viewport.zoom, 2 * fitted.zoom);
        user.drag(user.canvas, {200, 250}, {260, 210});
        QCOMPARE(under(user, {260, 210}).x, before.x);
        QCOMPARE(under(user, {260, 210}).y, before.y);
        user.press(Qt::CTRL | Qt::Key_1);
        QCOMPARE(user.document.scene().viewport.zoom, 1);
        user.press(Qt::CTRL | Qt::Key_0);
        QVERIFY(user.document.scene().viewport == fitted);
    }

    void showsChannelsTimesAndColourMaps() {
        User user;
        QVERIFY(user.open(numbered(2, 3)));
        QVERIFY(!user.find<QSlider>("z").isVisible());
        auto& channels = user.find<QListWidget>("channels");
        showUnscaled(user);
        user.click(*channels.viewport(), channels.visualItemRect(channels.item(1)).center());
        QVERIFY(user.settle());
        showUnscaled(user);
        user.slide(user.find<QSlider>("t"), 0, 1);
        QTRY_COMPARE(middleOf(user), qRgb(154, 144, 154));
        channels.item(0)->setCheckState(Qt::Unchecked);
        QTest::keyClick(&user.find<QComboBox>("colourMap"), Qt::Key_Home);
        QTRY_COMPARE(middleOf(user), qRgb(154, 154, 154));
    }

    void theHistogramsHandlesSetTheContrast() {
        User user;
        QVERIFY(user.open(numbered()));
        auto& histogram = user.find<ui::HistogramView>();
        user.drag(histogram, {histogram.placeOf(191), 50}, {histogram.placeOf(120), 50});
        const double high = user.document.stack().bottom().display.chosen(0).range->high;
        QVERIFY(std::abs(high - 120) < 1);
        QCOMPARE(user.document.history().count(), 1);
        QTRY_COMPARE(qRed(middleOf(user)), std::lround(255 * (104 - 0.191) / (high - 0.191)));
        user.click(user.find<QToolButton>("automaticContrast"));
        QTRY_COMPARE(qRed(middleOf(user)), 139);
    }

    void theScaleBarHasARoundLength() {
        const ImageInfo calibrated{.calibration = {.spacing = {0.25, 3}, .unit = "um"}};
        const auto bar = ui::ScaleBar::fitting(calibrated, {.step = {0.5, 0.5}}, 140);
        QCOMPARE(bar.label, "10 µm");
        QCOMPARE(bar.pixels, 80);
        QCOMPARE(ui::ScaleBar::fitting(calibrated, {.transposed = true}, 140).label, "200 µm");
        QCOMPARE(ui::ScaleBar::fitting({}, {}, 140).label, "100 px");
    }
};

RETICLE_SUITE(CanvasTest)

} // namespace
} // namespace reticle::test

#include "canvas_test.moc"
