#include "tests/io/files.h"

namespace reticle::test {
namespace {

using enum SampleType;

ImageInfo picture(SampleType type, Index channels) {
    return {.size = {13, 7, 1, channels}, .type = type, .rgb = channels >= 3, .alpha = channels % 2 == 0};
}

Opened savedAs(const std::string& name, const ImageInfo& image, const View& pixels) {
    const Folder folder;
    save({folder / name, image}, pixels);
    return load(folder / name);
}

double largestDifference(const View& a, const View& b) {
    double largest = 0;
    forEachRow(a.box, [&](Index y, Index, Index c, Index) {
        for (Index x = 0; x < a.box.x.end; ++x)
            largest = std::max(largest, std::abs(a.at(x, y, 0, c) - b.at(x, y, 0, c)));
    });
    return largest;
}

class PictureWriting : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void losslessFormatsGiveBackEveryValue_data() {
        QTest::addColumn<std::string>("name");
        QTest::addColumn<ImageInfo>("image");
        const auto add = [](const char* name, const std::vector<SampleType>& types, const std::vector<int>& counts) {
            for (const SampleType type : types)
                for (const int channels : counts)
                    QTest::addRow("%s %d × %s", name, channels, std::string(nameOf(type)).c_str())
                        << std::string(name) << picture(type, channels);
        };
        add("a.PNG", {UInt8, UInt16}, {1, 3, 4});
        add("a.bmp", {UInt8}, {1, 3});
        add("a.webp", {UInt8}, {3, 4});
        add("a.pgm", {UInt8, UInt16}, {1});
        add("a.ppm", {UInt8, UInt16}, {3});
        add("a.exr", {Float32}, {1, 3, 4});
        add("a.pfm", {Float32}, {1, 3});
    }
    void losslessFormatsGiveBackEveryValue() {
        QFETCH(std::string, name);
        QFETCH(ImageInfo, image);
        image.premultiplied = image.alpha && name == "a.exr";
        const Folder folder;
        const Tile pixels = noise(image);
        save({folder / name, image}, pixels);
        Opened opened = load(folder / name);
        opened.image.channels.clear();
        QCOMPARE(opened.image, image);
        QCOMPARE(opened.values(), valuesOf(pixels));
        VERIFY_CUTS_ARE_SAFE(contentOf(folder / name));
    }

    void onlyAPictureChangesItsKindOfAlpha() {
        const Folder folder;
        ImageInfo image{.size = {.c = 4}, .type = Float32, .content = Content::Picture, .rgb = true, .alpha = true};
        const Tile pixels = hostTile(image.box(), Float32);
        for (Index c = 0; c < 4; ++c) *pixels.row<float>(0, 0, c, 0) = c < 3 ? 0.25 : 0.5;
        save({folder / "a.exr", image}, pixels);
        QCOMPARE(load(folder / "a.exr").values(), "0.125 0.125 0.125 0.5");
        image.premultiplied = true;
        save({folder / "a.png", image}, pixels);
        QCOMPARE(load(folder / "a.png").values(), "128 128 128 128");
        const ImageInfo data = picture(Float32, 4);
        VERIFY_CONTAINS(failureOf<OutputError>([&] { save({folder / "b.exr", data}, noise(data)); }), "--as-displayed");
    }

    void jpegStaysClose() {
        const ImageInfo image = picture(UInt8, 3);
        const Tile ramp = hostTile(image.box(), UInt8);
        forEachRow(ramp.box, [&](Index y, Index, Index c, Index) {
            std::fill_n(ramp.row<std::uint8_t>(y, 0, c, 0), image.size.x, 80 * c + 5 * y);
        });
        QVERIFY(largestDifference(ramp, savedAs("a.jpg", image, ramp).pixels) <= 2);
    }

    void radianceKeepsEightBitsOfTheBrightestChannel() {
        const ImageInfo image = picture(Float32, 3);
        QVERIFY(largestDifference(noise(image), savedAs("a.hdr", image, noise(image)).pixels) <= 1.0 / 256);
    }

    void picturesAreScaledOnlyForEightBitFormats() {
        std::array values{0.0F, 0.25F, 0.75F, 1.0F};
        const ImageInfo image{.size = {4}, .type = Float32, .content = Content::Picture};
        const View pixels = View::of(values.data(), Float32, image.box(), 4);
        QCOMPARE(savedAs("a.png", image, pixels).values(), "0 64 191 255");
        QCOMPARE(savedAs("a.exr", image, pixels).values(), "0 0.25 0.75 1");
    }

    void whatAFormatCannotHoldIsRefused_data() {
        QTest::addColumn<std::string>("name");
        QTest::addColumn<ImageInfo>("image");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char* name, const ImageInfo& image, const char* cause) {
            QTest::addRow("%s %s", name, cause) << std::string(name) << image << QString(cause);
        };
        add("a.png", picture(Float32, 1), "float32 values");
        add("a.png", picture(Int16, 1), "int16 values");
        add("a.png", {.size = {2, 2, 3, 1, 2}}, "a stack of 6 planes");
        add("a.png", {.size = {2, 2, 1, 3}}, "3 channels that are not red");
        add("a.jpg", picture(UInt16, 3), "uint16 values");
        add("a.jpg", picture(UInt8, 4), "alpha");
        add("a.pgm", picture(UInt8, 3), "colour");
        add("a.exr", picture(Float64, 1), "float64 values");
        add("a.webp", {.size = {16384}}, "16384 × 1 pixels");
    }
    void whatAFormatCannotHoldIsRefused() {
        QFETCH(std::string, name);
        QFETCH(ImageInfo, image);
        QFETCH(QString, cause);
        const Folder folder;
        const QString message = failureOf<OutputError>([&] { save({folder / name, image}, noise(image)); });
        VERIFY_CONTAINS(message, cause);
        VERIFY_CONTAINS(message, "Save it as .tif");
        QCOMPARE(folder.entries(), QStringList());
    }

    void valuesThatAFormatWouldChangeAreRefused() {
        const Folder folder;
        const Tile light = noise(picture(Float32, 3)), sprite = noise(picture(UInt8, 4));
        *light.row<float>(6, 0, 2, 0) = -1;
        *sprite.row<std::uint8_t>(6, 0, 3, 0) = 0;
        VERIFY_CONTAINS(failureOf<OutputError>([&] { save({folder / "a.hdr", picture(Float32, 3)}, light); }),
                        "negative");
        VERIFY_CONTAINS(failureOf<OutputError>([&] { save({folder / "a.webp", picture(UInt8, 4)}, sprite); }),
                        "transparent");
        QCOMPARE(folder.entries(), QStringList());
    }
};

RETICLE_SUITE(PictureWriting)

} // namespace
} // namespace reticle::test

#include "picture_writing_test.moc"
