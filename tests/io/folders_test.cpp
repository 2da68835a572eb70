#include "core/base/text.h"
#include "io/formats.h"
#include "tests/io/files.h"

namespace reticle::test {
namespace {

/// Planes of one pixel, whose value is the name's place in the list.
void putPlanes(const Folder& folder, const std::vector<std::string>& names) {
    for (size_t i = 0; i < names.size(); ++i) folder.put(names[i] + ".pgm", "P5 1 1 255\n" + std::string(1, char(i)));
}

Opened stackOf(const std::vector<std::string>& names, const std::string& series = {}) {
    const Folder folder;
    putPlanes(folder, names);
    return load(folder / "", series);
}

class Folders : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void namesSortAsPeopleSortThem() {
        const std::vector<std::string> sorted{"a", "a02", "a2", "a2b", "A10", "a100000000000000000000", "b"};
        std::vector<std::string> names(sorted.rbegin(), sorted.rend());
        std::ranges::sort(names, naturallyBefore);
        QCOMPARE(names, sorted);
    }

    void planesFollowTheirNumbersAmongADesktopsLitter() {
        const Folder folder;
        putPlanes(folder, {"day2_s9", "day2_s10", "day2_s11"});
        for (const char* litter : {"._day2_s9.pgm", "Thumbs.db", "notes1.txt", "notes2.txt", "sub/s1.txt"})
            folder.put(litter, "Not an image.");
        const Opened opened = load(folder / "");
        QCOMPARE(opened.image.size, (Size{.z = 3}));
        QCOMPARE(opened.values(), "0 1 2");
        QCOMPARE(opened.warningText(), "");
        QVERIFY(opened.looseFiles);
    }

    void onlyNamedAxesSayThatFilesAreAStack() {
        QVERIFY(!stackOf({"a_z1", "a_z2"}).looseFiles);
        QVERIFY(!stackOf({"slice 1", "slice 2"}).looseFiles);
        QCOMPARE(stackOf({"t1", "t2"}).image.size, (Size{.t = 2}));
        QCOMPARE(stackOf({"a_c1", "a_c2"}).image.size, (Size{.c = 2}));
        QCOMPARE(stackOf({"a_405nm", "a_488nm"}).image.size, (Size{.c = 2}));
        QCOMPARE(stackOf({"a_0min", "a_5min"}).image.size, (Size{.t = 2}));
    }

    void wellsAndFieldsAreNeverStacked() {
        for (const auto& names : std::vector<std::vector<std::string>>{
                 {"p_A01", "p_A02"}, {"C1", "C2", "D1", "D2"}, {"field1", "field2"}, {"a_s1_w1", "a_s2_w1"}})
            VERIFY_CONTAINS(failureOf<NoStack>([&] { stackOf(names); }), "no numbered planes");
        QCOMPARE(stackOf({"p_C01_z1", "p_C01_z2", "p_C02_z1", "p_C02_z2"}, "1").values(), "2 3");
        QCOMPARE(stackOf({"r1c1f1p1", "r1c1f1p2", "r1c2f1p1", "r1c2f1p2"}).image.size, (Size{.z = 2}));
    }

    void numbersMayHaveSignsAndFractions() {
        QCOMPARE(stackOf({"a_-10", "a_-5", "a_0", "a_+5"}).values(), "0 1 2 3");
        QCOMPARE(stackOf({"a-1", "a-2", "a-3"}).values(), "0 1 2");
        QCOMPARE(stackOf({"z0.25", "z0.5", "z0.75", "z1"}).values(), "0 1 2 3");
        QCOMPARE(stackOf({"a1.1", "a1.2", "a2.1", "a2.2"}).series.all.size(), 2);
    }

    void aGridWithAHoleIsRefused() {
        VERIFY_CONTAINS(failureOf<NoStack>([&] { stackOf({"z1_c1", "z2_c1", "z2_c2"}); }), "call for 4 files");
    }

    void filesOfOtherScalesOrPlacesAreNoStack() {
        const ImageInfo first{.size = {8, 8}, .calibration = {{1, 1}, "um"}};
        for (const Calibration& other : {Calibration{{2, 2}, "um"}, Calibration{{1, 1}, "um", {}, {}, {8, 0, 0}}}) {
            const Folder folder;
            save({folder / "a1.tif", first}, noise(first));
            save({folder / "a2.tif", {.size = first.size, .calibration = other}}, noise(first));
            VERIFY_CONTAINS(failureOf<NoStack>([&] { load(folder / ""); }), "another pixel size or place");
        }
    }

    void labelledNumbersAreAxesAndOthersPartSeries() {
        const Opened grid = stackOf({"a_t1_z1_ch0", "a_t1_z2_ch0", "a_t1_z1_ch1", "a_t1_z2_ch1", "a_t2_z1_ch0",
                                     "a_t2_z2_ch0", "a_t2_z1_ch1", "a_t2_z2_ch1", "a_t3_z1_ch0"});
        QCOMPARE(grid.image.size, (Size{1, 1, 2, 2, 2}));
        QCOMPARE(grid.values(), "0 1 2 3 4 5 6 7");
        VERIFY_CONTAINS(grid.warningText(), "last time point");

        QCOMPARE(stackOf({"ch1_0", "ch1_1", "ch2_0", "ch2_1"}).image.size, (Size{.z = 2, .c = 2}));
        const std::vector<std::string> wells{"well1_1", "well1_2", "well2_1", "well2_2"};
        QCOMPARE(stackOf(wells).series.text(), "0 “well1_#.pgm”, 1 “well2_#.pgm”");
        QCOMPARE(stackOf(wells, "1").values(), "2 3");
    }

    void whatIsInDoubtIsSaid() {
        VERIFY_CONTAINS(stackOf({"s1", "s2", "s4"}).warningText(), "jump from 2 to 4");
        QCOMPARE(stackOf({"s0", "s5", "s10"}).warningText(), "");
        VERIFY_CONTAINS(stackOf({"s1", "s2", "overview"}).warningText(), "left out: 1");

        const Opened withDims = stackOf({"9-58", "9-59", "10-00"});
        QCOMPARE(withDims.values(), "0 1 2");
        VERIFY_CONTAINS(withDims.warningText(), "no regular grid");
    }

    void aPlaneIsOpenedOnlyWhenItIsReadAndRefusedIfItDiffers() {
        const Folder folder;
        putPlanes(folder, {"s0", "s1", "s2", "s3", "s4"});
        folder.put("s1.pgm", "P5 2 1 255\nab");
        const Source source = openSource(folder / "");
        QCOMPARE(valuesOf(readBox(source, {{0, 1}, {0, 1}, {2, 5}})), "2 3 4");
        VERIFY_CONTAINS(failureOf<InputError>([&] { load(folder / ""); }), "s1.pgm: it is 2 × 1");
        folder.put("s4.pgm", "");
        VERIFY_CONTAINS(failureOf<InputError>([&] { openSource(folder / ""); }), "s4.pgm: the file is empty");
    }

    void numberedPlanesKeepSpacingAndOrientation() {
        const Folder folder;
        const ImageInfo image{
            .size = {6, 4, 3, 2, 2},
            .type = SampleType::Int16,
            .calibration = {
                {0.5, 0.25, 2}, "mm", 3, Orientation{{{0, 1, 0}, {0, 0, -1}, {-1, 0, 0}}}, {1, 2, 3}, Space::Scanner}};
        save({folder / "new/a_t{t}_z{z}.tif", image}, noise(image));
        QCOMPARE(load(folder / "new").image, image);
        QCOMPARE(load(folder / "new").values(), valuesOf(noise(image)));
        QCOMPARE(load(folder / "new/a_t001_z002.tif").image.calibration.origin, (Triple{-3, 2, 3}));
    }

    void numberedPlanesAppearTogetherOrNotAtAll() {
        const Folder folder;
        WriteRequest request{folder / "s{z}.png", {.size = {2, 2, 3}}};
        builtInFormats().create(request)->write(noise(request.image).crop(Axis::Z, {0, 2}));
        QCOMPARE(folder.entries(), QStringList());

        save(request, noise(request.image));
        VERIFY_CONTAINS(failureOf<OutputError>([&] { builtInFormats().create(request); }), "s000.png exists already");
        request.overwrite = true;
        request.image.size.z = 2;
        VERIFY_CONTAINS(failureOf<OutputError>([&] { builtInFormats().create(request); }),
                        "s002.png is left from a longer stack");
        request = {folder / "f{z}.png", {.size = {2, 2, 3}, .type = SampleType::Float32}};
        VERIFY_CONTAINS(failureOf<OutputError>([&] { builtInFormats().create(request); }),
                        "f{z}.png: PNG cannot hold float32");
        QCOMPARE(folder.entries(), (QStringList{"s000.png", "s001.png", "s002.png"}));
    }
};

RETICLE_SUITE(Folders)

} // namespace
} // namespace reticle::test

#include "folders_test.moc"
