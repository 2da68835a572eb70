#include <QClipboard>
#include <QTreeWidget>

#include "tests/ui/user.h"
#include "ui/regions/profile_plot.h"

namespace reticle::test {
namespace {

class Regions : public QObject {
    Q_OBJECT

    std::optional<User> user_;

    QString shape() const { return QString::fromStdString(user_->document.regions().back().text()); }

    /// Mean, SD, least, greatest and size.
    QString numbers() const {
        const QTreeWidgetItem* row = user_->find<QTreeWidget>("regionTable").currentItem();
        QStringList cells;
        for (int column = 2; row && column < 7; ++column) cells << row->text(column);
        return cells.join(' ');
    }

    std::vector<double> profile() const {
        const Profile& shown = user_->find<ui::ProfilePlot>().profile();
        return shown.places.empty() ? std::vector<double>() : shown.channels.at(0);
    }

    void drag(Point from, Point to) {
        QVERIFY(user_->settle());
        user_->drag(user_->canvas, user_->placeOf(from), user_->placeOf(to));
    }

private Q_SLOTS:
    void init() {
        const auto value = [](Index x, Index, Index z, Index, Index) { return double(x + 100 * z); };
        QVERIFY(user_.emplace().open(imageOf({40, 30, 3}, SampleType::UInt16, value),
                                     {.calibration = {.spacing = {0.5, 0.5, 2}, .unit = "um"}}));
    }
    void cleanup() { user_.reset(); }

    void statisticsFollowTheRegionThePlaneAndTheGraph() {
        user_->press(Qt::ALT | Qt::Key_1);
        drag({10, 10}, {15, 14});
        QCOMPARE(shape(), "rectangle 10 10 15 14 z 1 2");
        QTRY_COMPARE(numbers(), "112 1.451 110 114 5 µm²");
        QTRY_COMPARE(profile(), (std::vector<double>{12, 112, 212}));
        drag({12, 12}, {22, 12});
        drag({25, 14}, {27, 18});
        QTRY_COMPARE(numbers(), "123 2.018 120 126 14 µm²");
        user_->press(Qt::Key_Period);
        QTRY_COMPARE(numbers(), "    ");
        user_->click(user_->find<QCheckBox>("allPlanes"));
        user_->addFilter("invert");
        QTRY_COMPARE(numbers(), "65312 2.018 65309 65315 14 µm²");
        for (int step = 0; step < 4; ++step) user_->press(QKeySequence::Undo);
        QCOMPARE(shape(), "rectangle 10 10 15 14 z 1 2");
    }

    void aPolygonMasksTheImageUnderAnyName() {
        // With no pointer over the window, as under a finger, Qt 6.4 spoils the first event after leaving a button.
        QCursor::setPos(user_->window.geometry().bottomRight() + QPoint(50, 50));
        user_->press(Qt::ALT | Qt::Key_3);
        for (const Point corner : {Point{4, 4}, {30, 4}, {4, 26}, {4, 4}})
            user_->click(user_->canvas, user_->placeOf(corner));
        QCOMPARE(shape(), "polygon 4 4 30 4 4 26 z 1 2");
        QVERIFY(user_->settle());
        user_->click(user_->find<QToolButton>("useAsMask"));
        user_->enter(user_->find<QLineEdit>("regionName"), "=cell");
        QCOMPARE(user_->wiring(), "input>regions input>mask regions>mask");
        QVERIFY(user_->valueOf("regions", "shapes") == Value("=cell"));
        QVERIFY(user_->settle());
        for (const auto& [place, value] : {std::pair{Point{8.5, 8.5}, "= 108"}, {{28.5, 20.5}, "= 0"}}) {
            user_->hover(user_->canvas, user_->placeOf(place));
            QTRY_VERIFY2(user_->readout().contains(value + QString(' ')), qPrintable(user_->readout()));
        }
        QTRY_VERIFY(user_->find<QLabel>("regionRemark").text().startsWith("Mask"));
        user_->click(user_->find<QToolButton>("copyRegions"));
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "\n\"'=cell\"\t");
        user_->enter(user_->find<QLineEdit>("regionShape"), "circle 1 2 3");
        VERIFY_CONTAINS(user_->message(), "is no shape");
        user_->click(user_->find<QToolButton>("deleteRegion"));
        VERIFY_CONTAINS(user_->scheduler.problemOf("mask"), "no region “=cell”");
    }

    void aLineIsARulerWithAProfile() {
        user_->press(Qt::ALT | Qt::Key_4);
        drag({3.5, 9.5}, {7.5, 9.5});
        QTRY_COMPARE(numbers(), "105 1.581 103 107 2 µm");
        QTRY_COMPARE(profile(), (std::vector<double>{103, 104, 105, 106, 107}));
        user_->click(user_->find<QToolButton>("copyProfile"));
        QVERIFY(QGuiApplication::clipboard()->text().startsWith("Along the line (µm)\tChannel 0\n0\t103\n0.5\t104\n"));
    }

    void measuresTheSamePlaceAfterACropAndUnderLabels() {
        user_->press(Qt::ALT | Qt::Key_1);
        drag({10, 10}, {15, 14});
        user_->document.selectRegion({});
        user_->addFilter("crop");
        user_->document.selectRegion("Rectangle 1");
        user_->enter(user_->editor<QLineEdit>("x"), "6");
        drag({6, 12}, {7.6, 12});
        QCOMPARE(shape(), "rectangle 12 10 17 14 z 1 2");
        for (const char* filter : {"median", "threshold"}) user_->addFilter(filter);
        user_->press(Qt::CTRL | Qt::Key_D);
        QTRY_COMPARE(user_->find<QLabel>("regionRemark").text(), "A  Crop, z 1 · B  Median, z 1");
        QCOMPARE(numbers(), "114 1.451 112 116 5 µm²");
    }

    void aRegionLiesInItsPlaneAndCropTakesIt() {
        user_->press(Qt::ALT | Qt::Key_1);
        drag({10, 10}, {15, 14});
        for (const char* filter : {"crop", "regions", "measure"}) user_->addFilter(filter);
        QVERIFY(user_->settle());
        QVERIFY(user_->document.plan()["crop"].image.size == (Size{5, 4, 3}));
        const Table& table = *user_->scheduler.measurements()->table;
        QCOMPARE(table["size"].values, std::vector<double>{20 * 0.5});
        QCOMPARE(table["mean_c0"].values, std::vector<double>{112});
    }

    void drawsFreehandAPolylineAndCountedPoints() {
        const auto at = [&](double x, double y) { return user_->placeOf({x, y}); };
        user_->press(Qt::ALT | Qt::Key_9);
        user_->stroke(user_->canvas, {at(2, 2), at(12, 2), at(12, 6), at(2, 6)});
        QTRY_COMPARE(numbers(), "106.5 2.909 102 111 10 µm²");
        QVERIFY(user_->settle());
        user_->press(Qt::ALT | Qt::Key_7);
        for (const QPointF place : {at(20.5, 10.5), at(23.5, 10.5), at(23.5, 16.5)}) user_->click(user_->canvas, place);
        user_->press(Qt::Key_Return);
        QTRY_VERIFY(numbers().endsWith(" 4.5 µm"));
        QTRY_COMPARE(profile(), (std::vector<double>{120, 121, 122, 123, 123, 123, 123, 123, 123, 123}));
        user_->press(Qt::ALT | Qt::Key_8);
        for (const double x : {5.5, 9.5, 30.5, 9.5, 33.5}) user_->click(user_->canvas, at(x, 25.5));
        QCOMPARE(shape(), "points 5.5 25.5 30.5 25.5 33.5 25.5 z 1 2");
        QTRY_VERIFY(numbers().endsWith(" 3 points"));
        user_->press(Qt::Key_Return);
        user_->click(user_->canvas, at(20.5, 20.5));
        QCOMPARE(user_->document.regions().back().points.size(), 3);
    }

    void theWandFollowsAnObject() {
        QVERIFY(user_->open(imageOf({40, 30}, SampleType::UInt8, [](Index x, Index y, auto...) {
            return x > 4 && x < 20 && y > 9 && y < 15 ? 200 + x % 3 : 9;
        })));
        user_->press(Qt::ALT | Qt::Key_0);
        user_->click(user_->canvas, user_->placeOf({8.5, 12.5}));
        QTRY_COMPARE(user_->document.regions().size(), 1);
        QCOMPARE(shape(), "polygon 5 10 20 10 20 15 5 15");
    }

    void regionsComeBackFromEachFormat() {
        user_->press(Qt::ALT | Qt::Key_1);
        drag({10, 10}, {15, 14});
        user_->enter(user_->find<QLineEdit>("regionClass"), "Tumour");
        for (const char* name : {"a.zip", "a.geojson", "a.tif"}) {
            user_->window.storage().saveRegions(user_->path(name), "cpu");
            QVERIFY(user_->settle());
            user_->window.storage().openRegions(user_->path(name));
            QVERIFY(user_->settle());
            const Region& back = user_->document.regions().back();
            QVERIFY2(back.name == "Rectangle 1 2" && back.category == "Tumour" && back.planes() == Range::at(1), name);
            QCOMPARE(back.runsIn(13), (std::vector<Range>{{10, 15}}));
            user_->press(QKeySequence::Undo);
        }
        user_->drop(user_->path("a.tif"));
        QVERIFY(user_->settle());
        user_->click(user_->find<QPushButton>("offer"));
        QTRY_COMPARE(user_->document.regions().size(), 1);
    }

    void byKeyboardAlone() {
        user_->press(Qt::ALT | Qt::Key_5);
        user_->press(Qt::Key_Return);
        user_->enter(user_->find<QLineEdit>("regionShape"), "ellipse 2 2 6 6");
        user_->press(Qt::CTRL | Qt::Key_Right);
        user_->press(Qt::CTRL | Qt::SHIFT | Qt::Key_Down);
        QCOMPARE(shape(), "ellipse 3 2 7 7");
        user_->press(Qt::Key_Delete);
        QVERIFY(user_->document.regions().empty());
    }
};

RETICLE_SUITE(Regions)

} // namespace
} // namespace reticle::test

#include "regions_test.moc"
