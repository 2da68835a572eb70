#include "core/graph/graph_json.h"
#include "core/graph/plan.h"
#include "core/source/memory_source.h"
#include "core/source/pyramid.h"
#include "tests/support/devices.h"
#include "tests/support/images.h"

namespace reticle::test {
namespace {

/// Each value spells its place: 213 lies at x 3, y 1 and z 2.
Source numbered(const Size& size, const Calibration& calibration = {}) {
    return memorySource(
        imageOf(size, SampleType::UInt16, [](Index x, Index y, Index z, Index, Index) { return x + 10 * y + 100 * z; }),
        {.calibration = calibration});
}

MetadataOverrides with(const std::map<std::string, std::string>& entries) {
    MetadataOverrides overrides;
    for (const auto& [key, value] : entries) overrides.set(key, value);
    return overrides;
}

Tile pixelsOf(const Source& source) {
    const ImageInfo& image = source.reader->header().image;
    Tile pixels = hostTile(image.box(), image.type);
    Progress progress;
    for (const Box& cell : cellsOver(pixels.box, {2, 2, 2, 2, 2})) source.reader->read(pixels.crop(cell), progress);
    return pixels;
}

class Correcting : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void planesAreDealtOutToChannelsAndTime() {
        const Tile pixels = pixelsOf(with({{"channels", "2"}, {"planes", "3"}}).appliedTo(numbered({3, 2, 12})));
        QCOMPARE(pixels.box.size(), (Size{3, 2, 3, 2, 2}));
        QCOMPARE(pixels.at(2, 1, 1, 1, 1), 912);
        VERIFY_CONTAINS(failureOf<UsageError>([] { with({{"channels", "5"}}).appliedTo(numbered({3, 2, 12})); }),
                        "sets of 5");
    }

    void anAxisMayBecomeAnyOther() {
        const Source timed = with({{"axes", "xytcz"}}).appliedTo(numbered({3, 2, 5}, {{1, 2, 3}, "um"}));
        QCOMPARE(pixelsOf(timed).at(2, 1, 0, 0, 4), 412);
        QCOMPARE(timed.reader->header().image.calibration, (Calibration{{1, 2}, "um"}));
        const Tile colourLast = pixelsOf(with({{"axes", "cxyzt"}}).appliedTo(numbered({3, 4, 5})));
        QCOMPARE(colourLast.box.size(), (Size{4, 5, 1, 3}));
        QCOMPARE(colourLast.at(3, 4, 0, 2), 432);
    }

    void aCorrectedSpacingStandsBesideTheFilesOthers() {
        const auto corrected = [](const MetadataOverrides& overrides, const Calibration& stated) {
            return overrides.appliedTo(numbered({}, stated)).reader->header().image.calibration;
        };
        QCOMPARE(corrected(with({{"spacing_z", "5 mm"}}), {{1, 2}, "m"}), (Calibration{{1000, 2000, 5}, "mm"}));
        QCOMPARE(corrected(with({{"spacing_z", "5µm"}}), {{1, 2}}),
                 (Calibration{{std::nullopt, std::nullopt, 5}, "um"}));
        QCOMPARE(corrected(with({{"unit", "nm"}, {"interval", "2min"}}), {{1, 2}}), (Calibration{{1, 2}, "nm", 120}));
        QVERIFY(with({{"spacing_x", "5um"}}).overruling(numbered({}, {{1}, "um"})));
        QVERIFY(!with({{"spacing_x", "1000nm"}}).overruling(numbered({}, {{1}, "um"})));
    }

    void wrongCorrectionsAreRefused() {
        for (const auto& entry : std::map<std::string, std::string>{{"spacing_x", "0.5"},
                                                                    {"spacing_y", "0,5um"},
                                                                    {"spacing_z", "-1um"},
                                                                    {"axes", "xyzzt"},
                                                                    {"channels", "1.5"},
                                                                    {"unit", "cubit"}})
            VERIFY_CONTAINS(failureOf<UsageError>([&] { with({entry}); }), (entry.first + " cannot be").c_str());
        VERIFY_CONTAINS(failureOf<UsageError>([] { with({{"spacingx", "1um"}}); }), "spacing_x");
    }

    void theGraphKeepsThemAndTheyChangeEveryKey() {
        const Catalog& catalog = toolkit().catalog;
        const Graph graph{.data = {.overrides = with({{"spacing_y", "0.1um"},
                                                      {"unit", "mm"},
                                                      {"interval", "40ms"},
                                                      {"channels", "2"},
                                                      {"planes", "1"},
                                                      {"axes", "yxzct"}})}};
        QVERIFY(graphFromJson(toJson(graph, catalog), catalog) == graph);
        const Source source = numbered({2, 2, 2});
        QVERIFY(Plan(graph, catalog, source)[sourceName].key != Plan({}, catalog, source)[sourceName].key);
        QVERIFY(Plan(graph, catalog, numbered({2, 2, 3}))[sourceName].error);
    }

    void aViewTakesTheCoarsestLevelThatIsSharpEnough() {
        ReaderPointer reader;
        for (const Index side : {25, 50, 100}) reader = readerOf({{{side, side}}}, {}, reader);
        const auto scaleAt = [&](double step) {
            return levelFor({.reader = reader}, {.step = {step, -step}}).scale[0];
        };
        QCOMPARE(scaleAt(1.9), 1);
        QCOMPARE(scaleAt(2), 0.5);
        QCOMPARE(scaleAt(40), 0.25);
    }
};

RETICLE_SUITE(Correcting)

} // namespace
} // namespace reticle::test

#include "overrides_test.moc"
