#include <QJsonArray>
#include <fstream>

#include "tests/app/command_runner.h"

namespace reticle::test {
namespace {

class CommandLine : public QObject, CommandRunner {
    Q_OBJECT

private Q_SLOTS:
    void init() {
        const Tile ramp = imageOf({40, 30, 3}, SampleType::UInt16,
                                  [](Index x, Index y, Index z, Index, Index) { return 3 * x + 4 * y + 1000 * z; });
        folder_.emplace();
        write("ramp.tif", ramp, {.calibration = {.spacing = {0.5, 0.5, 2}, .unit = "um"}});
    }

    void describesAnImage() {
        const QJsonObject json = info("@ramp.tif --stats --at 1,2,1,0,0 --at 0,0");
        QCOMPARE(json["size"].toObject(), (QJsonObject{{"x", 40}, {"y", 30}, {"z", 3}, {"c", 1}, {"t", 1}}));
        QCOMPARE(json["dtype"], "uint16");
        QCOMPARE(json["max"], 3 * 39 + 4 * 29 + 2000);
        QCOMPARE(json["values"].toArray(), (QJsonArray{1011, 0}));
    }

    void choosesASeriesAndSaysWhenItHadTo() {
        QCOMPARE(run("run @ramp.tif -o @planes/a{z}.tif"), 0);
        QCOMPARE(run("run @ramp.tif -f sobel -o @planes/b{z}.tif"), 0);
        QCOMPARE(info("@planes")["dtype"], "uint16");
        VERIFY_CONTAINS(err_, "holds 2 series, and number 0 was opened");
        QCOMPARE(info("@planes --series b#.tif")["dtype"], "float32");
        QCOMPARE(err_, "");
        QCOMPARE(run("info @ramp.tif --series 1"), 2);
    }

    void readsRawDataAndCorrectsIt() {
        QCOMPARE(run("run @ramp.tif -o @ramp.npy"), 0);
        VERIFY_CONTAINS(err_, "no room for spacing");
        QCOMPARE(run("run @ramp.npy --raw 40x30 --raw-type UINT16 --raw-offset 128 --set input.axes=xytcz "
                     "--set input.spacing_x=2nm -o @a.ome.zarr"),
                 0);
        const QJsonObject json = info("@a.ome.zarr/ --at 1,2,0,0,1");
        QCOMPARE(json["values"].toArray(), QJsonArray{1011});
        QCOMPARE(json["unit"], "nm");
        QCOMPARE(run("run @ramp.tif -g @a.ome.zarr -o @b.tif"), 0);
        VERIFY_CONTAINS(err_, "Other images are not");
        QCOMPARE(run("info @ramp.npy --raw-type uint16"), 2);
        QCOMPARE(run("info @ramp.npy --raw 40"), 2);
    }

    void aFilesTextCannotCommandTheTerminal() {
        std::ofstream(folder_->filePath("a.nrrd").toStdString())
            << "NRRD0004\ntype: uchar\ndimension: 1\nsizes: 1\nencoding: raw\nnote:=\x1b[2J\n\na";
        QCOMPARE(run("info @a.nrrd --metadata"), 0);
        VERIFY_CONTAINS(out_, "note: ?[2J");
    }

    void filtersAndKeepsTheScale_data() { addDeviceRows(); }
    void filtersAndKeepsTheScale() {
        QFETCH(QString, device);
        SKIP_WITHOUT(device);
        QCOMPARE(run("run @ramp.tif -f median -f sobel --set sobel.gain=2 -o @new/{name}_edges.tif --verify --timing "
                     "--memory 64K --device " +
                     device),
                 0);
        VERIFY_CONTAINS(out_, "median: largest difference 0");
        VERIFY_CONTAINS(out_, device);
        const QJsonObject json = info("@new/ramp_edges.tif --at 20,15,1");
        QCOMPARE(json["values"].toArray(), QJsonArray{80});
        QCOMPARE(json["spacing"].toObject(), (QJsonObject{{"x", 0.5}, {"y", 0.5}, {"z", 2}}));
        QCOMPARE(json["unit"], "um");
    }

    void aSavedGraphOrResultRepeatsTheRun() {
        QCOMPARE(run("run @ramp.tif -f bilateral:radius=1um,iterations=2 -o @first.tif --save-graph @graph.json"), 0);
        QCOMPARE(run("run @ramp.tif -g @graph.json -o @second.tif"), 0);
        QCOMPARE(run("run @ramp.tif -g @first.tif -o @third.tif"), 0);
        QVERIFY(content("second.tif") == content("first.tif") && content("third.tif") == content("first.tif"));
    }

    void savesTheMiddlePlaneAsDisplayed() {
        QCOMPARE(run("run @ramp.tif --as-displayed -o @view.png"), 0);
        const QJsonObject json = info("@view.png --at 20,15");
        QCOMPARE(json["size"]["c"], 3);
        QCOMPARE(json["values"].toArray(), QJsonArray{128});
    }

    void replacesAFileOnlyWhenTold() {
        const QByteArray before = content("ramp.tif");
        QCOMPARE(run("run @ramp.tif -f sobel -o @ramp.tif"), 1);
        QVERIFY(content("ramp.tif") == before);
        QCOMPARE(run("run @ramp.tif -f sobel -o @ramp.tif --overwrite"), 0);
        QCOMPARE(info("@ramp.tif --at 5,5")["values"].toArray(), QJsonArray{40});
    }

    void failsWithACauseAndLeavesNothing_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        QTest::newRow("missing") << "@none.tif -o @out.tif" << 1 << "none.tif";
        QTest::newRow("no output") << "@ramp.tif" << 2 << "--output";
        QTest::newRow("filter") << "@ramp.tif -f sobbel -o @out.tif" << 2 << "Did you mean sobel?";
        QTest::newRow("decimal comma") << "@ramp.tif -f sobel:gain=0,5 -o @out.tif" << 2 << "decimal point";
        QTest::newRow("node") << "@ramp.tif -f sobel --set median.radius=1 -o @out.tif" << 2 << "no node “median”";
        QTest::newRow("device") << "@ramp.tif -o @out.tif --device cuda:99" << 1 << "";
        QTest::newRow("stack as PNG") << "@ramp.tif -o @out.png --save-graph @graph.json" << 1 << ".tif";
        QTest::newRow("budget") << "@ramp.tif -f median:radius=20 -o @new/deep/out.tif --memory 1K" << 1 << "--memory";
    }
    void failsWithACauseAndLeavesNothing() {
        QFETCH(QString, arguments);
        QFETCH(int, status);
        QFETCH(QString, cause);
        QCOMPARE(run("run " + arguments), status);
        QVERIFY2(!err_.isEmpty() && err_.contains(cause), qPrintable(err_));
        QCOMPARE(files(), QStringList{"ramp.tif"});
    }

    void listsFiltersAndDevices() {
        QCOMPARE(run("filters --json"), 0);
        QCOMPARE(QJsonDocument::fromJson(out_.toUtf8()).array().size(), std::ssize(toolkit().catalog.filters));
        QCOMPARE(run("filters median"), 0);
        VERIFY_CONTAINS(out_, "shape=square");
        QCOMPARE(run("devices"), 0);
        VERIFY_CONTAINS(out_, "cpu");
    }
};

RETICLE_SUITE(CommandLine)

} // namespace
} // namespace reticle::test

#include "cli_test.moc"
