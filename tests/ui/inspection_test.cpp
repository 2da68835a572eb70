#include <QCheckBox>
#include <QMenu>
#include <QTreeWidget>
#include <numbers>

#include "tests/ui/user.h"
#include "ui/canvas/navigation.h"

namespace reticle::test {
namespace {

using ui::toQt;

/// Contrast, regions and oblique planes in the three slices of a CT.
class Inspection : public QObject {
    Q_OBJECT

    std::optional<User> user_;

    static inline const ImageInfo ct{.calibration = {.spacing = {1, 1, 2}, .unit = "mm", .patient = Space::Scanner}};

    static Tile ramp() {
        return imageOf({40, 40, 20}, SampleType::Int16, [](Index x, Index, Index z, auto...) { return x + 100 * z; });
    }

    Pane pane(size_t index) const { return slicesOf(user_->document.scene(), *user_->document.shownImage())[index]; }
    QPointF placeOf(size_t index, const Triple& position) const { return toQt(pane(index).toFrame(position)); }
    Interval range() const { return user_->document.stack().bottom().display.chosen(0).range.value(); }

    QString cell(int column) const {
        const QTreeWidgetItem* row = user_->find<QTreeWidget>("regionTable").currentItem();
        return row ? row->text(column) : QString();
    }

    void turnAboutTheAxialPane(double radians) {
        const QPointF middle = placeOf(0, user_->document.crosshair());
        const QPointF handle = ui::CrossLine::allIn(user_->document, pane(0)).front().handles[0];
        user_->drag(user_->canvas, handle, middle + QTransform().rotateRadians(radians).map(handle - middle));
    }

private Q_SLOTS:
    void init() {
        QVERIFY(user_.emplace().open(ramp(), ct));
        user_->press(Qt::CTRL | Qt::Key_4);
        QVERIFY(user_->settle());
    }
    void cleanup() { user_.reset(); }

    void aPresetSurvivesAMedianAndADragChangesIt() {
        QMenu& presets = *user_->find<QToolButton>("presets").menu();
        Q_EMIT presets.aboutToShow();
        presets.actions().front()->trigger();
        QVERIFY(range() == (Interval{0, 80}));
        user_->addFilter("median");
        QVERIFY(user_->document.shown() == "median" && range() == (Interval{0, 80}));

        const int steps = user_->document.history().count();
        const double stroke = user_->canvas.height() / 4.0;
        user_->drag(user_->canvas, {20, 20}, {20 + stroke, 20 + stroke / 2}, Qt::RightButton);
        QVERIFY(std::abs(range().low + 20) < 0.1 && std::abs(range().high - 140) < 0.1);
        QCOMPARE(user_->document.history().count(), steps + 1);
        user_->addFilter("sobel");
        QVERIFY(!user_->document.stack().bottom().display.chosen(0).range);
    }

    void regionsAreDrawnAndMeasuredInAnyPane() {
        user_->press(Qt::ALT | Qt::Key_4);
        user_->drag(user_->canvas, placeOf(2, {10.5, 20.5, 4.5}), placeOf(2, {22.5, 20.5, 12.5}));
        QTRY_COMPARE(cell(6), "20 mm");
        QVERIFY(user_->settle());
        user_->press(Qt::ALT | Qt::Key_1);
        user_->drag(user_->canvas, placeOf(1, {20.5, 10, 4}), placeOf(1, {20.5, 20, 7}));
        QTRY_COMPARE(cell(2), "520");
        QCOMPARE(cell(6), "60 mm²");
        user_->press(Qt::ALT | Qt::Key_6);
        for (const Triple& corner : {Triple{30.5, 20.5, 2.5}, {10.5, 20.5, 2.5}, {30.5, 20.5, 12.5}})
            user_->click(user_->canvas, placeOf(2, corner));
        QTRY_COMPARE(cell(6), "45 °");
        QCOMPARE(user_->document.regions().size(), 3);
    }

    void draggingAHandleMakesTheOtherSlicesOblique() {
        turnAboutTheAxialPane(std::numbers::pi / 6);
        QVERIFY(!pane(0).oblique && pane(1).oblique && pane(2).oblique);
        QVERIFY(std::abs(std::abs(pane(2).axes[2][0]) - 0.5) < 0.01);
        QVERIFY(user_->settle());

        // A ruler in an oblique plane has the length that its ends have in the world.
        const Triple middle = user_->document.crosshair(), along = pane(2).toVolume.steps[0];
        user_->press(Qt::ALT | Qt::Key_4);
        user_->drag(user_->canvas, placeOf(2, middle - 8.0 * along), placeOf(2, middle + 8.0 * along));
        QTRY_COMPARE(cell(6), "16 mm");
        user_->press(Qt::CTRL | Qt::Key_8);
        QVERIFY(!pane(1).oblique && !pane(2).oblique);
        QTRY_COMPARE(cell(2), "");
        QCOMPARE(cell(6), "16 mm");
    }

    void aDoubleClickEnlargesAPane() {
        const QPointF inSagittal = placeOf(1, {20, 12, 6});
        const Triple crosshair = user_->document.crosshair();
        user_->doubleClick(user_->canvas, inSagittal);
        QVERIFY(user_->settle());
        QCOMPARE(user_->document.crosshair(), crosshair);
        QCOMPARE(user_->document.panes().size(), 1);
        QVERIFY(user_->document.panes()[0].normal == Axis::X && pane(1).frame.x.size() == user_->canvas.width());
        user_->doubleClick(user_->canvas, inSagittal);
        QCOMPARE(user_->document.panes().size(), 3);
    }

    void thePaneUnderThePointerIsSavedAsDisplayed() {
        user_->hover(user_->canvas, placeOf(2, {20, 20, 6}));
        user_->chooseFile(Qt::CTRL | Qt::Key_E, user_->path("coronal.png"));
        QVERIFY(user_->settle());
        const QImage saved(user_->path("coronal.png"));
        QCOMPARE(saved.size(), QSize(40, 20));
        // Superior is up, and the values rise that way.
        QVERIFY(qRed(saved.pixel(5, 0)) > 240 && qRed(saved.pixel(5, 19)) < 15);
    }

    void anObliqueViewIsSavedWithItsCrosshairAtTheEdge() {
        turnAboutTheAxialPane(1);
        user_->click(user_->canvas, QPointF(3, 3));
        user_->chooseFile(Qt::CTRL | Qt::Key_J, user_->path("turned.reticle"));
        QVERIFY(user_->settle());
        const Scene saved = loadProject(user_->path("turned.reticle").toStdString(), toolkit().catalog).scene;
        QVERIFY(saved.orthoView == user_->document.scene().orthoView && saved.offCentre[0] == -0.5);
    }

    void anUpstreamNodeStaysIn3d() {
        user_->addFilter("median");
        user_->press(Qt::CTRL | Qt::Key_3);
        const QString wiring = user_->wiring();
        user_->document.select(sourceName);
        QVERIFY(user_->settle() && user_->document.showsCameraAlone() && user_->document.volumeNode() == sourceName);
        QCOMPARE(user_->wiring(), wiring);
        user_->document.select("raycast");
        QVERIFY(user_->document.shownCamera() && user_->document.volumeNode() == "median");
    }

    void aRegionBelongsToItsImageUnlessItIsShared() {
        const std::string first = user_->document.scene().source.name,
                          second = user_->write("second.tif", ramp(), ct).toStdString();
        const auto regionsOf = [this](const std::string& path) {
            user_->window.open({path});
            return user_->settle() ? int(user_->document.regions().size()) : -1;
        };
        user_->press(Qt::ALT | Qt::Key_1);
        user_->press(Qt::Key_Return);
        QCOMPARE(regionsOf(second), 0);
        QCOMPARE(regionsOf(first), 1);
        user_->click(user_->find<QCheckBox>("shareRegion"), QPointF(6, 9));
        QCOMPARE(regionsOf(second), 1);
    }
};

RETICLE_SUITE(Inspection)

} // namespace
} // namespace reticle::test

#include "inspection_test.moc"
