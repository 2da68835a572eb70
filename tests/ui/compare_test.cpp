#include <QCheckBox>

#include "tests/ui/user.h"

namespace reticle::test {
namespace {

class Compare : public QObject {
    Q_OBJECT

    /// Grey from left to right.
    static Tile ramp(double gain, const Size& size = {100, 60}) {
        return imageOf(size, SampleType::UInt16, [=](Index x, Index, Index, Index, Index) { return gain * double(x); });
    }

    static QColor colourAt(User& user, Point place, bool onRight = false) {
        const QPointF at = user.placeOf(place) * user.window.devicePixelRatio();
        return user.seen().pixelColor(at.toPoint() + QPoint(onRight ? user.document.scene().viewport.width : 0, 0));
    }

    static bool shows(User& user, double grey, Point place, bool onRight = false) {
        return std::abs(colourAt(user, place, onRight).green() - grey) < 1.5;
    }

private Q_SLOTS:
    void twoFilesInEachWay_data() { addDeviceRows(); }
    void twoFilesInEachWay() {
        QFETCH(QString, device);
        SKIP_WITHOUT(device);
        User user(toolkit(), device.toStdString());
        QVERIFY(user.open(ramp(10)));
        user.addFilter("median");
        user.chooseFile(Qt::CTRL | Qt::SHIFT | Qt::Key_D, user.write("dim.tif", ramp(5)));
        QVERIFY(user.settle());
        const Point place{66.5, 30.5};
        QTRY_VERIFY(shows(user, 170, place) && shows(user, 85, place, true));
        user.hover(user.canvas, user.placeOf(place) + QPointF(user.canvas.width() / 2.0, 0));
        QTRY_COMPARE(user.readout(), "x 66   y 30   A = 660   B = 330");
        // The mean square of 5 x is 82087.5, and B spans 495.
        QTRY_VERIFY(user.find<QLabel>("likeness").text().startsWith("PSNR 4.75 dB"));
        user.turnWheel(user.canvas, user.placeOf(place), 4);
        QTRY_VERIFY(shows(user, 170, place) && shows(user, 85, place, true));
        user.click(user.find<QCheckBox>({}, &user.find<ui::CompareBar>()), QPointF(6, 8));
        QTRY_VERIFY(shows(user, 170, place, true));
        user.click(user.find<QCheckBox>({}, &user.find<ui::CompareBar>()), QPointF(6, 8));

        user.press(Qt::CTRL | Qt::Key_0);
        user.choose("compareMode", "Wipe");
        QTRY_VERIFY(shows(user, 85, {33.5, 30.5}) && shows(user, 85, place));
        user.drag(user.canvas, user.placeOf({50, 20}), user.placeOf({80, 20}));
        QTRY_VERIFY(shows(user, 170, place));

        user.choose("compareMode", "Flicker");
        // QTRY_VERIFY would look once more, perhaps after the next flick.
        for (const double grey : {85, 170, 85})
            QVERIFY(QTest::qWaitFor([&] { return shows(user, grey, place); }, 60'000));

        user.choose("compareMode", "Difference");
        QVERIFY(user.settle());
        QCOMPARE(user.scheduler.lastFrame().differenceReach, 495);
        QTRY_COMPARE(colourAt(user, {99.5, 30.5}), QColor(0xB02028));
        QVERIFY(colourAt(user, {0.5, 30.5}).green() > 240);
        user.press(Qt::CTRL | Qt::Key_D);
        QTRY_VERIFY(shows(user, 170, place));
        QCOMPARE(user.message(), QString());
    }

    void aNodeWithItsInputAtTheSamePlace() {
        User user;
        QVERIFY(user.open(ramp(10)));
        user.addFilter("median");
        user.press(Qt::CTRL | Qt::Key_D);
        QTRY_COMPARE(user.find<QLabel>("likeness").text(), "A and B have the same values");

        user.addFilter("crop");
        user.enter(user.editor<QLineEdit>("x"), "40");
        user.choose("compareMode", "Side by side");
        QVERIFY(user.settle());
        user.hover(user.canvas, user.placeOf({10.5, 30.5}));
        QTRY_COMPARE(user.readout(), "x 10   y 30   A = 500   B = 500      world 50, 30 px");
        QTRY_COMPARE(colourAt(user, {10.5, 30.5}, true), colourAt(user, {10.5, 30.5}));
        QTRY_COMPARE(user.find<QLabel>("likeness").text(), "A and B have the same values");
    }
};

RETICLE_SUITE(Compare)

} // namespace
} // namespace reticle::test

#include "compare_test.moc"
