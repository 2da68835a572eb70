#include "core/image/geometry.h"

#include "tests/filters/on_each_device.h"

namespace reticle::test {
namespace {

/// `project`, `crop`, `resample` and `reslice`.
class Geometry : public OnEachDevice {
    Q_OBJECT

    /// Its digits are t, z, y and x.
    static Tile numbered(const Size& size) {
        return imageOf(size, SampleType::UInt16,
                       [](Index x, Index y, Index z, Index, Index t) { return 1000 * t + 100 * z + 10 * y + x; });
    }

    static Triple placeOf(const Calibration& calibration, Index x, Index y, Index z) {
        const Orientation axes = calibration.directions;
        const Triple spacing = calibration.proportions();
        return calibration.origin + double(x) * spacing[0] * axes[0] + double(y) * spacing[1] * axes[1] +
               double(z) * spacing[2] * axes[2];
    }

private Q_SLOTS:
    void projectsAlongEachAxis() {
        const Tile pixels = numbered({2, 3, 4, 1, 2});
        const auto first = [&](const Settings& settings) {
            return samplesOf(apply("project", settings, pixels).crop(Axis::T, {0, 1}));
        };
        QCOMPARE(first({}), (Samples{300, 301, 310, 311, 320, 321}));
        QCOMPARE(first({{"axis", "y"}, {"method", "min"}, {"first", "1"}}),
                 (Samples{10, 11, 110, 111, 210, 211, 310, 311}));
        QCOMPARE(apply("project", {{"axis", "x"}, {"method", "mean"}}, pixels).at(2, 3, 0, 0, 1), 1320.5);
        QCOMPARE(apply("project", {{"axis", "t"}, {"method", "sum"}}, pixels).at(1, 2, 3), 1642);
        VERIFY_CONTAINS(failureOf<UsageError>([&] { first({{"last", "4"}}); }), "within 0 to 3");
    }

    void aProjectionKeepsNanAndLargeIntegers() {
        QVERIFY(std::isnan(apply("project", {{"axis", "x"}}, imageOf({{1, NAN, 2}})).at(0, 0)));
        QCOMPARE(apply("project", {{"axis", "x"}}, imageOf({{4e9, 4e9 + 1}}, SampleType::UInt32)).at(0, 0), 4e9 + 1);
        QCOMPARE(apply("project", {{"axis", "x"}, {"method", "sum"}}, imageOf({{1e8, 1, 1, -1e8}})).at(0, 0), 2);
    }

    void aSumIsTheSameInAnyBudget() {
        const Tile pixels = busyImage({60, 50, 90}, SampleType::Float32);
        for (const char* axis : {"x", "y", "z"}) {
            const Settings settings{{"axis", axis}, {"method", "sum"}};
            Engine tight(*device_, 200'000);
            QVERIFY(sameBits(computeAll(tight, {planOf("project", settings, pixels), "project"}),
                             apply("project", settings, pixels)));
        }
    }

    void cropsInPixelsOrLengths() {
        const ImageInfo image{.calibration = {.spacing = {0.5, 0.5, 2}, .unit = "um"}};
        const Tile pixels = numbered({6, 5, 4, 1, 3});
        const Settings settings{{"x", "2um"}, {"y", "1"}, {"height", "1"}, {"z", "3"}, {"depth", "50"}, {"t", "2"}};
        QCOMPARE(samplesOf(apply("crop", settings, pixels, image)), (Samples{2314, 2315}));
        QCOMPARE(planOf("crop", settings, pixels, image)["crop"].image.calibration.origin, (Triple{2, 0.5, 6}));
        VERIFY_CONTAINS(failureOf<UsageError>([&] { apply("crop", {{"x", "6"}}, pixels); }), "Nothing is left along x");
    }

    void resamplesByAreaAndByLines() {
        const Tile row = imageOf({{0, 4, 8, 20, 2, 2}});
        QCOMPARE(samplesOf(apply("resample", {{"scale", "0.5"}}, row)), (Samples{2, 14, 2}));
        QCOMPARE(samplesOf(apply("resample", {{"spacing", "1.5"}}, imageOf({{0, 3, 9}}))), (Samples{1, 7}));
        QCOMPARE(samplesOf(apply("resample", {{"scale", "2"}}, imageOf({{0, 4}})).crop(Axis::Y, {0, 1})),
                 (Samples{0, 1, 3, 4}));
        const Tile parabola = imageOf({{0, 1, 4, 9, 16}});
        QCOMPARE(apply("resample", {{"scale", "2"}, {"interpolation", "cubic"}}, parabola).at(4, 0), 1.75 * 1.75);
    }

    void aVoxelThatReachesPastTheImageIsTheMeanOfWhatIsThere() {
        const Tile row = imageOf({{0, 0, 0, 0, 0, 0, 0, 0, 0, 100}});
        QCOMPARE(samplesOf(apply("resample", {{"scale", "0.01"}}, row)), Samples{10});
        QCOMPARE(samplesOf(apply("resample", {{"scale", "0.25"}}, row)), (Samples{0, 0, 50}));
    }

    void turnsByHalvesAndKeepsTheSkysParity() {
        QCOMPARE(samplesOf(apply("reslice", {{"plane", "xy"}, {"spin", "180"}}, imageOf({{1, 2, 3}, {4, 5, 6}}))),
                 (Samples{6, 5, 4, 3, 2, 1}));
        QVERIFY(planOf("reslice", {{"plane", "xy"}, {"spin", "100"}}, numbered({4, 4}),
                       {.calibration = {.turn = {.flipsY = true}}})["reslice"]
                    .image.calibration.turn.flipsY);
    }

    void neverBlendsLabelsOrSpreadsNan() {
        const Tile labels = imageOf({{1, 9}}, SampleType::UInt32);
        QCOMPARE(
            samplesOf(apply("resample", {{"scale", "2"}}, labels, {.content = Content::Labels}).crop(Axis::Y, {0, 1})),
            (Samples{1, 1, 9, 9}));
        QCOMPARE(apply("resample", {{"scale", "0.5"}}, imageOf({{2, 4, NAN, 1}})).at(0, 0), 3);
        QCOMPARE(apply("resample", {{"interpolation", "cubic"}}, imageOf({{2, NAN}})).at(0, 0), 2);
    }

    void makesCubicVoxels() {
        const ImageInfo image{.calibration = {.spacing = {0.5, 0.5, 2}, .unit = "um"}};
        const ImageInfo cubic =
            planOf("resample", {{"isotropic", "true"}}, numbered({6, 5, 4}), image)["resample"].image;
        QCOMPARE(cubic.size, (Size{6, 5, 16}));
        QCOMPARE(cubic.calibration.proportions(), (Triple{0.5, 0.5, 0.5}));
        VERIFY_CONTAINS(failureOf<UsageError>([&] { apply("resample", {{"isotropic", "true"}}, numbered({6, 5, 4})); }),
                        "needs the spacing");
    }

    void reslicesWithoutChangingAValue() {
        const ImageInfo image{.calibration = {.spacing = {1, 2, 3}}};
        const Tile pixels = numbered({6, 5, 4});
        QCOMPARE(apply("reslice", {}, pixels, image).at(5, 3, 4), 345);
        QCOMPARE(apply("reslice", {{"plane", "yz"}}, pixels, image).at(4, 3, 5), 345);
        QCOMPARE(planOf("reslice", {{"plane", "yz"}}, pixels, image)["reslice"].image.calibration.proportions(),
                 (Triple{2, 3, 1}));
        QCOMPARE(apply("reslice", {{"plane", "xy"}, {"spin", "90"}}, pixels, image).at(4, 0, 3), 345);
    }

    /// The values are a linear function of the place in the patient, which every interpolation keeps.
    void everyVoxelStaysAtItsPlaceInThePatient() {
        const Calibration calibration{.spacing = {0.7, 0.9, 2},
                                      .unit = "mm",
                                      .directions = {{{0, 0.6, 0.8}, {-1, 0, 0}, {0, -0.8, 0.6}}},
                                      .origin = {30, -20, 5},
                                      .patient = Space::Scanner};
        const Triple slope{1, 10, -4};
        const Tile pixels = imageOf({30, 26, 14}, SampleType::Float64, [&](Index x, Index y, Index z, Index, Index) {
            return dot(slope, placeOf(calibration, x, y, z));
        });
        const std::vector<std::pair<const char*, Settings>> cases{
            {"crop", {{"x", "3"}, {"y", "7"}, {"z", "2"}}},
            {"project", {{"axis", "x"}, {"method", "mean"}, {"first", "4"}, {"last", "9"}}},
            {"project", {{"axis", "y"}, {"method", "mean"}}},
            {"resample", {{"scale", "0.5"}, {"scale_z", "3"}}},
            {"resample", {{"spacing", "0.4mm"}, {"interpolation", "cubic"}}},
            {"reslice", {{"plane", "yz"}, {"spin", "180"}}},
            {"reslice", {{"tilt", "25"}}},
            {"reslice", {{"plane", "xy"}, {"tilt", "-40"}, {"turn", "15"}, {"spin", "70"}}}};
        for (const auto& [filter, settings] : cases) {
            const ImageInfo image = planOf(filter, settings, pixels, {.calibration = calibration})[filter].image;
            const Tile result = apply(filter, settings, pixels, {.calibration = calibration});
            for (const Index aside : {0, 2}) {
                const Index x = image.size.x / 2 + aside, y = image.size.y / 2 - aside,
                            z = std::min(image.size.z / 2 + aside, image.size.z - 1);
                VERIFY_NEAR(result.at(x, y, z), dot(slope, placeOf(image.calibration, x, y, z)), 1e-4);
            }
        }
    }

    void anObliqueStackHoldsTheWholeVolume() {
        const Tile ones = imageOf({20, 30, 10}, SampleType::UInt8, [](auto...) { return 1; });
        const Samples samples = samplesOf(apply("reslice", {{"tilt", "30"}, {"turn", "20"}, {"outside", "7"}}, ones));
        VERIFY_NEAR(double(std::ranges::count(samples, 1)), 6000, 60);
        QCOMPARE(samples.front(), 7);
    }
};

RETICLE_SUITE(Geometry)

} // namespace
} // namespace reticle::test

#include "geometry_test.moc"
