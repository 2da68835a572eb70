#include <tiffio.h>

#include "tests/io/files.h"

namespace reticle::test {
namespace {

using enum SampleType;

ImageInfo calibratedStack() {
    return {
        .size = {6, 4, 3, 2, 2},
        .type = UInt16,
        .calibration =
            {{0.125, 0.3, 2}, "um", 1.5, Orientation{{{0, 1, 0}, {-1, 0, 0}, {0, 0, 1}}}, {4, -5, 6}, Space::Scanner},
        .channels = {{"DNA", {{0, 0, 0}, {0, 0, 255}}}, {"α <tubulin>", {{0, 0, 0}, {0, 255, 0}}}}};
}

std::string saved(const std::string& name, const ImageInfo& image, const std::string& graph = {}) {
    const Folder folder;
    save({folder / name, image, graph}, noise(image));
    return contentOf(folder / name);
}

std::string replaced(std::string content, const std::string& from, const std::string& to) {
    return content.replace(content.find(from), from.size(), to);
}

class TiffWriting : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyTypeAndShapeComesBack_data() {
        QTest::addColumn<std::string>("name");
        QTest::addColumn<SampleType>("type");
        for (const char* name : {"a.tif", "a.ome.tif"})
            for (const SampleType type : allSampleTypes)
                QTest::addRow("%s %s", name, std::string(nameOf(type)).c_str()) << std::string(name) << type;
    }
    void everyTypeAndShapeComesBack() {
        QFETCH(std::string, name);
        QFETCH(SampleType, type);
        const bool imageJ = name == "a.tif" && (type == UInt8 || type == UInt16 || type == Int16 || type == Float32);
        for (const ImageInfo& image : std::vector<ImageInfo>{{.type = type},
                                                             {.size = {7, 5, 3, 4, 2}, .type = type},
                                                             {.size = {7, 5, 1, 2}, .type = type, .alpha = true},
                                                             {.size = {7, 5, 3, 3, 2}, .type = type, .rgb = true},
                                                             {{7, 5, 2, 4}, type, Content::Intensity, true, true}}) {
            const Opened opened = decode(saved(name, image));
            QCOMPARE(opened.format, imageJ ? "ImageJ TIFF" : "OME-TIFF");
            QCOMPARE(opened.image, image);
            QCOMPARE(opened.values(), valuesOf(noise(image)));
            QCOMPARE(opened.warningText(), "");
        }
    }

    void specialFloatsComeBack() {
        using Limits = std::numeric_limits<float>;
        std::array values{Limits::quiet_NaN(), -Limits::infinity(), -0.0F, Limits::denorm_min()};
        const ImageInfo image{.size = {4}, .type = Float32};
        const Folder folder;
        save({folder / "a.tif", image}, View::of(values.data(), Float32, image.box(), 4));
        QCOMPARE(load(folder / "a.tif").values(), "nan -inf -0 1.401298464324817e-45");
    }

    void theWholeDescriptionAndTheGraphComeBack() {
        const std::string graph = R"({"note": "größer"})";
        const ImageInfo labels{.size = {3, 2}, .type = UInt32, .content = Content::Labels};
        const ImageInfo palette{.size = {3, 2}, .indexed = true, .channels = {{"", std::vector<Rgb>(256, {1, 2, 3})}}};
        for (const char* name : {"a.tif", "a.ome.tif"})
            for (const ImageInfo& image : {calibratedStack(), labels, palette}) {
                const Opened opened = decode(saved(name, image, graph));
                QCOMPARE(opened.image, image);
                QCOMPARE(opened.graph, graph);
            }
    }

    void otherProgramsFindSpacingAndChannelsWithoutOurNotes() {
        ImageInfo image = calibratedStack();
        for (const char* name : {"a.tif", "a.ome.tif"}) {
            const Opened opened = decode(replaced(saved(name, image), R"("reticle":)", R"("unknown":)"));
            QCOMPARE(opened.image.size, image.size);
            QCOMPARE(opened.image.calibration, (Calibration{{0.125, 0.3, 2}, "um", 1.5}));
            QCOMPARE(opened.image.channel(1).name, "α <tubulin>");
            QCOMPARE(opened.image.channel(1).colours.back(), (Rgb{0, 255, 0}));
        }
    }

    void spacingEditedElsewhereWinsOverOurNotes() {
        const std::string edited = replaced(saved("a.tif", calibratedStack()), "spacing=2", "spacing=7");
        QCOMPARE(decode(edited).image.calibration.spacing[2], 7);
    }

    void libtiffFindsThePagesInImageJsOrder() {
        const ImageInfo image = calibratedStack();
        const Tile pixels = noise(image);
        const Folder folder;
        save({folder / "a.tif", image}, pixels);
        // It would warn of the private tags.
        TIFFSetWarningHandler(nullptr);
        const std::unique_ptr<TIFF, decltype(&TIFFClose)> tiff(TIFFOpen((folder / "a.tif").c_str(), "r"), TIFFClose);
        const char* description = nullptr;
        QVERIFY(TIFFGetField(tiff.get(), TIFFTAG_IMAGEDESCRIPTION, &description));
        VERIFY_CONTAINS(description, "images=12\nchannels=2\nslices=3\nframes=2\nhyperstack=true\n");
        QCOMPARE(TIFFNumberOfDirectories(tiff.get()), 12U);
        for (int page = 0; page < 12; ++page) {
            const Tile plane =
                hostTile({{0, 6}, {0, 4}, Range::at(page / 2 % 3), Range::at(page % 2), Range::at(page / 6)}, UInt16);
            QVERIFY(TIFFSetDirectory(tiff.get(), page));
            QCOMPARE(TIFFReadEncodedStrip(tiff.get(), 0, plane.data, plane.bytes()), plane.bytes());
            QCOMPARE(valuesOf(plane), valuesOf(pixels.crop(plane.box)));
        }
    }

    void cutResultsAreNotMisread() {
        VERIFY_CUTS_ARE_SAFE(saved("a.tif", {.size = {3, 2, 2}, .calibration = {{1, 2, 3}, "mm"}}));
        VERIFY_CUTS_ARE_SAFE(saved("a.tif", {.size = {3, 2}}));
        VERIFY_CUTS_ARE_SAFE(saved("a.ome.tif", {.size = {3, 2, 2, 3}, .rgb = true}));
    }

    void tooManyOmePlanesAreRefused() {
        VERIFY_CONTAINS(failureOf<OutputError>([] { saved("a.ome.tif", {.size = {1, 1, (1 << 20) + 1}}); }),
                        "1048576 planes at most");
    }
};

RETICLE_SUITE(TiffWriting)

} // namespace
} // namespace reticle::test

#include "tiff_writing_test.moc"
