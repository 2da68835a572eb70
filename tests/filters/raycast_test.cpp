#include "core/engine/verify.h"
#include "core/operation/camera_operation.h"
#include "filters/catalog.h"
#include "tests/filters/on_each_device.h"

namespace reticle::test {
namespace {

class RayCasting : public OnEachDevice {
    Q_OBJECT

    /// Of 16³ voxels: pixel 32 looks at the centre, and a voxel is 2.3 pixels wide.
    const Settings front_{
        {"projection", "orthographic"}, {"width", "64"}, {"height", "64"}, {"low", "0"}, {"high", "200"}};
    const Settings unlit_{{"ambient", "1"}, {"diffuse", "0"}, {"specular", "0"}};

    static Tile cube(const Formula& value, Index channels = 1) {
        return imageOf({16, 16, 16, channels}, SampleType::UInt8, value);
    }

    static Triple colourAt(const Tile& picture, Index x, Index y) {
        return {picture.at(x, y, 0, 0), picture.at(x, y, 0, 1), picture.at(x, y, 0, 2)};
    }

    static const CameraOperation& cameraOf(const Plan& plan) {
        return dynamic_cast<const CameraOperation&>(*plan["raycast"].operation);
    }

private Q_SLOTS:

    void raycastLooksAlongZWithXToTheRight() {
        const Tile corner = imageOf({16, 16, 16}, SampleType::UInt8,
                                    [](Index x, Index y, Index, Index, Index) { return x >= 8 && y < 8 ? 100 : 0; });
        const Tile picture = apply("raycast",
                                   {{"mode", "mip"},
                                    {"projection", "orthographic"},
                                    {"width", "64"},
                                    {"height", "64"},
                                    {"low", "0"},
                                    {"high", "200"}},
                                   corner);
        QVERIFY(near(picture.at(41, 22), 0.5));
        QCOMPARE(picture.at(22, 22) + picture.at(41, 41), 0);
    }

    void raycastTakesTheWidestAndNarrowestRanges() {
        const Tile extremes = imageOf({8, 8, 8}, SampleType::Float32, [](Index x, Index y, Index, Index, Index) {
            return x < 4 ? 0 : y % 2 == 0 ? 3e38 : -3e38;
        });
        for (const char* mode : {"composite", "mip"}) {
            const Samples picture = samplesOf(
                apply("raycast", {{"mode", mode}, {"width", "16"}, {"height", "16"}, {"low", "0"}, {"high", "1e-37"}},
                      extremes));
            QVERIFY(std::ranges::all_of(picture, [](double value) { return value >= 0 && value <= 1; }));
        }
    }

    void raycastAbsorbsByThickness() {
        const Tile slab = imageOf({16, 16, 10}, SampleType::UInt8, [](auto...) { return 100; });
        const Tile picture = apply("raycast",
                                   {{"projection", "orthographic"},
                                    {"width", "9"},
                                    {"height", "9"},
                                    {"opacity", "0 0.1"},
                                    {"colour", "0 1 1 1"},
                                    {"ambient", "1"},
                                    {"diffuse", "0"},
                                    {"specular", "0"}},
                                   slab);
        QVERIFY(near(picture.at(4, 4), 1 - std::pow(0.9, 10)));
    }

    void skippingGivesThePictureOfPlainMarching() {
        // Specks, a shell and labels, with much empty space between them.
        const Tile sparse = imageOf({70, 61, 45, 3}, SampleType::UInt16, [](Index x, Index y, Index z, Index c, Index) {
            const double radius = std::hypot(double(x - 45), double(y - 35), 1.5 * double(z - 20));
            if (c == 2) return x > 8 && x < 14 && y > 40 && z < 30 ? 1 + std::floor(double(z) / 10) : 0;
            if (c == 1) return 20 + 900 * std::exp(-std::pow(radius - 12, 2) / 3);
            return x % 23 == 3 && y % 19 == 7 && z % 17 == 8 ? 1000.0 : 20;
        });
        const ImageInfo image{.calibration = {.spacing = {1, 1, 1.5}}};
        const auto plain = openReference();
        Engine reference(*plain, 1 << 28);
        const Settings base{{"width", "120"},     {"height", "90"}, {"azimuth", "33"},
                            {"elevation", "-21"}, {"zoom", "1.4"},  {"low", "0"},
                            {"high", "1000"},     {"iso", "300"},   {"iso2", "300"}};
        for (const char* mode : {"composite", "mip", "minip", "average", "iso"})
            for (const Settings& more : {Settings{{"label_channel", "2"}},
                                         {{"channel", "0"}, {"step", "0.3"}},
                                         {{"channel", "1"}, {"step", "1.7"}, {"clip_plane", "true"}}}) {
                const Settings settings = base + more + Settings{{"mode", mode}};
                const Tile picture = apply("raycast", settings, sparse, image);
                Difference difference;
                difference.add(picture, computeAll(reference, {planOf("raycast", settings, sparse, image), "raycast"}));
                QVERIFY(std::ranges::max(samplesOf(picture)) > 0.015);
                // A GPU's 8-bit weights move single pixels, but a lost speck would weigh more.
                VERIFY_NEAR(device_->traits().usesHostMemory ? difference.largest() : difference.rootMeanSquare(), 0,
                            0.004);
            }
    }

    void projectionsTakeTheGreatestLeastAndMean() {
        const Tile slots = cube([](Index, Index, Index z, Index, Index) { return z < 4 ? 40 : z < 12 ? 160 : 80; });
        for (const auto& [mode, value] : {std::pair{"mip", 160}, {"minip", 40}, {"average", 110}})
            VERIFY_NEAR(apply("raycast", front_ + Settings{{"mode", mode}}, slots).at(32, 32), value / 200.0, 1e-3);
    }

    void anIsosurfaceLiesAtItsLevel() {
        const Tile cone = imageOf({41, 41, 41}, SampleType::Float32, [](Index x, Index y, Index z, Index, Index) {
            return 100 - std::hypot(double(x - 20), double(y - 20), double(z - 20));
        });
        const Samples picture = samplesOf(
            apply("raycast", front_ + Settings{{"mode", "iso"}, {"iso", "85"}, {"width", "200"}, {"height", "200"}},
                  cone)
                .crop(Axis::C, {0, 1}));
        const double radius = 15 * 200 / (41 * std::sqrt(3));
        VERIFY_NEAR(
            double(std::ranges::count_if(picture, [](double value) { return value > 0; })) / (M_PI * radius * radius),
            1, 0.015);
    }

    void channelsHideEachOtherAlongOneRay() {
        const Tile two = cube([](Index, Index, Index z, Index c, Index) { return (z < 8) == (c == 0) ? 200 : 0; }, 2);
        const Settings both =
            front_ + unlit_ +
            Settings{
                {"opacity", "0 0; 1 0.9"}, {"opacity2", "0 0; 1 0.9"}, {"colour", "0 1 0 0"}, {"colour2", "0 0 0 1"}};
        VERIFY_NEAR(norm(colourAt(apply("raycast", both, two), 32, 32) - Triple{1, 0, 0}), 0, 0.01);
        for (const Settings& other : {Settings{{"azimuth", "180"}}, {{"show", "false"}}})
            VERIFY_NEAR(norm(colourAt(apply("raycast", both + other, two), 32, 32) - Triple{0, 0, 1}), 0, 0.01);
        VERIFY_NEAR(norm(colourAt(apply("raycast", both + Settings{{"mode", "mip"}}, two), 32, 32) - Triple{1, 0, 1}),
                    0, 0.01);
        VERIFY_CONTAINS(failureOf<UsageError>([&] { apply("raycast", {{"channel2", "2"}}, two); }), "channel2 is 2");
    }

    void labelsLieOverTheVolumeInColoursOfTheirOwn() {
        const Tile labelled =
            cube([](Index x, Index y, Index, Index c, Index) { return c == 0  ? 100
                                                                      : y < 8 ? 0
                                                                      : x < 8 ? 1
                                                                              : 2; }, 2);
        const Tile picture = apply("raycast", front_ + Settings{{"mode", "mip"}, {"label_channel", "1"}}, labelled);
        VERIFY_NEAR(norm(colourAt(picture, 32, 22) - Triple{0.5, 0.5, 0.5}), 0, 1e-3);
        QVERIFY(norm(colourAt(picture, 22, 41) - colourAt(picture, 41, 41)) > 0.3);
        QVERIFY(norm(colourAt(picture, 22, 41) - colourAt(picture, 32, 22)) > 0.2);
    }

    void labelsMayComeFromAnotherNode() {
        Graph graph;
        append(graph, toolkit().catalog["crop"]);
        graph.output = sourceName;
        append(graph, toolkit().catalog["raycast"], front_ + Settings{{"mode", "iso"}, {"iso", "200"}});
        graph.connect("crop", "raycast", 1);
        const Source source =
            memorySource(cube([](Index x, Index y, Index z, Index, Index) { return x == 12 && y == 3 && z == 5; }));
        Engine engine(*device_, 1 << 28);
        const auto picture = [&] { return computeAll(engine, {Plan(graph, toolkit().catalog, source), "raycast"}); };
        const Tile whole = picture();
        QVERIFY(std::ranges::max(samplesOf(whole)) > 0.2);
        // They stay at their place on another grid.
        graph["crop"].values["x"] = Length{5};
        QVERIFY(sameBits(picture(), whole));
    }

    void theBoxAndThePlaneCutWhereTheySay() {
        const Tile ramp = cube([](Index, Index, Index z, Index, Index) { return 200 - 10 * z; });
        const Settings mip = front_ + Settings{{"mode", "mip"}};
        const Tile boxed =
            apply("raycast", mip + Settings{{"clip_box", "true"}, {"clip_z_from", "0.25"}, {"clip_x_to", "0.5"}}, ramp);
        VERIFY_NEAR(boxed.at(30, 32), 165 / 200.0, 1e-3);
        QCOMPARE(boxed.at(33, 32), 0);
        VERIFY_NEAR(apply("raycast", mip + Settings{{"clip_plane", "true"}}, ramp).at(32, 32), 125 / 200.0, 1e-3);
        const Tile fromTheRight =
            apply("raycast", mip + Settings{{"clip_plane", "true"}, {"clip_azimuth", "90"}}, ramp);
        QVERIFY(fromTheRight.at(30, 32) > 0.99 && fromTheRight.at(33, 32) == 0);
    }

    void anImageWithYUpwardsIsNotUpsideDown() {
        const Tile firstRows = cube([](Index, Index y, Index, Index, Index) { return y < 8 ? 100 : 0; });
        const Tile picture = apply("raycast", front_ + Settings{{"mode", "mip"}}, firstRows,
                                   {.calibration = {.turn = {.flipsY = true}}});
        QVERIFY(picture.at(32, 41) > 0.4 && picture.at(32, 22) == 0);
    }

    void theScaleBarHasItsTrueLength() {
        const Tile picture =
            apply("raycast",
                  {{"projection", "orthographic"},
                   {"scale_bar", "true"},
                   {"opacity", "0 0"},
                   {"width", "520"},
                   {"height", "520"}},
                  cube([](auto...) { return 0; }), {.calibration = {.spacing = {2, 2, 2}, .unit = "um"}});
        const Samples row = samplesOf(picture.crop({{0, 520}, {500, 501}}));
        // 10 µm, in a picture whose height is the cube's diagonal.
        VERIFY_NEAR(double(std::ranges::count_if(row, [](double value) { return value > 0.3; })),
                    520 * 10 / (32 * std::sqrt(3)), 2.5);
    }

    void pickingFindsWhatIsProjected() {
        const Tile speck = imageOf({40, 30, 20}, SampleType::UInt8, [](Index x, Index y, Index z, Index, Index) {
            return std::abs(x - 31) < 2 && std::abs(y - 6) < 2 && std::abs(z - 13) < 2 ? 200 : 0;
        });
        Engine engine(*device_, 1 << 28);
        Progress progress;
        for (const char* mode : {"composite", "mip", "iso", "pathtrace"}) {
            const Plan plan =
                planOf("raycast", {{"mode", mode}, {"azimuth", "50"}, {"elevation", "20"}, {"pan_x", "0.1"}}, speck,
                       {.calibration = {.spacing = {1, 1, 2}}});
            const Triple centre{31.5, 6.5, 13.5};
            std::optional<Triple> found, beside;
            engine.ask({plan, "raycast"}, progress, [&](Context& context) {
                found = cameraOf(plan).pick(context, cameraOf(plan).project(centre).value(), 0);
                beside = cameraOf(plan).pick(context, {512, 512}, 0);
            });
            QVERIFY(norm(found.value() - centre) < 2.3 && !beside);
        }
    }

    void aVolumeThatDoesNotFitIsDrawnReducedAndSaysSo() {
        const Tile ball = imageOf({101, 90, 80}, SampleType::UInt16, [](Index x, Index y, Index z, Index, Index) {
            return 1000 * std::clamp(4 - std::hypot(double(x - 60), double(y - 40), double(z - 40)) / 8, 0.0, 1.0);
        });
        const Settings settings{
            {"width", "64"}, {"height", "64"}, {"low", "0"}, {"high", "1000"}, {"opacity", "0 0; 1 0.02"}};
        const Plan plan = planOf("raycast", settings + unlit_, ball);
        Engine tight(*device_, 600'000), roomy(*device_, 1 << 28);
        VERIFY_CONTAINS(QString::fromStdString(tight.warning({plan, "raycast"}).value().english()),
                        "reduced to 51 × 45 × 40");
        QVERIFY(!roomy.warning({plan, "raycast"}));
        Difference difference;
        difference.add(computeAll(tight, {plan, "raycast"}), computeAll(roomy, {plan, "raycast"}));
        VERIFY_NEAR(difference.rootMeanSquare(), 0, 0.01);
    }

    void aSeriesKeepsTheRangeOfItsFirstTimePoint() {
        const Tile fading = imageOf({16, 16, 16, 1, 2}, SampleType::UInt8,
                                    [](Index x, Index, Index, Index, Index t) { return x < 8 ? 0 : 200 - 100 * t; });
        const Tile picture = apply("raycast", {{"mode", "mip"}, {"width", "64"}, {"height", "64"}}, fading);
        VERIFY_NEAR(picture.at(41, 32, 0, 0, 1) / picture.at(41, 32, 0, 0, 0), 0.5, 1e-3);
    }
};

RETICLE_SUITE(RayCasting)

} // namespace
} // namespace reticle::test

#include "raycast_test.moc"
