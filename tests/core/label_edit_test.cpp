#include <random>

#include "core/edit/edit_sources.h"
#include "core/engine/tables.h"
#include "core/graph/graph_json.h"
#include "core/project/methods.h"
#include "core/project/project.h"
#include "core/source/memory_source.h"
#include "tests/support/devices.h"
#include "tests/support/images.h"
#include "tests/support/suite.h"

namespace reticle::test {
namespace {

using enum LabelTool;

Index countOf(const LabelMap& labels, std::uint32_t label, Range planes = {0, 1000}) {
    Index count = 0;
    labels.forEachRun({{0, 5000}, {0, 5000}, planes},
                      [&](const VoxelRun& run) { count += run.label == label ? run.x.size() : 0; });
    return count;
}

/// Two balls of radius 12 that overlap, with their neck at x = 30.
bool isInPair(Index x, Index y, Index z) {
    return std::hypot(std::abs(double(x) - 29.5) - 10, double(y - 20), double(z)) <= 12;
}

class LabelEditing : public QObject {
    Q_OBJECT

    /// Makes `edit_labels` hold the image's values as labels, or with `content` as a mask or nothing.
    void open(const Tile& pixels, Content content, const Calibration& calibration = {}) {
        source_ = memorySource(pixels, {.content = content, .calibration = calibration});
        source_.id = {"/image"};
        graph_ = {};
        append(graph_, catalog_["edit_labels"]);
        const Plan plan(graph_, catalog_, source_);
        subject_ = subjectFor(reader_, catalog_, plan, "edit_labels", sourceName, 0);
        subject_.labels = frozenLabels(reader_, {plan, "edit_labels"});
    }

    void openPair(Index planes, Content content) {
        open(imageOf({60, 40, planes}, SampleType::UInt8,
                     [=](Index x, Index y, Index z, auto...) { return isInPair(x, y, z - planes / 2); }),
             content);
    }

    void apply(const LabelEdit& edit) { subject_.labels = edited(subject_, edit, progress_); }
    Index count(std::uint32_t label, Range planes = {0, 1000}) const { return countOf(subject_.labels, label, planes); }

    void store() {
        Painting painting = emptyPainting(subject_.image);
        painting.labels = StoredLabels(subject_.labels);
        painting.origin = originOfLabels(graph_, graph_["edit_labels"], source_, catalog_);
        graph_.data.paintings[source_.id].insert_or_assign("edit_labels", painting);
    }

    static EditPlane planeAt(double z) { return EditPlane({.first = {0, 0, z}}); }

    const Catalog& catalog_ = toolkit().catalog;
    std::unique_ptr<Device> cpu_ = toolkit().devices.open("cpu");
    Engine engine_{*cpu_, 1 << 28};
    Progress progress_;
    HostReader reader_{engine_, progress_};
    Source source_;
    Graph graph_;
    EditSubject subject_;

private Q_SLOTS:
    void aMapHoldsWhatAnArrayDoes() {
        const Tile dense = imageOf({200, 150, 3, 1, 2}, SampleType::UInt32, [](auto...) { return 0; });
        std::mt19937 random;
        LabelMap map;
        for (int step = 0; step < 2000; ++step) {
            const Index x = random() % 200, t = random() % 2;
            const VoxelRun run{{x, x + Index(random() % (201 - x))},
                               Index(random() % 150),
                               Index(random() % 3),
                               std::uint32_t(random() % 4)};
            const LabelMap before = map;
            const Key key = before.key();
            map = map.painted(t, {&run, 1});
            QVERIFY(before.key() == key);
            std::fill_n(dense.row<std::uint32_t>(run.y, run.z, 0, t) + x, run.x.size(), run.label);
        }
        const Tile drawn = hostTile({{7, 190}, {60, 140}, {1, 3}, {0, 1}, {0, 2}}, SampleType::UInt32);
        LabelMap::decoded(map.encoded())->draw(drawn);
        QVERIFY(sameBits(drawn, dense.crop(drawn.box)));
        QVERIFY(LabelMap().with(dense).key() == map.key());
        QCOMPARE(map.highestLabel(), 3);
        QVERIFY(!LabelMap::decoded(map.encoded().substr(0, 21)));
    }

    void aBrushIsRoundInTheWorld() {
        open(busyImage({60, 60, 30}, SampleType::UInt8), Content::Intensity, {.spacing = {0.5, 0.5, 1}});
        apply({Brush, {1, 21}, 0, planeAt(15), {{30.5, 30.5}}});
        QCOMPARE(count(1), 349);
        apply({Brush, {2, 41, true}, 0, planeAt(15), {{30.5, 30.5}}});
        QVERIFY(std::abs(double(count(2)) / (2 * std::numbers::pi / 3 * std::pow(20.5, 3)) - 1) < 0.01);
        QCOMPARE(count(2, {26, 30}) + count(1), 0);
        apply({Brush, {3, 1, false, true}, 0, planeAt(15), {{-5.5, 30.5}, {80.5, 30.5}}});
        QCOMPARE(count(3), 60 - 41);
        apply({Eraser, {3, 99, false, true}, 0, planeAt(15), {{30.5, 30.5}}});
        QVERIFY(count(3) == 0 && count(2, {15, 16}) > 1000);
    }

    void anObliqueOutlineHoldsAFill() {
        open(busyImage({60, 60, 60}, SampleType::UInt8), Content::Intensity);
        const EditPlane plane({{{{0.8, 0, 0.6}, {0, 1, 0}, {-0.6, 0, 0.8}}}, {3, 0, 4}});
        apply({Brush, {1, 3}, 0, plane, {{10, 10}, {40, 10}, {40, 40}, {10, 40}, {10, 10}}});
        apply({Fill, {2}, 0, plane, {}, {plane.voxelAt({25, 25})}});
        QVERIFY(std::abs(double(count(2)) / (27 * 27 * 1.4) - 1) < 0.1);
        for (int y = 13; y < 38; ++y)
            for (int x = 13; x < 38; ++x) {
                const auto [i, j, k] = plane.voxelAt({x + 0.5, y + 0.5});
                QCOMPARE(subject_.labels.at(i, j, k, 0), 2);
            }
    }

    void growsAndPaintsWithinValues() {
        openPair(31, Content::Intensity);
        Index inPlane = 0, all = 0;
        forEachRow(subject_.image.box(), [&](Index y, Index z, auto...) {
            for (Index x = 0; x < 60; ++x) (z == 15 ? inPlane : all) += isInPair(x, y, z - 15);
        });
        apply({Brush, {.label = 1, .diameter = 200, .range = Interval{1, 1}}, 0, planeAt(15), {{5, 5}}});
        QCOMPARE(count(1), inPlane);
        apply({Grow, {.label = 1, .in3d = true, .tolerance = 0.5}, 0, planeAt(15), {}, {{20, 20, 15}}});
        QCOMPARE(count(1), inPlane + all);
        VERIFY_CONTAINS(failureOf([&] { apply({Grow, {2}, 0, planeAt(15), {}, {{20, 20, 15}}}); }), "Nothing can grow");
    }

    void partsAndJoins_data() {
        QTest::addColumn<int>("planes");
        QTest::newRow("plane") << 1;
        QTest::newRow("volume") << 31;
    }
    void partsAndJoins() {
        QFETCH(int, planes);
        const Index z = planes / 2;
        const std::array<LabelEdit, 2> ways{{{Split, {}, 0, planeAt(z), {}, {{10, 20, z}, {33, 22, z}}},
                                             {Cut, {}, 0, planeAt(z), {{30, 16}, {30, 24}}}}};
        for (const LabelEdit& way : ways) {
            openPair(planes, Content::Labels);
            const Index whole = count(1);
            apply(way);
            QCOMPARE(count(1) + count(2), whole);
            QVERIFY(std::abs(count(1) - count(2)) < whole / 25);
            apply({Join, {}, 0, planeAt(z), {}, {{40, 20, z}, {20, 20, z}}});
            QCOMPARE(std::max(count(1), count(2)), whole);

            openPair(planes, Content::Mask);
            apply(way);
            apply({KeepOne, {}, 0, planeAt(z), {}, {{20, 20, z}}});
            QVERIFY(std::abs(2 * count(1) - whole) < whole / 10);
            apply({Delete, {}, 0, planeAt(z), {}, {{20, 20, z}}});
            QVERIFY(subject_.labels.key() == Key{});
        }
    }

    void interpolatesACone_data() {
        QTest::addColumn<bool>("sideways");
        QTest::newRow("across z") << false;
        QTest::newRow("across x") << true;
    }
    void interpolatesACone() {
        QFETCH(bool, sideways);
        open(busyImage({90, 90, 90}, SampleType::UInt8), Content::Intensity);
        const Orientation axes = sideways ? Orientation{{{0, 1, 0}, {0, 0, 1}, {1, 0, 0}}} : unitAxes;
        // Its axis slants, so that the first and the last disc hardly overlap.
        apply({Brush, {4, 21}, 0, EditPlane({axes, 10 * axes[2]}), {{25.5, 40.5}}});
        apply({Brush, {4, 41}, 0, EditPlane({axes, 50 * axes[2]}), {{55.5, 40.5}}});
        apply({Interpolate, {4}});
        double expected = 0;
        for (int step = 0; step <= 40; ++step) expected += std::numbers::pi * std::pow(10.5 + step / 4.0, 2);
        QVERIFY2(std::abs(double(count(4)) / expected - 1) < 0.03,
                 qPrintable(QString::number(double(count(4)) / expected)));
        VERIFY_CONTAINS(failureOf([&] { apply({Interpolate, {4}}); }), "two or more planes");
        VERIFY_CONTAINS(failureOf([&] { apply({Interpolate, {5}}); }), "two or more planes");
    }

    void scissorsCutThroughTheDepth() {
        openPair(31, Content::Labels);
        const Index whole = count(1);
        LabelEdit edit{.tool = Scissors, .path = {{0, 0}, {30, 0}, {30, 40}, {0, 40}}, .project = [](const Triple& at) {
                           return std::optional(Point{at[0], at[1]});
                       }};
        apply(edit);
        QCOMPARE(2 * count(1), whole);
        edit.cutsOutside = true;
        apply(edit);
        QCOMPARE(count(1), 0);
    }

    void theTableAfterStrokesIsThatOfTheSameLabelsInAFile_data() { addDeviceRows(); }
    void theTableAfterStrokesIsThatOfTheSameLabelsInAFile() {
        QFETCH(QString, device);
        SKIP_WITHOUT(device);
        const auto opened = toolkit().devices.open(device.toStdString());
        Engine engine(*opened, 1 << 28);
        open(busyImage({1100, 600, 9}, SampleType::UInt16), Content::Intensity, {.spacing = {0.5, 0.5, 2}});
        append(graph_, catalog_["measure"]);
        // This one cannot know that its labels are painted.
        graph_.branch(catalog_["measure"], graph_.branch(catalog_["crop"], "edit_labels"));
        std::mt19937 random;
        for (int step = 0; step < 6; ++step) {
            const auto anywhere = [&] { return Point{double(random() % 1200), double(random() % 700)}; };
            apply({Brush,
                   {std::uint32_t(1 + step % 4), 30, true},
                   0,
                   planeAt(double(random() % 9)),
                   {anywhere(), anywhere()}});
            store();
            const Plan plan(graph_, catalog_, source_);
            const auto table = tableOf(engine, {plan, "measure"}, 0, progress_),
                       plain = tableOf(engine, {plan, "measure2"}, 0, progress_);
            QCOMPARE(table->rows(), plain->rows());
            for (const Table::Column& column : plain->columns)
                for (size_t row = 0; row < plain->rows() && !column.words; ++row)
                    QVERIFY2(std::abs((*table)[column.name].values[row] - column.values[row]) <=
                                 1e-10 * std::abs(column.values[row]),
                             column.name.c_str());
        }
    }

    void editsOutlastAChangeBeforeThemAndSaySo() {
        openPair(1, Content::Labels);
        apply({Split, {}, 0, {}, {}, {{20, 20, 0}, {40, 20, 0}}});
        store();
        const Tile before = computeAll(engine_, {Plan(graph_, catalog_, source_), "edit_labels"});
        QVERIFY(!engine_.warning({Plan(graph_, catalog_, source_), "edit_labels"}));

        graph_[graph_.insert(catalog_["crop"], sourceName)].values["x"] = Length{25};
        const Plan plan(graph_, catalog_, source_);
        QVERIFY(sameBits(computeAll(engine_, {plan, "edit_labels"}), before));
        QVERIFY(plan["edit_labels"].image.calibration.origin == Triple{});
        VERIFY_CONTAINS(engine_.warning({plan, "edit_labels"})->english().c_str(), "edited by hand");
        VERIFY_CONTAINS(methodsOf(graph_, catalog_, {}).c_str(), "labels of 1 image were edited by hand");

        Source other = source_;
        other.id = {"/other"};
        QCOMPARE(Plan(graph_, catalog_, other)["edit_labels"].image.size.x, 35);
        Source replaced = memorySource(busyImage({70, 40}, SampleType::UInt8));
        replaced.id = source_.id;
        VERIFY_CONTAINS(Plan(graph_, catalog_, replaced)["edit_labels"].error->english().c_str(), "60 × 40");
    }

    void aProjectMovesWithItsLabels() {
        openPair(3, Content::Labels);
        store();
        graph_.data.paintings[source_.id].at("edit_labels").legend = Legend({{1, {"=left", "", Rgb{1, 2, 3}}}});
        const QTemporaryDir folder;
        const std::filesystem::path root = folder.path().toStdString();
        saveProject({{.graph = graph_}}, catalog_, root / "a/work.reticle");
        rename(root / "a", root / "b");
        const auto load = [&] { return loadProject(root / "b/work.reticle", catalog_).scene.graph.data; };
        QVERIFY(load().paintings == graph_.data.paintings);
        QCOMPARE(countOf(load().storedLabels().at(0)->get(), 1), count(1));

        const std::filesystem::path file = load().storedLabels().at(0)->file;
        resize_file(file, file_size(file) - 1);
        VERIFY_CONTAINS(failureOf([&] { load().storedLabels().at(0)->get(); }), "is damaged");
        remove(file);
        VERIFY_CONTAINS(failureOf([&] { load().storedLabels().at(0)->get(); }), "are missing");
    }
};

RETICLE_SUITE(LabelEditing)

} // namespace
} // namespace reticle::test

#include "label_edit_test.moc"
