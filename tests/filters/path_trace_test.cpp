#include <numeric>

#include "core/engine/verify.h"
#include "filters/catalog.h"
#include "filters/common/colour.h"
#include "tests/filters/on_each_device.h"

namespace reticle::test {
namespace {

/// The path tracer, held against physics.
class PathTracing : public OnEachDevice {
    Q_OBJECT

    /// Every pixel looks through the middle of the volume.
    const Settings closeUp_{{"mode", "pathtrace"}, {"projection", "orthographic"},
                            {"width", "16"},       {"height", "16"},
                            {"zoom", "6"},         {"low", "0"},
                            {"high", "200"},       {"samples", "256"}};

    static double meanLight(const View& picture) {
        const Samples samples = samplesOf(picture);
        return std::transform_reduce(samples.begin(), samples.end(), 0.0, std::plus(),
                                     [](double value) { return fromSrgb(float(value)); }) /
               double(samples.size());
    }

    static Tile lumpyBall() {
        return imageOf({24, 24, 24, 2}, SampleType::UInt8, [](Index x, Index y, Index z, Index c, Index) {
            const double radius = std::hypot(double(x - 12), double(y - 12), double(z - 12));
            return 200 * std::clamp((9 - radius + 2 * std::sin(double(x + 3 * c)) * std::cos(double(y))) / 3, 0.0, 1.0);
        });
    }

private Q_SLOTS:
    void transmittanceFollowsBeerAndLambert() {
        // Two slabs with a gap, in voxels that are twice as long as they are wide.
        const Tile slabs = imageOf({30, 30, 30}, SampleType::UInt8, [](Index, Index, Index z, Index, Index) {
            return z >= 2 && z < 7 ? 200 : z >= 24 && z < 28 ? 100 : 0;
        });
        for (const double opacity : {0.02, 0.1}) {
            const Settings absorbing{{"colour", "0 0 0 0"},
                                     {"specular", "0"},
                                     {"background", "1"},
                                     {"opacity", "0 0; 1 " + std::to_string(opacity)}};
            double depth = 0;
            for (int i = 0; i < 2900; ++i)
                depth -=
                    2 * 0.01 *
                    std::log1p(-opacity / 200 *
                               std::lerp(slabs.at(0, 0, i / 100), slabs.at(0, 0, i / 100 + 1), (i % 100 + 0.5) / 100));
            const Tile picture = apply("raycast", closeUp_ + absorbing, slabs, {.calibration = {.spacing = {1, 1, 2}}});
            VERIFY_NEAR(meanLight(picture), std::exp(-depth), 0.006);
        }
    }

    void whatAbsorbsNothingVanishesInAWhiteFurnace() {
        const Settings furnace{{"zoom", "1.2"},
                               {"colour", "0 1 1 1"},
                               {"colour2", "0 1 1 1"},
                               {"light", "0"},
                               {"sky", "0.5"},
                               {"ground", "0.5"},
                               {"background", std::to_string(toSrgb(0.5))},
                               {"bounces", "1000"},
                               {"density", "0.25"},
                               {"density2", "0.25"},
                               {"specular", "1"},
                               {"samples", "32"}};
        for (const Settings& more : {Settings{}, {{"channel", "0"}, {"opacity", "0 0; 1 0.2"}}})
            for (const double value : samplesOf(apply("raycast", closeUp_ + furnace + more, lumpyBall())))
                VERIFY_NEAR(fromSrgb(float(value)), 0.5, 0.002);
        // Light that has scattered often is needed for that.
        QVERIFY(meanLight(apply("raycast", closeUp_ + furnace + Settings{{"bounces", "1"}, {"zoom", "6"}},
                                lumpyBall())) < 0.42);
    }

    void singleScatteringHasItsClosedForm() {
        // The camera is 3 voxels deep in a haze of 10, with the lamp behind it. What it sees of the other 7, light has
        // crossed twice.
        const Tile haze = imageOf({200, 200, 10}, SampleType::UInt8, [](auto...) { return 100; });
        const Settings lit{
            {"zoom", "60"},       {"colour", "0 1 1 1"},  {"opacity", "0 0.1"},     {"projection", "perspective"},
            {"distance", "0.01"}, {"sky", "0"},           {"ground", "0"},          {"light", "2"},
            {"light_size", "0"},  {"light_azimuth", "0"}, {"light_elevation", "0"}, {"bounces", "1"}};
        VERIFY_NEAR(meanLight(apply("raycast", closeUp_ + lit, haze)),
                    2 / 8.0 * std::pow(0.9, 3) * (1 - std::pow(0.9, 14)), 0.004);
    }

    void aLargerLampCastsASofterShadow() {
        // A wall, and before it a screen that shades its left half.
        const Tile scene = imageOf({60, 60, 40}, SampleType::UInt8, [](Index x, Index, Index z, Index, Index) {
            return z > 34 || (z < 4 && x < 30) ? 200 : 0;
        });
        const Settings lit{{"zoom", "4"},
                           {"width", "32"},
                           {"height", "32"},
                           {"samples", "64"},
                           {"opacity", "0.4 0; 0.6 1"},
                           {"sky", "0"},
                           {"ground", "0"},
                           {"bounces", "1"},
                           {"azimuth", "40"},
                           {"light_azimuth", "-40"},
                           {"light_elevation", "0"},
                           {"light", "0.5"},
                           {"pan_x", "-0.1"}};
        const auto columns = [&](const char* size) {
            const Tile picture = apply("raycast", closeUp_ + lit + Settings{{"light_size", size}}, scene);
            Samples means;
            for (Index x = 0; x < 32; ++x) means.push_back(meanLight(picture.crop(Axis::X, Range::at(x))));
            return means;
        };
        const Samples hard = columns("0"), soft = columns("0.6");
        const auto inPenumbra = [full = hard.back()](double light) { return light > 0.1 * full && light < 0.8 * full; };
        QVERIFY(hard[4] == 0 && hard.back() > 0.2);
        QVERIFY(std::ranges::count_if(hard, inPenumbra) <= 1 && std::ranges::count_if(soft, inPenumbra) >= 6);
    }

    void onlyThePlaneInFocusIsSharp() {
        const Tile edge = imageOf({40, 40, 40}, SampleType::UInt8,
                                  [](Index x, Index, Index z, Index, Index) { return z < 3 && x < 20 ? 200 : 0; });
        const Settings dark{{"zoom", "4"},     {"opacity", "0.4 0; 0.6 1"}, {"colour", "0 0 0 0"},
                            {"specular", "0"}, {"background", "1"},         {"aperture", "0.2"}};
        for (const char* projection : {"orthographic", "perspective"}) {
            const auto beside = [&](const char* focus) {
                const Settings lens{{"focus", focus}, {"projection", projection}};
                return meanLight(apply("raycast", closeUp_ + dark + lens, edge).crop(Axis::X, {9, 10}));
            };
            QVERIFY(beside("-0.53") > 0.99 && beside("0.5") < 0.75);
        }
    }

    void localMajorantsGiveTheMeanOfOneForAll() {
        const Settings settings = closeUp_ + Settings{{"zoom", "1.5"}, {"samples", "1024"}, {"azimuth", "25"}};
        const auto plain = openReference();
        Engine reference(*plain, 1 << 28);
        const Tile picture = apply("raycast", settings, lumpyBall()),
                   expected = computeAll(reference, {planOf("raycast", settings, lumpyBall()), "raycast"});
        Difference difference;
        difference.add(picture, expected);
        VERIFY_NEAR(difference.rootMeanSquare(), 0, 0.012);
        VERIFY_NEAR(meanLight(picture) / meanLight(expected), 1, 0.01);
    }

    void refiningGivesThePictureOfOneGo() {
        const Source source = memorySource(lumpyBall());
        Graph graph;
        append(graph, toolkit().catalog["raycast"], closeUp_);
        Engine engine(*device_, 1 << 28);
        const auto accumulator = std::make_shared<Accumulator>();
        Tile picture;
        for (const int samples : {1, 5, 40}) {
            graph["raycast"].values["samples"] = double(samples);
            const Plan plan(graph, toolkit().catalog, source);
            engine.setAccumulator(plan["raycast"].key, accumulator);
            picture = computeAll(engine, {plan, "raycast"});
            accumulator->samples = samples;
        }
        QVERIFY(sameBits(picture, apply("raycast", closeUp_ + Settings{{"samples", "40"}}, lumpyBall())));
        QVERIFY(
            !sameBits(picture, apply("raycast", closeUp_ + Settings{{"samples", "40"}, {"seed", "1"}}, lumpyBall())));
    }
};

RETICLE_SUITE(PathTracing)

} // namespace
} // namespace reticle::test

#include "path_trace_test.moc"
