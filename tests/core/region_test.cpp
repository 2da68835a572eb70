#include "core/graph/graph_json.h"
#include "core/graph/region_grid.h"
#include "core/measure/region_measures.h"
#include "core/source/memory_source.h"
#include "core/view/preview.h"
#include "tests/support/devices.h"
#include "tests/support/images.h"

namespace reticle::test {
namespace {

class RegionTest : public QObject {
    Q_OBJECT

    /// Its values are x + 10 y + 100 z + 1000 c + 10000 t.
    static Plan ramp(const Size& size) {
        const auto value = [](Index x, Index y, Index z, Index c, Index t) {
            return double(x + 10 * y + 100 * z + 1000 * c + 10000 * t);
        };
        const Calibration calibration{.spacing = {0.5, 2, 3}, .unit = "um", .frameSeconds = 0.25};
        return {{},
                toolkit().catalog,
                memorySource(imageOf(size, SampleType::Float64, value), {.calibration = calibration})};
    }

    std::unique_ptr<Device> cpu_ = toolkit().devices.open("cpu");
    Engine engine_{*cpu_, 1 << 28};
    Progress progress_;
    HostReader hostReader_{engine_, progress_};
    Box first_ = Box::whole({});

private Q_SLOTS:
    void summarisesWhatLiesInTheImage_data() { addDeviceRows(); }
    void summarisesWhatLiesInTheImage() {
        QFETCH(QString, device);
        SKIP_WITHOUT(device);
        const auto opened = toolkit().devices.open(device.toStdString());
        Engine engine(*opened, 1 << 28);
        const Plan plan = ramp({1100, 3, 2});
        const Summary found = summaryOf({engine, progress_}, {{plan, 0}}, Region::parse("rectangle 1000 -5 2000 2"),
                                        first_.with(Axis::Z, {1, 2}));
        QCOMPARE(found.count, 200);
        QCOMPARE(found.least, 1100);
        QCOMPARE(found.greatest, 1209);
        QCOMPARE(found.mean(), 1154.5);
        QCOMPARE(found.deviation(), std::sqrt((9999 / 12.0 + 25) * 200 / 199));
        QCOMPARE(areaOf(found.count, plan.steps[0].image.calibration).value, 200);
    }

    void aRegionOutsideHasNoMean() {
        const Plan plan = ramp({5, 5});
        for (const char* shape : {"ellipse 7 7 20 20", "line 9 9 20 20", "rectangle 2 2 2 4", "point -1 0"}) {
            const Summary found = summaryOf(hostReader_, {{plan, 0}}, Region::parse(shape), first_);
            QVERIFY2(found.count + found.notFinite == 0 && std::isnan(found.mean()), shape);
        }
    }

    void leavesOutWhatIsNotFiniteAndKeepsItsDigits() {
        Summary summary;
        summary.add(std::array<double, 3>{NAN, 4e9 + 1, INFINITY});
        summary.add(std::array{4e9 + 2, 4e9 + 3});
        QCOMPARE(summary.notFinite, 2);
        QCOMPARE(summary.least, 4e9 + 1);
        QCOMPARE(summary.deviation(), 1.0);
    }

    void neighboursShareNoPixelAndMissNone() {
        const Region left = Region::parse("polygon 0 0 1 0 8 21 0 21"),
                     right = Region::parse("polygon 1 0 9 0 9 21 8 21");
        for (int y = 0; y < 21; ++y)
            for (int x = 0; x < 9; ++x) QVERIFY(left.holds({x + 0.5, y + 0.5}) != right.holds({x + 0.5, y + 0.5}));
    }

    void aLineIsMeasuredInTheImagesUnit() {
        const Plan plan = ramp({400, 9, 1, 2});
        const Profile slanting = profileAlong(hostReader_, {{plan, 0}}, Region::parse("line 1.5 1.5 4.5 5.5"), first_,
                                              std::array<Index, 1>{1});
        QCOMPARE(slanting.unit, "µm");
        QCOMPARE(slanting.places.size(), 6);
        QCOMPARE(slanting.places.back(), std::hypot(1.5, 8));
        for (size_t step = 0; step < 6; ++step) QCOMPARE(slanting.channels.at(1)[step], 1011 + 8.6 * double(step));

        const std::vector<double> along =
            profileAlong(hostReader_, {{plan, 0}}, Region::parse("line 400.5 8.5 0.5 8.5"), first_,
                         std::array<Index, 1>{0})
                .channels.at(0);
        QVERIFY(std::isnan(along[0]));
        for (int step = 1; step <= 400; ++step) QCOMPARE(along[step], 480 - step);
    }

    void labelsAreNotBlended() {
        const Plan plan({}, toolkit().catalog,
                        memorySource(imageOf({{1, 9}, {1, 9}}, SampleType::UInt32), {.content = Content::Labels}));
        const Profile profile = profileAlong(hostReader_, {{plan, 0}}, Region::parse("line 0.5 0.5 1.5 1.6"), first_,
                                             std::array<Index, 1>{0});
        QCOMPARE(profile.channels.at(0), (std::vector<double>{1, 9, 9}));
    }

    void followsAMeanThroughPlanesAndTime() {
        const Plan plan = ramp({6, 6, 3, 1, 2});
        const auto through = [&](Axis axis) {
            return profileThrough(hostReader_, {{plan, 0}}, Region::parse("ellipse 0 0 5 5"), axis,
                                  {{}, {}, {2, 3}, {0, 1}, {1, 2}}, std::array<Index, 1>{0});
        };
        QCOMPARE(through(Axis::Z).places, (std::vector<double>{0, 3, 6}));
        QCOMPARE(through(Axis::Z).channels[0], (std::vector<double>{10022, 10122, 10222}));
        QCOMPARE(through(Axis::T).places, (std::vector<double>{0, 0.25}));
        QCOMPARE(through(Axis::T).channels[0], (std::vector<double>{222, 10222}));
    }

    void keepsItsPlaceThroughACropAndAResampling() {
        const Catalog& catalog = toolkit().catalog;
        Graph graph{.data = {.regions = {{"a", Region::Shape::Rectangle, {{12, 8}, {20, 12}}}}}};
        append(graph, catalog["crop"], {{"x", "10"}, {"y", "2"}});
        append(graph, catalog["resample"], {{"scale", "0.5"}});
        append(graph, catalog["project"]);
        append(graph, catalog["regions"]);
        graph.branch(catalog["reslice"], "resample");
        const Plan plan(graph, catalog, memorySource(busyImage({30, 20, 4}, SampleType::UInt8)));
        const RegionGrid grid(plan, "regions");
        QCOMPARE(grid.shown(graph.data.regions).at(0).text(), "rectangle 1 3 5 5");
        QVERIFY(grid.stored(grid.shown(graph.data.regions).at(0)) == graph.data.regions[0]);
        const Tile mask = computeAll(engine_, {plan, "regions"});
        QVERIFY(std::ranges::count(samplesOf(mask), 1) == 8 && mask.at(1, 3) == 1 && mask.at(4, 4) == 1);

        const RegionGrid turned(plan, "reslice");
        QVERIFY(turned.shown(graph.data.regions).empty());
        graph.data.regions = {turned.stored(graph.data.regions[0])};
        graph = graphFromJson(toJson(graph, catalog), catalog);
        QVERIFY(turned.shown(graph.data.regions).size() == 1 && grid.shown(graph.data.regions).empty());
    }

    void aNodeFollowsItsRegionAlsoInAPreview() {
        Scene scene{.source = memorySource(busyImage({64, 64}, SampleType::UInt8))};
        scene.graph.data.regions = {{"a", Region::Shape::Rectangle, {{8, 8}, {16, 16}}}};
        append(scene.graph, toolkit().catalog["regions"]);
        const auto areaIn = [&](const Plan& plan) {
            return std::ranges::count(samplesOf(computeAll(engine_, {plan, "regions"})), 1);
        };
        QCOMPARE(areaIn({scene.graph, toolkit().catalog, scene.source}), 64);
        scene.graph.data.regions[0].points[1].x = 24;
        const Plan exact(scene.graph, toolkit().catalog, scene.source);
        QCOMPARE(areaIn(exact), 128);
        QCOMPARE(areaIn(previewOf(scene, toolkit().catalog, {exact, "regions"}, {{32, 32}, {{8, 32}, {0, 32}}})), 16);
    }
};

RETICLE_SUITE(RegionTest)

} // namespace
} // namespace reticle::test

#include "region_test.moc"
