#include <png.h>

#include "tests/io/files.h"

namespace reticle::test {
namespace {

using namespace std::string_literals;

/// `rows` are as the format packs them.
std::string pngOf(int width, int bits, int colourType, std::vector<std::string> rows,
                  int interlacing = PNG_INTERLACE_NONE) {
    std::string content;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    const auto append = [](png_structp png, png_bytep bytes, size_t count) {
        static_cast<std::string*>(png_get_io_ptr(png))->append(bytes, bytes + count);
    };
    png_set_write_fn(png, &content, append, [](png_structp) {});
    png_set_IHDR(png, info, width, rows.size(), bits, colourType, interlacing, 0, 0);
    if (colourType == PNG_COLOR_TYPE_PALETTE) {
        const std::array<png_color, 2> palette{{{10, 20, 30}, {40, 50, 60}}};
        const png_byte firstOpacity = 7;
        png_set_PLTE(png, info, palette.data(), palette.size());
        png_set_tRNS(png, info, &firstOpacity, 1, nullptr);
    }
    png_set_gAMA(png, info, 0.3);
    std::vector<png_bytep> pointers(rows.size());
    std::ranges::transform(rows, pointers.begin(), [](std::string& row) { return png_bytep(row.data()); });
    png_set_rows(png, info, pointers.data());
    png_write_png(png, info, PNG_TRANSFORM_IDENTITY, nullptr);
    png_destroy_write_struct(&png, &info);
    return content;
}

/// Three by two blocks, with the values 10, 20, 30 above and 40, 50, 60 below. JPEG keeps flat blocks exactly.
std::string jpegOfBlocks(int orientation) {
    const ImageInfo image{.size = {24, 16}};
    const Tile pixels = hostTile(image.box(), image.type);
    for (Index y = 0; y < 16; ++y)
        for (Index x = 0; x < 24; ++x) pixels.row<std::uint8_t>(y, 0, 0, 0)[x] = 10 * (1 + x / 8 + y / 8 * 3);
    const Folder folder;
    save({folder / "a.jpg", image}, pixels);
    const std::string exif = "\xff\xe1\0\x22"s + "Exif\0\0II*\0"s +
                             bytesAs<std::uint16_t>({8, 0, 1, 0x112, 3, 1, 0, std::uint16_t(orientation), 0, 0, 0});
    return contentOf(folder / "a.jpg").insert(2, exif);
}

struct Bmp {
    int width, height, bits, compression = 0;
    std::string pixels;
    std::vector<std::uint32_t> masks, palette;
    int headerBytes = 40;

    std::string content() const {
        std::string header = bytesAs<int>({headerBytes, width, height, 1 | bits << 16, compression, int(pixels.size()),
                                           0, 0, int(palette.size()), 0}) +
                             bytesAs(masks);
        header.resize(std::max<size_t>(header.size(), headerBytes));
        header += bytesAs(palette);
        const int offset = 14 + int(header.size());
        return "BM" + bytesAs<int>({offset + int(pixels.size()), 0, offset}) + header + pixels;
    }
};

class PictureReading : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void valuesAreAsStored_data() {
        QTest::addColumn<std::string>("content");
        QTest::addColumn<Size>("size");
        QTest::addColumn<QString>("values");
        const auto add = [](const char* name, const std::string& content, const Size& size, const char* values) {
            QTest::newRow(name) << content << size << QString(values);
        };
        add("PNG of 2 bits", pngOf(4, 2, PNG_COLOR_TYPE_GRAY, {"\x1b"}), {4}, "0 1 2 3");
        add("PNG of 16 bits with alpha", pngOf(1, 16, PNG_COLOR_TYPE_GA, {"\1\2\3\4"}), {1, 1, 1, 2}, "258 772");
        add("PNG with a palette", pngOf(2, 8, PNG_COLOR_TYPE_PALETTE, {"\1\0"s}), {2, 1, 1, 4},
            "40 10 50 20 60 30 255 7");
        add("interlaced PNG", pngOf(3, 8, PNG_COLOR_TYPE_GRAY, {"\1\2\3", "\4\5\6", "\7\10\11"}, PNG_INTERLACE_ADAM7),
            {3, 3}, "1 2 3 4 5 6 7 8 9");

        const std::vector<std::uint32_t> palette{0x010203, 0x040506};
        add("BMP from the bottom", Bmp{1, 2, 24, 0, "\1\2\3\0\4\5\6\0"s}.content(), {1, 2, 1, 3}, "6 3 5 2 4 1");
        add("BMP from the top", Bmp{1, -2, 24, 0, "\1\2\3\0\4\5\6\0"s}.content(), {1, 2, 1, 3}, "3 6 2 5 1 4");
        add("BMP with a palette", Bmp{2, 1, 1, 0, "\x80\0\0\0"s, {}, palette}.content(), {2, 1, 1, 3}, "4 1 5 2 6 3");
        add("BMP of runs", Bmp{3, 1, 8, 1, "\2\1\1\0\0\1"s, {}, palette}.content(), {3, 1, 1, 3}, "4 4 1 5 5 2 6 6 3");
        add("BMP of 4-bit runs", Bmp{3, 1, 4, 2, "\3\x10\0\0\0\1"s, {}, palette}.content(), {3, 1, 1, 3},
            "4 1 4 5 2 5 6 3 6");
        add("BMP with a spare byte", Bmp{1, 1, 32, 0, "\1\2\3\4"}.content(), {1, 1, 1, 3}, "3 2 1");
        add("BMP with alpha", Bmp{1, 1, 32, 3, "\1\2\3\4", {0xff0000, 0xff00, 0xff, 0xff000000}, {}, 124}.content(),
            {1, 1, 1, 4}, "3 2 1 4");
        add("BMP with red first", Bmp{1, 1, 32, 3, "\1\2\3\4", {0xff, 0xff00, 0xff0000}}.content(), {1, 1, 1, 3},
            "1 2 3");
        add("BMP of 5-5-5 bits", Bmp{1, 1, 16, 0, "\x01\x7c\0\0"s}.content(), {1, 1, 1, 3}, "255 0 8");
        add("BMP of 5-6-5 bits", Bmp{1, 1, 16, 3, "\xe1\x07\0\0"s, {0xf800, 0x7e0, 0x1f}, {}, 124}.content(),
            {1, 1, 1, 3}, "0 255 8");

        add("text PBM", "P1 3 1\n101", {3}, "1 0 1");
        add("binary PBM", "P4 3 2\n\xa0\x40", {3, 2}, "1 0 1 0 1 0");
        add("text PGM", "P2\n# 9 9\n2 1 1000\n7 999\n", {2}, "7 999");
        add("PGM that begins with a blank", "P5 2 1 100\n\n ", {2}, "10 32");
        add("PPM of 16 bits", "P6 1 1 4095\n\1\2\3\4\5\6", {1, 1, 1, 3}, "258 772 1286");
    }
    void valuesAreAsStored() {
        QFETCH(std::string, content);
        QFETCH(Size, size);
        QFETCH(QString, values);
        const Opened opened = decode(content);
        QCOMPARE(opened.image.size, size);
        QCOMPARE(opened.image.rgb, size.c >= 3);
        QCOMPARE(opened.image.alpha, size.c % 2 == 0);
        QCOMPARE(opened.values(), values);
        VERIFY_CUTS_ARE_SAFE(content);
    }

    void jpegIsTurnedByItsExifTag() {
        const std::array upright{"123/456/",  "321/654/",  "654/321/",  "456/123/",
                                 "14/25/36/", "41/52/63/", "63/52/41/", "36/25/14/"};
        for (int orientation = 1; orientation <= 8; ++orientation) {
            const Opened opened = decode(jpegOfBlocks(orientation));
            QString blocks;
            for (Index y = 4; y < opened.image.size.y; y += 8) {
                for (Index x = 4; x < opened.image.size.x; x += 8)
                    blocks += QString::number(opened.pixels.at(x, y) / 10);
                blocks += '/';
            }
            QCOMPARE(blocks, upright[orientation - 1]);
        }
    }

    void cutJpegIsNotFilledIn() { VERIFY_CUTS_ARE_SAFE(jpegOfBlocks(6)); }

    void damageIsNamed() {
        std::string png = pngOf(3, 8, PNG_COLOR_TYPE_GRAY, {"abc"});
        png[png.find("IDAT") + 7] ^= 1;
        VERIFY_CONTAINS(refusalOf(png), "damaged");
        VERIFY_CONTAINS(refusalOf("P2 1 1 255\n256\n"), "out of range");
        VERIFY_CONTAINS(refusalOf(Bmp{1, 1, 32, 3, "abcd", {0x505, 0xf0, 0xf000}}.content()), "bit masks");
    }

    void impossibleSizesAreRefusedBeforeAllocating() {
        VERIFY_CONTAINS(refusalOf("P5 0 1 255\n."), "empty");
        VERIFY_CONTAINS(refusalOf("P5 4000000000 4000000000 255\n."), "past the limits");
        VERIFY_CONTAINS(refusalOf("P2 900000 900000 255\n1 "), "claims more than it holds");
    }
};

RETICLE_SUITE(PictureReading)

} // namespace
} // namespace reticle::test

#include "picture_reading_test.moc"
