#include <QCheckBox>
#include <QPushButton>
#include <QStandardPaths>

#include "core/graph/graph_json.h"
#include "core/project/load_graph.h"
#include "tests/ui/user.h"
#include "ui/model/graph_edits.h"

namespace reticle::test {
namespace {

/// The window guesses nothing, and loses nothing.
class Defaults : public QObject {
    Q_OBJECT

    static Tile plane() { return busyImage({40, 30}, SampleType::UInt8); }
    static void command(const User& user, const char* name) { user.find<QAction>(name).trigger(); }
    static const ImageInfo& opened(const User& user) { return user.document.stepOf(sourceName)->image; }

    static void putPlanes(const User& user, const QStringList& names) {
        for (const QString& name : names) user.write("set/" + name + ".tif", plane());
    }

    static void openSet(User& user) {
        user.drop(user.path("set"));
        QTRY_VERIFY(user.document.hasImage());
        QVERIFY(user.settle());
    }

    static QString put(const User& user, const QString& name, const QByteArray& content) {
        QDir().mkpath(QFileInfo(user.path(name)).path());
        QFile file(user.path(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(content) < 0) throw std::runtime_error("Cannot write.");
        return file.fileName();
    }

private Q_SLOTS:
    void numberedImagesAreOfferedAsAStackAndNamedPlanesOpenAsOne() {
        User user;
        putPlanes(user, {"ctrl_1", "ctrl_2", "ctrl_3"});
        openSet(user);
        QCOMPARE(opened(user).size.z, 1);
        user.click(user.find<QPushButton>("offer"));
        QVERIFY(user.settle());
        QCOMPARE(opened(user).size.z, 3);

        User other;
        putPlanes(other, {"cell_z1", "cell_z2"});
        openSet(other);
        QCOMPARE(opened(other).size.z, 2);
    }

    void theStackButtonFollowsTheNameFilter() {
        User user;
        putPlanes(user, {"ctrl_1", "ctrl_2", "ctrl_3", "drug_1", "drug_2"});
        openSet(user);
        user.enter(user.find<QLineEdit>("nameFilter"), "drug");
        user.click(user.find<QToolButton>("stack"));
        QVERIFY(user.settle());
        QCOMPARE(opened(user).size.z, 2);
    }

    void mergeShowsNothingUntilItHasASecondImage() {
        User user;
        QVERIFY(user.open(plane()));
        user.addFilter("merge");
        QVERIFY(user.settle() && !user.document.shownImage());
    }

    void aResultIsNotFilteredTwice_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"a.png", "a.nii", "a.npy", "a.tif"}) QTest::newRow(name) << name;
    }

    void aResultIsNotFilteredTwice() {
        QFETCH(const QString, name);
        User user;
        QVERIFY(user.open(plane()));
        user.addFilter("gaussian");
        user.chooseFile(QKeySequence::Save, user.path(name));
        QVERIFY(user.settle());
        user.drop(user.path(name));
        QVERIFY(user.settle());
        QCOMPARE(user.document.shown(), sourceName);
        VERIFY_CONTAINS(user.message(), "saved result");
        user.press(Qt::Key_PageDown);
        QTRY_COMPARE(user.document.shown(), "gaussian");
    }

    void aProjectDoesNotFilterTheResultThatReplacedItsImage() {
        User user;
        QVERIFY(user.open(plane()));
        user.addFilter("gaussian");
        user.window.storage().saveProject(user.path("a.reticle"));
        user.window.storage().saveResult(user.document.scene(), user.path("image.tif"), "cpu", false);
        QVERIFY(user.settle());
        User later;
        later.drop(user.path("a.reticle"));
        QVERIFY(later.settle());
        QCOMPARE(later.document.shown(), sourceName);
    }

    void savingOneResultLeavesAnotherImagesCorrectionUnsaved() {
        User user;
        QVERIFY(user.open(plane()));
        user.enter(user.find<QLineEdit>("spacing_x"), "2.5");
        user.drop(user.write("b.tif", plane()));
        QVERIFY(user.settle());
        user.chooseFile(QKeySequence::Save, user.path("result.tif"));
        QVERIFY(user.settle() && user.window.isWindowModified());
    }

    void aCorrectionStaysWithItsImageUnlessItIsShared() {
        User user;
        const QString first = user.write("a.tif", plane()), second = user.write("b.tif", plane());
        const auto spacingOf = [&](const QString& path) {
            user.drop(path);
            return user.settle() ? opened(user).calibration.spacing[0].value_or(0) : -1;
        };
        QCOMPARE(spacingOf(first), 0);
        user.enter(user.find<QLineEdit>("spacing_x"), "2.5");
        QCOMPARE(spacingOf(second), 0);
        QCOMPARE(spacingOf(first), 2.5);
        user.find<QCheckBox>("shareCorrections").click();
        QCOMPARE(spacingOf(second), 2.5);
    }

    void closeClearAndNew() {
        User user;
        QVERIFY(user.open(plane()));
        user.addFilter("median");
        user.press(Qt::CTRL | Qt::Key_W);
        QVERIFY(!user.document.hasImage() && !user.canvas.isVisible());
        QCOMPARE(user.wiring(), "input>median");
        QVERIFY(user.open(plane()) && user.canvas.isVisible());
        command(user, "clearGraph");
        QVERIFY(user.document.graph().nodes.empty());
        user.press(QKeySequence::Undo);
        QCOMPARE(user.wiring(), "input>median");
        user.answerNext(QMessageBox::Discard);
        user.press(QKeySequence::New);
        QVERIFY(!user.document.hasImage() && user.document.graph() == Graph() && !user.window.isWindowModified());
    }

    void aWarningOutlastsAdviceAndGoesWithTheTable() {
        User user;
        putPlanes(user, {"z1", "z2", "z4"});
        user.window.storage().openImage({user.path("set").toStdString()});
        QVERIFY(user.settle());
        command(user, "count-nuclei");
        QVERIFY(user.settle());
        VERIFY_CONTAINS(user.message(), "may be missing");
        VERIFY_CONTAINS(user.message(), "Choose the nuclei's channel");
        user.chooseFile(Qt::CTRL | Qt::Key_T, user.path("a.csv"));
        QVERIFY(user.settle());
        QFile table(user.path("a.csv"));
        QVERIFY(table.open(QIODevice::ReadOnly));
        const QString text = table.readAll();
        QVERIFY(text.contains("warnings") && !text.contains(user.path("")));
        QCOMPARE(user.message(), QString());
        user.click(user.find<QToolButton>("warnings"));
        VERIFY_CONTAINS(user.message(), "may be missing");
    }

    void aFailedNodeSpeaksOfItsLabelsAndLetsOneDraw() {
        User user;
        QVERIFY(user.open(busyImage({40, 30}, SampleType::UInt8)));
        user.addFilter("gaussian");
        ui::GraphEdits(user.document)
            .setValue("gaussian", toolkit().catalog["gaussian"].parameter("sigma"), Length{2, "um"});
        VERIFY_CONTAINS(user.window.scheduler().problemOf("gaussian").left(10), "“Sigma” is");
        user.press(Qt::ALT | Qt::Key_1);
        QCOMPARE(user.document.shown(), sourceName);
    }

    void measuringAMaskOffersLabel() {
        User user;
        user.window.open({"sample:cells"});
        QVERIFY(user.settle());
        for (const char* filter : {"channel", "threshold", "measure"}) user.addFilter(filter);
        QTRY_VERIFY(user.find<QLabel>("objects").text().startsWith("The mask as a whole"));
        user.click(user.find<QToolButton>("addLabel"));
        QTRY_VERIFY(user.find<QLabel>("objects").text().contains("objects"));
        QCOMPARE(user.document.graph().find("measure")->firstInput(), "label");
    }

    void aProjectsResultIsNotTheNodeInView() {
        User user;
        QVERIFY(user.open(plane()));
        for (const char* filter : {"median", "sobel"}) user.addFilter(filter);
        const auto resultSaved = [&] {
            user.window.storage().saveProject(user.path("a.reticle"));
            return user.settle()
                       ? loadGraph(user.path("a.reticle").toStdString(), toolkit().catalog, toolkit().formats).output
                       : "";
        };
        user.document.select("median");
        QCOMPARE(resultSaved(), "sobel");
        user.graph.setFocus();
        user.press(Qt::CTRL | Qt::Key_Return);
        user.document.select("sobel");
        QCOMPARE(resultSaved(), "median");
    }

    void aProjectThatAnotherWindowSavedIsNotReplacedUnasked() {
        User user;
        user.addFilter("median");
        user.chooseFile(Qt::CTRL | Qt::Key_J, user.path("a.reticle"));
        QVERIFY(user.settle());
        User second;
        second.drop(user.path("a.reticle"));
        QVERIFY(second.settle());
        ui::GraphEdits(user.document).add(toolkit().catalog["sobel"]);
        command(user, "saveProject");
        QVERIFY(user.settle());
        second.addFilter("gaussian");
        second.answerNext(QMessageBox::Cancel);
        command(second, "saveProject");
        QVERIFY(second.settle() && second.window.isWindowModified());
        QVERIFY(loadProject(user.path("a.reticle").toStdString(), toolkit().catalog).scene.graph.has("sobel"));
    }

    void aFileReadsOutsideItsFolderOnlyWithLeave() {
        User user;
        put(user, "private", "abcd");
        user.drop(put(user, "inbox/a.mhd",
                      "NDims = 2\nDimSize = 2 2\nElementType = MET_UCHAR\nElementDataFile = ../private\n"));
        QVERIFY(user.settle() && !user.document.hasImage());
        user.click(user.find<QPushButton>("offer"));
        QVERIFY(user.settle() && user.document.hasImage());
    }

    void aTurnedImageIsShownUpright() {
        User user;
        Tile pixels = hostTile({{0, 2}, {0, 1}}, SampleType::UInt8);
        std::ranges::copy(std::array<std::uint8_t, 2>{0, 255}, pixels.row<std::uint8_t>(0, 0, 0, 0));
        QVERIFY(user.open(pixels, {.calibration = {.turn = Turn::ofTag(8)}}));
        const QImage seen = user.seen();
        const QPoint middle = seen.rect().center(), step(0, 5);
        QVERIFY(qRed(seen.pixel(middle - step)) > 250 && qRed(seen.pixel(middle + step)) < 5);
    }

    void aPremultipliedGlowIsSeenWhereAlphaIsZero() {
        User user;
        Tile pixels = hostTile({{0, 1}, {0, 1}, {0, 1}, {0, 4}}, SampleType::UInt8);
        for (Index c = 0; c < 4; ++c) *pixels.row<std::uint8_t>(0, 0, c, 0) = c == 0 ? 255 : 0;
        QVERIFY(user.open(pixels, {.rgb = true, .alpha = true, .premultiplied = true}));
        const QImage seen = user.seen();
        QCOMPARE(seen.pixelColor(seen.rect().center()), QColor(Qt::red));
    }

    void otherPrimariesAreShownAsTheScreens() {
        User user;
        Tile pixels = hostTile({{0, 1}, {0, 1}, {0, 1}, {0, 3}}, SampleType::Float32);
        for (Index c = 0; c < 3; ++c) *pixels.row<float>(0, 0, c, 0) = float(c == 0);
        QVERIFY(user.open(pixels, {.rgb = true, .toRec709 = {{{{0, 1, 0}, {1, 0, 0}, {0, 0, 1}}}}}));
        const auto colour = [&] { return user.seen().pixelColor(user.seen().rect().center()); };
        QCOMPARE(colour(), QColor(Qt::green));
        user.addFilter("tone");
        QVERIFY(user.settle() && colour().green() > 50 && colour().red() == 0);
    }

    void workIsKeptPrivatelyWhenTheProgramMustEnd() {
        QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery");
        {
            User user;
            user.addFilter("median");
            user.window.keepForRecovery();
        }
        const QFileInfoList copies = folder.entryInfoList({"*.reticle"});
        QCOMPARE(copies.size(), 1);
        for (const QFileInfo& entry : {copies.front(), QFileInfo(folder.path())})
            QVERIFY(!entry.permission(QFile::ReadGroup) && !entry.permission(QFile::ReadOther));
        QVERIFY(folder.removeRecursively());
    }
};

RETICLE_SUITE(Defaults)

} // namespace
} // namespace reticle::test

#include "defaults_test.moc"
