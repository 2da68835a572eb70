#include <fmt/format.h>
#include <tiffio.h>

#include "io/formats.h"
#include "tests/io/files.h"

namespace reticle::test {
namespace {

using namespace std::string_literals;

struct Page {
    std::string samples; ///< As libtiff takes them.
    int width = 1, height = 1, channels = 1, bits = 8;
    int format = SAMPLEFORMAT_UINT, photometric = PHOTOMETRIC_MINISBLACK, compression = COMPRESSION_NONE;
    bool planar = false, tiled = false;
    std::string description;
    std::function<void(TIFF*)> addTags;
};

void writeBlocks(TIFF* tiff, Page page) {
    constexpr int tileSide = 16;
    const Index rowBytes = TIFFScanlineSize(tiff), pixelBytes = rowBytes / page.width;
    for (int plane = 0; plane < (page.planar ? page.channels : 1); ++plane) {
        char* rows = &page.samples[plane * page.height * rowBytes];
        if (!page.tiled) {
            for (int y = 0; y < page.height; ++y) TIFFWriteScanline(tiff, rows + y * rowBytes, y, plane);
            continue;
        }
        const Box whole{{0, page.width}, {0, page.height}};
        for (const Box& cell : cellsOver(whole, {tileSide, tileSide})) {
            const Box part = intersection(cell, whole);
            std::string tile(TIFFTileSize(tiff), '\0');
            for (Index y = part.y.begin; y < part.y.end; ++y)
                std::copy_n(rows + y * rowBytes + part.x.begin * pixelBytes, part.x.size() * pixelBytes,
                            &tile[y % tileSide * tileSide * pixelBytes]);
            TIFFWriteTile(tiff, tile.data(), cell.x.begin, cell.y.begin, 0, plane);
        }
    }
}

/// `mode` is libtiff's: b for big-endian, 8 for BigTIFF.
std::string tiffOf(const std::vector<Page>& pages, const char* mode = "w") {
    const Folder folder;
    TIFF* tiff = TIFFOpen((folder / "a.tif").c_str(), mode);
    for (const Page& page : pages) {
        std::map<int, int> tags{{TIFFTAG_IMAGEWIDTH, page.width},
                                {TIFFTAG_IMAGELENGTH, page.height},
                                {TIFFTAG_SAMPLESPERPIXEL, page.channels},
                                {TIFFTAG_BITSPERSAMPLE, page.bits},
                                {TIFFTAG_SAMPLEFORMAT, page.format},
                                {TIFFTAG_PHOTOMETRIC, page.photometric},
                                {TIFFTAG_COMPRESSION, page.compression},
                                {TIFFTAG_PLANARCONFIG, page.planar ? PLANARCONFIG_SEPARATE : PLANARCONFIG_CONTIG}};
        if (page.tiled)
            tags[TIFFTAG_TILEWIDTH] = tags[TIFFTAG_TILELENGTH] = 16;
        else
            tags[TIFFTAG_ROWSPERSTRIP] = 8;
        for (const auto& [tag, value] : tags) TIFFSetField(tiff, tag, value);
        if (!page.description.empty()) TIFFSetField(tiff, TIFFTAG_IMAGEDESCRIPTION, page.description.c_str());
        if (page.addTags) page.addTags(tiff);
        writeBlocks(tiff, page);
        TIFFWriteDirectory(tiff);
    }
    TIFFClose(tiff);
    return contentOf(folder / "a.tif");
}

/// Pages of one pixel, whose value is the page's number.
std::string numberedPages(int count, const std::string& description, const std::function<void(TIFF*)>& addTags = {}) {
    std::vector<Page> pages(count);
    for (int i = 0; i < count; ++i) pages[i].samples = {char(i)};
    pages[0].description = description;
    pages[0].addTags = addTags;
    return tiffOf(pages);
}

std::function<void(TIFF*)> resolution(double x, double y, int unit) {
    return [=](TIFF* tiff) {
        TIFFSetField(tiff, TIFFTAG_XRESOLUTION, x);
        TIFFSetField(tiff, TIFFTAG_YRESOLUTION, y);
        TIFFSetField(tiff, TIFFTAG_RESOLUTIONUNIT, unit);
    };
}

std::string omeXml(const std::string& attributes, const std::string& children = "<TiffData/>") {
    return fmt::format("<OME UUID='own'><Image><Pixels SizeX='1' SizeY='1' {}>{}</Pixels></Image></OME>", attributes,
                       children);
}

const std::string twoOmePlanes = "DimensionOrder='XYZCT' SizeZ='2' SizeC='1' SizeT='1'";

class TiffReading : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsPyramids() {
        const auto level = [](int side, char value, bool reduced = true) {
            Page page{std::string(size_t(side * side), value), side, side};
            page.tiled = true;
            if (reduced)
                page.addTags = [](TIFF* tiff) { TIFFSetField(tiff, TIFFTAG_SUBFILETYPE, FILETYPE_REDUCEDIMAGE); };
            return page;
        };
        const auto parent = [&](char value) {
            Page page = level(8, value, false);
            page.addTags = [](TIFF* tiff) { TIFFSetField(tiff, TIFFTAG_SUBIFD, 2, std::array<toff_t, 2>{}.data()); };
            return page;
        };
        const auto levelsIn = [](const std::vector<Page>& pages) {
            const Folder folder;
            Progress progress;
            QStringList levels;
            for (ReaderPointer reader = builtInFormats().open({folder.put("a.tif", tiffOf(pages))}, progress).reader;
                 reader; reader = reader->coarser()) {
                const Size& size = reader->header().image.size;
                const Tile corners =
                    hostTile({Range::at(size.x - 1), Range::at(size.y - 1), {0, size.z}}, SampleType::UInt8);
                reader->read(corners, progress);
                levels << QString::number(size.x) + ": " + valuesOf(corners);
            }
            return levels.join(", ");
        };
        QCOMPARE(levelsIn({parent(1), level(4, 2), level(2, 3), parent(4), level(4, 5), level(2, 6)}),
                 "8: 1 4, 4: 2 5, 2: 3 6");
        Page label = level(4, 9), preview = level(3, 9);
        label.height = 1;
        preview.tiled = false;
        QCOMPARE(levelsIn({level(8, 1, false), label, preview, level(2, 3)}), "8: 1, 2: 3");
    }

    void everyLayoutGivesAnyBox_data() {
        QTest::addColumn<int>("compression");
        QTest::addColumn<bool>("planar");
        QTest::addColumn<bool>("tiled");
        for (const int compression : {COMPRESSION_NONE, COMPRESSION_LZW, COMPRESSION_ADOBE_DEFLATE})
            for (const bool planar : {false, true})
                for (const bool tiled : {false, true})
                    QTest::addRow("scheme %d, planar %d, tiled %d", compression, planar, tiled)
                        << compression << planar << tiled;
    }
    void everyLayoutGivesAnyBox() {
        QFETCH(int, compression);
        QFETCH(bool, planar);
        QFETCH(bool, tiled);
        const ImageInfo image{.size = {21, 19, 1, 3}, .type = SampleType::UInt16, .rgb = true};
        const Tile pixels = noise(image);
        std::vector<std::uint16_t> stored(image.size.count());
        forEachRow(pixels.box, [&](Index y, Index, Index c, Index) {
            for (Index x = 0; x < 21; ++x)
                stored[planar ? (c * 19 + y) * 21 + x : (y * 21 + x) * 3 + c] = pixels.at(x, y, 0, c);
        });
        const Page page{bytesAs(stored), 21, 19, 3, 16, SAMPLEFORMAT_UINT, PHOTOMETRIC_RGB, compression, planar, tiled};
        for (const char* mode : {"w", "wb", "w8", "wb8"}) {
            const Source source = openSource(Folder().put("a.tif", tiffOf({page}, mode)));
            QCOMPARE(source.reader->header().image, image);
            for (const Box& box : {image.box(), Box{{14, 20}, {7, 18}, {0, 1}, {1, 3}}})
                QCOMPARE(valuesOf(readBox(source, box)), valuesOf(pixels.crop(box)));
        }
    }

    void unusualWidthsKeepTheirValues() {
        QCOMPARE(decode(tiffOf({{.samples = "\xa0\x40", .width = 3, .height = 2, .bits = 1}})).values(), "1 0 1 0 1 0");
        QCOMPARE(decode(tiffOf({{.samples = "\xff\xf0\x01", .width = 2, .bits = 12}})).values(), "4095 1");
        QCOMPARE(decode(tiffOf({{.samples = "\xf7", .width = 2, .bits = 4, .format = SAMPLEFORMAT_INT}})).values(),
                 "-1 7");
        QCOMPARE(decode(tiffOf({{.samples = "\x01\x02\x03", .bits = 24}}, "wb")).values(), "197121");

        const Opened half = decode(tiffOf({{.samples = "\x00\xbe"s, .bits = 16, .format = SAMPLEFORMAT_IEEEFP}}));
        QCOMPARE(half.values(), "-1.5");
        QCOMPARE(half.storedType, "float16");
    }

    void wideIntegersAreExactOrRefused() {
        const auto holding = [](std::int64_t value) {
            return tiffOf({{.samples = bytesAs<std::int64_t>({value}), .bits = 64, .format = SAMPLEFORMAT_INT}});
        };
        QCOMPARE(decode(holding(1 - (Index(1) << 53))).values(), "-9007199254740991");
        VERIFY_CONTAINS(refusalOf(holding((Index(1) << 53) + 1)), "2^53");
    }

    void threePlainPagesAreDepthAndNotColour() {
        const Opened opened = decode(numberedPages(3, ""));
        QCOMPARE(opened.image, (ImageInfo{.size = {1, 1, 3}}));
        QCOMPARE(opened.values(), "0 1 2");
    }

    void pagesOfAnotherSizeAreAnotherSeries() {
        const Page preview{.samples = "\x09", .addTags = [](TIFF* tiff) {
                               TIFFSetField(tiff, TIFFTAG_SUBFILETYPE, FILETYPE_REDUCEDIMAGE);
                           }};
        const Opened opened = decode(tiffOf({preview, {"\x01\x02", 2}, {"\x08"}, {"\x03\x04", 2}}));
        QCOMPARE(opened.values(), "1 2 3 4");
        QCOMPARE(opened.series.text(), "0 “uint8 pages” (2 × 1 × 2), 1 “uint8 pages” (1 × 1)");
    }

    void paletteAndMinIsWhiteKeepTheirValues() {
        const Opened inverted = decode(tiffOf({{.samples = "\x07", .photometric = PHOTOMETRIC_MINISWHITE}}));
        QCOMPARE(inverted.values(), "7");
        QCOMPARE(inverted.image.channel(0).colours, (std::vector<Rgb>{{255, 255, 255}, {0, 0, 0}}));

        const auto addPalette = [](TIFF* tiff) {
            std::array<std::uint16_t, 2> red{0, 0xffff}, green{0x8080, 0}, blue{0, 0x1010};
            TIFFSetField(tiff, TIFFTAG_COLORMAP, red.data(), green.data(), blue.data());
        };
        const Opened indexed = decode(tiffOf(
            {{.samples = "\x80", .width = 2, .bits = 1, .photometric = PHOTOMETRIC_PALETTE, .addTags = addPalette}}));
        QCOMPARE(indexed.values(), "1 0");
        QVERIFY(indexed.image.indexed);
        QCOMPARE(indexed.image.channel(0).colours, (std::vector<Rgb>{{0, 128, 0}, {255, 0, 16}}));
    }

    void resolutionCalibratesUnlessItIsAPlaceholder() {
        QCOMPARE(decode(numberedPages(1, "", resolution(2000, 4000, RESUNIT_CENTIMETER))).image.calibration.in("um"),
                 (Calibration{{5, 2.5}, "um"}));
        const Opened coarse = decode(numberedPages(1, "", resolution(200, 400, RESUNIT_CENTIMETER)));
        QVERIFY(coarse.offered && !coarse.image.calibration.hasSpacing());
        QCOMPARE(decode(numberedPages(1, "", resolution(72, 72, RESUNIT_INCH))).image.calibration, Calibration());
    }

    void imageJDealsPagesToChannelsThenDepthThenTime() {
        const Opened opened =
            decode(numberedPages(12,
                                 "ImageJ=1.54\nimages=12\nchannels=2\nslices=3\nframes=2\nunit=micron\n"
                                 "spacing=500\nzunit=nm\nfinterval=250\ntunit=ms\n",
                                 resolution(4, 2, RESUNIT_NONE)));
        QCOMPARE(opened.image.size, (Size{1, 1, 3, 2, 2}));
        QCOMPARE(opened.values(), "0 2 4 1 3 5 6 8 10 7 9 11");
        const Calibration& calibration = opened.image.calibration;
        QCOMPARE(calibration.unit, "um");
        QCOMPARE(calibration.spacing[0], 0.25);
        QCOMPARE(calibration.spacing[1], 0.5);
        QCOMPARE(*calibration.spacing[2], 0.5);
        QCOMPARE(calibration.frameSeconds, 0.25);
    }

    void imageJUnitsComeInThreeEncodings() {
        for (const std::string unit : {"\\u00B5m", "\xb5m", "µm"})
            QCOMPARE(decode(numberedPages(1, "ImageJ=1.54\nunit=" + unit, resolution(4, 4, RESUNIT_NONE)))
                         .image.calibration.unit,
                     "um");
    }

    void imageJAxesThatDoNotFitGiveAWarning() {
        const Opened opened = decode(numberedPages(3, "ImageJ=1.54\nimages=3\nchannels=2\n"));
        QCOMPARE(opened.image.size, (Size{1, 1, 3}));
        VERIFY_CONTAINS(opened.warningText(), "do not fit");
    }

    void imageJShiftsSignedSamples() {
        const Opened opened = decode(tiffOf({{.samples = bytesAs<std::uint16_t>({0, 32768, 65535}),
                                              .width = 3,
                                              .bits = 16,
                                              .description = "ImageJ=1.54\ncf=0\nc0=-32768.0\nc1=1.0\n"}}));
        QCOMPARE(opened.values(), "-32768 0 32767");
        QCOMPARE(opened.image.type, SampleType::Int16);
        QCOMPARE(opened.storedType, "uint16");
    }

    void imageJPlanesNeedNoPagesOfTheirOwn() {
        // A checkpoint puts the directory before the pixels, as ImageJ does.
        const auto directoryFirst = [](TIFF* tiff) { TIFFCheckpointDirectory(tiff); };
        const std::string first = tiffOf(
            {{.samples = "\x01\x02", .width = 2, .description = "ImageJ=1.54\nimages=3\n", .addTags = directoryFirst}});
        QCOMPARE(decode(first + "\x03\x04\x05\x06").values(), "1 2 3 4 5 6");
        VERIFY_CUTS_ARE_SAFE(first + "\x03\x04\x05\x06");
    }

    void omeFollowsItsDimensionOrder() {
        const auto valuesIn = [](const std::string& order) {
            return decode(numberedPages(8, omeXml("SizeZ='2' SizeC='2' SizeT='2' DimensionOrder='" + order + "'")))
                .values();
        };
        QCOMPARE(valuesIn("XYZCT"), "0 1 2 3 4 5 6 7");
        QCOMPARE(valuesIn("XYCZT"), "0 2 1 3 4 6 5 7");
        QCOMPARE(valuesIn("XYTCZ"), "0 4 2 6 1 5 3 7");
    }

    void omePlacesEachPageWhereItsEntrySays() {
        QCOMPARE(decode(numberedPages(2, omeXml(twoOmePlanes, "<TiffData IFD='0' FirstZ='1'/><TiffData IFD='1'/>")))
                     .values(),
                 "1 0");
    }

    void omeGivesSpacingAndChannels() {
        const std::string sizes = " PhysicalSizeX='65' PhysicalSizeXUnit='nm' PhysicalSizeZ='0.5'";
        const ImageInfo image =
            decode(numberedPages(2, omeXml(twoOmePlanes + sizes, "<Channel Name='GFP' Color='16711935'/>"))).image;
        QCOMPARE(image.calibration.unit, "nm");
        QCOMPARE(image.calibration.spacing[0], 65);
        QCOMPARE(image.calibration.spacing[1], std::nullopt);
        QCOMPARE(*image.calibration.spacing[2], 500.0);
        QCOMPARE(image.channel(0), (Channel{"GFP", {{0, 0, 0}, {0, 255, 0}}}));
    }

    void omeImagesAreSeriesAndMayLieInSeveralFiles() {
        const std::string images = fmt::format(
            "<Image Name='split'><Pixels SizeX='1' SizeY='1' {0}>{1}</Pixels></Image>"
            "<Image Name='second'><Pixels SizeX='1' SizeY='1' {0}>{2}</Pixels></Image>",
            twoOmePlanes,
            "<TiffData IFD='1'><UUID FileName='s1.ome.tif'>b</UUID></TiffData><TiffData FirstZ='1' IFD='0'><UUID "
            "FileName='s0.ome.tif'>a</UUID></TiffData>",
            "<TiffData IFD='2' PlaneCount='2'><UUID FileName='s0.ome.tif'>a</UUID></TiffData>");
        const Folder folder;
        folder.put("s0.ome.tif", numberedPages(4, "<OME UUID='a'>" + images + "</OME>"));
        folder.put("s1.ome.tif", numberedPages(2, "<OME UUID='b'>" + images + "</OME>"));
        for (const char* name : {"s0.ome.tif", "s1.ome.tif", ""}) {
            QCOMPARE(load(folder / name).values(), "1 0");
            QCOMPARE(load(folder / name, "second").values(), "2 3");
        }
    }

    void aStoppedAcquisitionKeepsItsWholeTimePoints() {
        const Opened opened = decode(numberedPages(5, omeXml("DimensionOrder='XYZCT' SizeZ='2' SizeC='1' SizeT='9'")));
        QCOMPARE(opened.image.size, (Size{.z = 2, .t = 2}));
        VERIFY_CONTAINS(opened.warningText(), "only the first 2");
    }

    void aSlideComesWithItsPyramidAndScale() {
        const auto level = [](int side, char value) {
            return Page{.samples = std::string(3 * side * side, value),
                        .width = side,
                        .height = side,
                        .channels = 3,
                        .photometric = PHOTOMETRIC_RGB,
                        .compression = COMPRESSION_LZW,
                        .tiled = true,
                        .description = "Aperio Image Library|MPP = 0.25"};
        };
        const Folder folder;
        const Source source = openSource(folder.put("a", tiffOf({level(64, 7), level(16, 9)})));
        QCOMPARE(source.reader->header().image,
                 (ImageInfo{.size = {64, 64, 1, 3}, .rgb = true, .calibration = {{0.25, 0.25}, "um"}}));
        QCOMPARE(valuesOf(readBox(source, {{63, 64}, {40, 41}, {0, 1}, {0, 3}})), "7 7 7");
        QCOMPARE(valuesOf(readBox({.reader = source.reader->coarser()}, {{15, 16}, {0, 1}})), "9");
    }

    void whatCannotBeReadRightIsRefused() {
        VERIFY_CONTAINS(decode(numberedPages(1, omeXml(twoOmePlanes))).warningText(), "lacks are NaN: 1");
        VERIFY_CONTAINS(refusalOf(numberedPages(2, omeXml(twoOmePlanes,
                                                          "<TiffData><UUID FileName='a'>one</UUID></TiffData><TiffData "
                                                          "FirstZ='1'><UUID FileName='b'>other</UUID></TiffData>"))),
                        "another file");
        VERIFY_CONTAINS(refusalOf(tiffOf({{.samples = "12345678", .bits = 64, .format = SAMPLEFORMAT_COMPLEXIEEEFP}})),
                        "complex");
    }

    void garbledCompressedPixelsAreRefused() {
        std::string content = tiffOf({{.samples = "abcdefgh", .width = 8, .compression = COMPRESSION_ADOBE_DEFLATE}});
        content[14] ^= 1;
        VERIFY_CONTAINS(refusalOf(content), "damaged");
    }

    void cutFilesLoseNoPageSilently() {
        const Page page{.samples = "abcdef", .width = 3, .height = 2, .compression = COMPRESSION_LZW};
        VERIFY_CUTS_ARE_SAFE(tiffOf({page, page}, "wb8"));
        VERIFY_CUTS_ARE_SAFE(numberedPages(3, "", resolution(200, 400, RESUNIT_CENTIMETER)));
        VERIFY_CUTS_ARE_SAFE(numberedPages(2, "ImageJ=1.54\nimages=2\nchannels=2\n"));
        VERIFY_CUTS_ARE_SAFE(numberedPages(2, omeXml(twoOmePlanes)));
    }
};

RETICLE_SUITE(TiffReading)

} // namespace
} // namespace reticle::test

#include "tiff_reading_test.moc"
