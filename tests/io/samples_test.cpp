#include <span>

#include "io/formats.h"
#include "tests/io/files.h"

namespace reticle::test {
namespace {

template <class T>
std::span<const T> samplesOf(const Opened& opened) {
    return {opened.pixels.row<const T>(0, 0, 0, 0), size_t(opened.image.size.count())};
}

template <class T>
double shareAbove(const Opened& opened, T level) {
    const auto samples = samplesOf<T>(opened);
    return double(std::ranges::count_if(samples, [&](T value) { return value > level; })) / double(samples.size());
}

class Samples : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void nucleiAreANoisyCalibratedStack() {
        const Opened nuclei = load("sample:nuclei");
        QCOMPARE(nuclei.image.size, (Size{512, 512, 48}));
        QCOMPARE(nuclei.image.type, SampleType::UInt16);
        QCOMPARE(nuclei.image.calibration, (Calibration{{0.25, 0.25, 0.75}, "um"}));
        const double stained = shareAbove<std::uint16_t>(nuclei, 800);
        QVERIFY(stained > 0.03 && stained < 0.2);

        // The first row is smooth background, so its neighbours differ by noise alone.
        double steps = 0;
        for (Index x = 1; x < 512; ++x) steps += std::abs(nuclei.pixels.at(x, 0) - nuclei.pixels.at(x - 1, 0));
        QVERIFY(steps / 511 > 20);
        QVERIFY(std::ranges::equal(samplesOf<std::uint16_t>(nuclei), samplesOf<std::uint16_t>(load("sample:nuclei"))));
    }

    void theSunsetSpansFiveOrdersOfMagnitude() {
        const Opened sunset = load("sample:hdr");
        QVERIFY(sunset.image.rgb);
        QCOMPARE(sunset.image.type, SampleType::Float32);
        QCOMPARE(shareAbove(sunset, 0.0F), 1.0);
        const auto [darkest, brightest] = std::ranges::minmax(samplesOf<float>(sunset));
        QVERIFY(std::isfinite(brightest) && brightest / darkest > 1e5);
    }

    void theHeadIsInHounsfieldUnits() {
        const Opened head = load("sample:ct");
        QCOMPARE(head.image.type, SampleType::Int16);
        QCOMPARE(head.image.calibration.unit, "mm");
        QVERIFY(head.image.calibration.patient);
        QVERIFY(std::abs(head.pixels.at(0, 0, 0) + 1000) < 20);
        const double bone = shareAbove<std::int16_t>(head, 500);
        QVERIFY(bone > 0.02 && bone < 0.1);
    }

    void makingASampleCanBeCancelled() {
        const Formats formats = builtInFormats();
        QCOMPARE(formats.samples.size(), 11U);
        Progress progress;
        progress.cancel();
        for (const Sample& sample : formats.samples)
            QCOMPARE(failureOf<Cancelled>([&] { formats.open({sample.name}, progress); }), "Cancelled.");
    }

    void anUnknownSampleListsTheOthers() {
        VERIFY_CONTAINS(failureOf<InputError>([] { load("sample:cat"); }), "sample:nuclei");
    }
};

RETICLE_SUITE(Samples)

} // namespace
} // namespace reticle::test

#include "samples_test.moc"
