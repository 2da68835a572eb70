#include "tests/filters/on_each_device.h"

namespace reticle::test {
namespace {

/// Answers worked out by hand, which hold the references themselves to each filter's definition.
class Definitions : public OnEachDevice {
    Q_OBJECT

private Q_SLOTS:
    void medianRepeatsTheEdgeAndSortsNanLast() {
        QCOMPARE(samplesOf(apply("median", {}, imageOf({{9, 1, 5, 3}}))), (Samples{9, 5, 3, 3}));
        QCOMPARE(samplesOf(apply("median", {}, imageOf({{1, NAN, 2, 3}}))), (Samples{1, 2, 3, 3}));
    }

    void medianDiscLeavesOutTheCorners() {
        // Twelve of the square's 25 are ones, and so twelve of the disc's 21.
        const Tile pixels =
            imageOf({{0, 1, 1, 1, 0}, {1, 1, 1, 1, 1}, {1, 1, 0, 1, 1}, {0, 0, 0, 0, 0}, {0, 0, 0, 0, 0}});
        QCOMPARE(apply("median", {{"radius", "2"}}, pixels).at(2, 2), 0);
        QCOMPARE(apply("median", {{"radius", "2"}, {"shape", "disc"}}, pixels).at(2, 2), 1);
    }

    void aLengthIsConvertedForEachAxis() {
        const Tile pixels = busyImage({20, 20, 9}, SampleType::UInt16);
        const ImageInfo calibrated{.calibration = {.spacing = {0.2, 0.2, 0.5}, .unit = "um"}};
        QVERIFY(sameBits(apply("median", {{"radius", "500nm"}, {"radius_z", "0.5um"}}, pixels, calibrated),
                         apply("median", {{"radius", "3"}, {"radius_z", "1"}}, pixels)));
        VERIFY_CONTAINS(failureOf<UsageError>([&] { apply("median", {{"radius", "1um"}}, pixels); }),
                        "no calibrated spacing");
    }

    void sobelMeasuresARamp() {
        const Tile ramp = imageOf({3, 3, 3}, SampleType::UInt8,
                                  [](Index x, Index y, Index z, Index, Index) { return 3 * x + 4 * y + 12 * z; });
        QCOMPARE(apply("sobel", {}, ramp).at(1, 1, 1), 8 * 5);
        QCOMPARE(apply("sobel", {{"output", "y"}, {"gain", "-2"}}, ramp).at(1, 1, 1), -2 * 8 * 4);
        QCOMPARE(apply("sobel", {{"dims", "3"}}, ramp).at(1, 1, 1), 32 * 13);
    }

    void sobelSeesSmallStepsOnLargeIntegers() {
        QCOMPARE(apply("sobel", {}, imageOf({{4e9, 4e9, 4e9 + 1}}, SampleType::UInt32)).at(1, 0), 4);
    }

    void bilateralWeighsByDistanceAndDifference() {
        const double weight = std::exp(-0.5) * std::exp(-0.5);
        const Tile result = apply("bilateral", {{"sigma_space", "1"}, {"sigma_range", "10"}}, imageOf({{10, 0, NAN}}));
        QVERIFY(near(result.at(1, 0), 10 * weight / (1 + weight)));
        QVERIFY(std::isnan(result.at(2, 0)));
    }

    void bilateralLeavesAFlatImageExactlyAlone() {
        const Tile flat = imageOf({40, 40}, SampleType::Float32, [](auto...) { return 1234.567; });
        QVERIFY(sameBits(apply("bilateral", {{"radius", "5"}, {"sigma_range", "0.37"}}, flat), flat));
    }

    void reinhardMapsTheMeanToMiddleGrey() {
        const double linear = 0.18 / 1.18;
        const Tile result = apply("tonemap", {}, imageOf({{50, 50, NAN, INFINITY, -INFINITY}}));
        QVERIFY(near(result.at(0, 0), 1.055 * std::pow(linear, 1 / 2.4) - 0.055));
    }

    void pattanaikAdaptsToTheNeighbours() {
        const Tile result = apply("tonemap", {{"operator", "pattanaik"}}, imageOf({{4, 4, 4}, {4, 1, 4}, {4, 4, 4}}));
        const double adaptation = 0.25 * 33 / 9;
        QVERIFY(near(result.at(1, 1), 1 / (1 + 4 * std::log(4) + adaptation)));
        QVERIFY(near(result.at(0, 0), 4 / (4 + adaptation)));
    }

    void convertRoundsAndClips() {
        const Tile pixels = imageOf({{-3, 0.5, 1.5, 300, NAN}});
        QCOMPARE(samplesOf(apply("convert", {}, pixels)), (Samples{0, 0, 2, 255, 0}));
        QCOMPARE(samplesOf(
                     apply("convert", {{"type", "uint16"}, {"scale", "type"}}, imageOf({{1, 255}}, SampleType::UInt8))),
                 (Samples{257, 65535}));
    }

    void filtersLeaveAlphaAlone() {
        const Tile pixels = busyImage({9, 9, 1, 4}, SampleType::UInt8);
        for (const char* filter : {"median", "bilateral", "sobel"})
            QCOMPARE(samplesOf(apply(filter, {}, pixels, {.rgb = true, .alpha = true}).crop(Axis::C, {3, 4})),
                     samplesOf(pixels.crop(Axis::C, {3, 4})));
    }
};

RETICLE_SUITE(Definitions)

} // namespace
} // namespace reticle::test

#include "definitions_test.moc"
