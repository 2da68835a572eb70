#include "core/project/project.h"

#include <QTemporaryDir>

#include "core/base/text.h"
#include "core/graph/graph_json.h"
#include "core/project/load_graph.h"
#include "tests/support/devices.h"

namespace reticle::test {
namespace {

class ProjectTest : public QObject {
    Q_OBJECT

    const Catalog& catalog_ = toolkit().catalog;

    static std::string stored() {
        QFile file(":/stored/version1.reticle");
        return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "";
    }

private Q_SLOTS:
    void version1OpensWholeAndIsSavedWhole() {
        const Project first = projectFromJson(stored(), catalog_, "/lab/day1");
        const std::string saved = toJson(first, catalog_, "/lab/day1");
        QVERIFY(saved.find("/lab") == std::string::npos);
        const auto [scene, figure] = projectFromJson(saved, catalog_, "/moved/day1");

        QCOMPARE(scene.request.name, "/moved/day1/data/control.tif");
        QCOMPARE(scene.request.series, "1");
        QVERIFY(scene.graph.find("file")->values.at("path") == Value("/moved/flat.tif"));
        QCOMPARE(scene.graph.output, "arithmetic");
        QVERIFY(scene.graph.displayOf("arithmetic", catalog_).chosen(0) ==
                (ChannelDisplay{{}, "magma", Interval{0, 2}}));
        QVERIFY(scene.graph.data.regions ==
                (std::vector<Region>{{"Zellkern Ä", Region::Shape::Ellipse, {{1, 2}, {30.5, 40}}}}));
        QVERIFY(std::tie(scene.x, scene.y, scene.z, scene.t, scene.channel) == std::tuple(5, 6, 7, 1, 2));
        QVERIFY(scene.viewport == (Viewport{800, 600, 2.5, {10.5, 20}}) && scene.slab == (Slab{3, "mean"}));
        QVERIFY(scene.orthoCamera == "raycast" && scene.orthoView == (OrthoView{2, {1, 2, 3}}));

        const Comparison& other = scene.comparison.value();
        QVERIFY(other.mode == Comparison::Mode::Flicker && other.node == "input" && !other.sameContrast);
        QCOMPARE(other.request.name, "/moved/day1/data/treated.raw");
        const RawFormat& raw = other.request.raw.value();
        QVERIFY(std::tie(raw.width, raw.height, raw.planes, raw.channels, raw.type, raw.offset) ==
                std::tuple(64, 48, 9, 3, size_t(1), 16));
        QVERIFY(raw.bigEndian && raw.planar && raw.matrix == RawFormat::Matrix::Bt709);

        QVERIFY(std::tie(figure.columns, figure.width, figure.dpi, figure.textPoints) == std::tuple(3, 85.5, 600, 7));
        QVERIFY(figure.contrast == Figure::Contrast::ByRow && !figure.scaleBars && !figure.colourBars &&
                !figure.letters);
        QCOMPARE(figure.panels.at(0).caption, "对照 <b>");
        QCOMPARE(figure.panels.at(0).scene.request.name, "sample:cells");
        QVERIFY(!figure.panels.at(0).scene.graph.nodes.at(0).trusted);
    }

    void namesEachMistake_data() {
        QTest::addColumn<QString>("wrong");
        QTest::addColumn<QString>("complaint");
        QTest::newRow("\"version\": 1") << "\"version\": 3" << "Update Reticle";
        QTest::newRow("\"dpi\": 600") << "\"dpi\": 600.5" << "“dpi” cannot be 600.5";
        QTest::newRow("\"columns\": 3") << "\"columns\": 0" << "“columns” must be from 1";
        QTest::newRow("\"zoom\": 2.5") << "\"zoom\": 0" << "“zoom” must be from";
        QTest::newRow("\"letters\"") << "\"leters\"" << "Did you mean letters?";
        QTest::newRow("flicker") << "blink" << "“mode” cannot be";
        QTest::newRow(R"("node": "input")") << R"("node": "gone")" << "“node” cannot be";
        QTest::newRow("30.5 40") << "30,5 40" << "is no shape";
        QTest::newRow("Zellkern") << "a;b" << "no semicolon";
        QTest::newRow("kernel") << "kernal" << "Panel 1: Node 1";
    }
    void namesEachMistake() {
        QFETCH(QString, wrong);
        QFETCH(QString, complaint);
        const std::string text = replaced(stored(), QTest::currentDataTag(), wrong.toStdString());
        VERIFY_CONTAINS(failureOf<UsageError>([&] { projectFromJson(text, catalog_, "/"); }), complaint);
    }

    void pathsHoldThroughALinkedFolder() {
        const QTemporaryDir temporary;
        const std::filesystem::path root = std::filesystem::canonical(temporary.path().toStdString());
        create_directories(root / "deep/real");
        create_directory_symlink(root / "deep/real", root / "link");
        Project project{{.request = {root / "cells.tif"}}};
        project.scene.graph.output = project.scene.graph.branch(catalog_["sobel"], sourceName);
        saveProject(project, catalog_, root / "link/a.reticle");
        for (const char* way : {"link/a.reticle", "deep/real/a.reticle"})
            QCOMPARE(loadProject(root / way, catalog_).scene.request.name, project.scene.request.name);
        QVERIFY(loadGraph(root / "link/a.reticle", catalog_, toolkit().formats) == project.scene.graph);
    }
};

RETICLE_SUITE(ProjectTest)

} // namespace
} // namespace reticle::test

#include "project_test.moc"
