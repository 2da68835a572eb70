#include <QDialogButtonBox>
#include <QPushButton>
#include <QSpinBox>
#include <QStandardPaths>
#include <QTreeWidget>
#include <fstream>

#include "core/graph/graph_json.h"
#include "tests/ui/user.h"
#include "ui/files/raw_dialog.h"
#include "ui/files/series_chooser.h"

namespace reticle::test {
namespace {

Tile flat(double value, const Size& size = {60, 40, 3}) {
    return imageOf(size, SampleType::UInt8,
                   [value](Index x, Index, Index, Index, Index) { return x == 0 ? 0 : value; });
}

void put(const QString& path, const std::string& content) {
    std::ofstream(path.toStdString(), std::ios::binary) << content;
}

QString listed(User& user) {
    QStringList names;
    for (const ui::FolderEntry& entry : user.window.browser().model().entries()) names << entry.name();
    return names.join(' ');
}

QString title(const User& user) {
    return user.document.titleOf(sourceName);
}

class Browsing : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFolderIsListedInNaturalOrderFilteredAndWatched() {
        User user;
        for (const char* name : {"cell10.zarr", "cell9.tif", "<b>bold.tif"}) user.write(name, flat(100));
        QFile::rename(user.write("no ending.tif", flat(100)), user.path("no ending"));
        put(user.path("notes.txt"), "Not an image.");
        user.drop(user.path(""));
        QTRY_COMPARE(listed(user), "<b>bold.tif cell9.tif cell10.zarr no ending");
        QTRY_COMPARE(title(user), "<b>bold.tif");
        QVERIFY(user.window.browser().model().index(0).data(Qt::ToolTipRole).toString().contains("&lt;b&gt;bold"));

        user.enter(user.find<QLineEdit>("nameFilter"), "CELL");
        QCOMPARE(listed(user), "cell9.tif cell10.zarr");
        user.write("cell11.tif", flat(100));
        QTRY_COMPARE(listed(user), "cell9.tif cell10.zarr cell11.tif");
        user.click(user.find<QToolButton>("follow"));
        QTRY_COMPARE(title(user), "cell11.tif");
    }

    void thumbnailsAreMadeKeptAndRenewed() {
        User user;
        QDir store(QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/thumbnails");
        store.removeRecursively();
        put(user.path("a.pgm"), "P5 2 1 255\n");
        user.drop(user.path(""));
        QTRY_COMPARE(listed(user), "a.pgm");
        const auto thumbnail = [&] {
            return user.find<ui::FilesView>().thumbnails().of(user.window.browser().model().entries()[0]);
        };
        QTRY_VERIFY(thumbnail() && thumbnail()->isNull());

        put(user.path("a.pgm"), "P5 2 1 255\n\1\2");
        QTRY_VERIFY(thumbnail() && !thumbnail()->isNull());
        QCOMPARE(thumbnail()->size(), QSize(144, 72));
        QCOMPARE(thumbnail()->pixel(10, 10), 0xFF000000);
        QCOMPARE(thumbnail()->pixel(130, 10), 0xFFFFFFFF);
        QCOMPARE(store.entryList(QDir::Files).size(), 1);
    }

    void pageKeysStepWithTheGraphAndTheViewKept() {
        User user;
        user.write("b.tif", flat(20));
        put(user.path("c.tif"), "II*");
        user.write("d.tif", flat(40));
        user.drop(user.write("a.tif", flat(10)));
        QVERIFY(user.settle());
        user.addFilter("median");
        user.turnWheel(user.canvas, {200, 200}, 3);
        user.document.setPlane(2, 0);
        const Scene before = user.document.scene();
        QTRY_VERIFY(user.window.browser().model().isScanned() && !user.window.browser().busy());

        user.press(Qt::Key_PageDown);
        // At once, since it was opened ahead.
        QCOMPARE(title(user), "b.tif");
        QVERIFY(user.settle());
        const Scene& scene = user.document.scene();
        QVERIFY(scene.graph == before.graph && scene.viewport == before.viewport && scene.z == 2);
        user.hover(user.canvas, {200, 200});
        QTRY_VERIFY(user.readout().endsWith("= 20"));

        user.press(Qt::Key_PageDown);
        QTRY_VERIFY(user.message().contains("c.tif"));
        user.press(Qt::Key_PageDown);
        QTRY_COMPARE(title(user), "d.tif");
        QCOMPARE(user.message(), "");
    }

    void aChangedFileIsShownAnewAndADeletedOneKeepsItsPlace() {
        User user;
        for (const char* name : {"a.tif", "c.tif"}) user.write(name, flat(10));
        user.drop(user.write("b.tif", flat(20)));
        QTRY_COMPARE(listed(user), "a.tif b.tif c.tif");
        user.write("b.tif", flat(30, {50, 40}));
        QTRY_COMPARE(user.document.shownImage()->size, (Size{50, 40}));
        QFile::remove(user.path("b.tif"));
        QTRY_COMPARE(listed(user), "a.tif c.tif");
        user.press(Qt::Key_PageDown);
        QTRY_COMPARE(title(user), "c.tif");
    }

    void aFolderOfNumberedPlanesOpensAsAStack() {
        User user;
        user.write("z{z}.png", flat(10));
        user.drop(user.path(""));
        QVERIFY(user.settle());
        QCOMPARE(user.document.shownImage()->size.z, 3);
        QTRY_COMPARE(listed(user), "z000.png z001.png z002.png");
        auto& view = user.find<ui::FilesView>();
        user.click(*view.viewport(), view.visualRect(view.model()->index(1, 0)).center());
        QTRY_COMPARE(title(user), "z001.png");
    }

    void severalSeriesBringAChooser() {
        User user;
        user.write("left{z}.png", flat(10));
        user.write("right{z}.png", flat(20, {60, 40, 2}));
        user.drop(user.path(""));
        QTRY_COMPARE(title(user), "left000.png");
        user.click(user.find<QToolButton>("stack"));
        QTRY_VERIFY(user.window.findChild<ui::SeriesChooser*>());
        auto& table = user.find<QTreeWidget>({}, &user.find<ui::SeriesChooser>());
        QCOMPARE(table.topLevelItem(1)->text(1), "right#.png");
        QTest::keyClick(&table, Qt::Key_Down);
        QTest::keyClick(&table, Qt::Key_Return);
        QTRY_COMPARE(user.document.shownImage()->size.z, 2);
        VERIFY_CONTAINS(user.find<QToolButton>("series").text(), "right#.png");
    }

    void rawDataBringsADialogAndItsLayoutGoesOn() {
        User user;
        for (const char* name : {"a_4x2_uint16.raw", "b_4x2.raw"}) put(user.path(name), std::string(48, 'a'));
        user.drop(user.path("a_4x2_uint16.raw"));
        QTRY_VERIFY(user.window.findChild<ui::RawDialog*>());
        QTRY_VERIFY(user.find<QLabel>("verdict").text().contains("4 × 2 × 3"));
        QPushButton* open = user.find<QDialogButtonBox>().button(QDialogButtonBox::Open);
        user.find<QSpinBox>("width").setValue(5);
        QTRY_VERIFY(!open->isEnabled());
        user.find<QSpinBox>("width").setValue(6);
        QTRY_VERIFY(open->isEnabled());
        open->click();
        QTRY_COMPARE(listed(user), "a_4x2_uint16.raw b_4x2.raw");
        user.press(Qt::Key_PageDown);
        QTRY_COMPARE(title(user), "b_4x2.raw");
        QCOMPARE(user.document.scene().source.reader->header().image, (ImageInfo{{6, 2, 2}, SampleType::UInt16}));
    }

    void correctionsAreKeptInTheGraphAndUndone() {
        User user;
        QVERIFY(user.open(flat(10)));
        user.enter(user.find<QLineEdit>("spacing_x"), "0.25");
        user.enter(user.find<QLineEdit>("spacing_y"), "500 nm");
        QTest::keyClick(&user.find<QComboBox>("axis_z"), Qt::Key_End);
        const ImageInfo& image = *user.document.shownImage();
        QCOMPARE(image.size, (Size{60, 40, 1, 1, 3}));
        QCOMPARE(image.calibration.unit, "um");
        QCOMPARE(*image.calibration.spacing[1], 0.5);
        VERIFY_CONTAINS(toJson(user.document.graph(), toolkit().catalog).c_str(), R"("axes": "xytcz")");
        QVERIFY(user.window.isWindowModified());

        user.enter(user.find<QLineEdit>("channels"), "2");
        VERIFY_CONTAINS(user.message(), "sets of 2");
        user.document.history().undo();
        QCOMPARE(user.document.shownImage()->size.z, 3);
        user.click(user.find<QToolButton>("resetCorrections"));
        QVERIFY(user.document.graph() == Graph());
    }
};

RETICLE_SUITE(Browsing)

} // namespace
} // namespace reticle::test

#include "browsing_test.moc"
