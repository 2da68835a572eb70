#include <bzlib.h>
#include <zlib.h>

#include "tests/io/files.h"

namespace reticle::test {
namespace {

std::string nrrdOf(const std::string& fields, const std::string& samples = {}) {
    return "NRRD0005\n# a comment\n" + fields + "\n\n" + samples;
}

const std::string twoShorts = "type: short int\ndimension: 2\nsizes: 2 1\nendian: big\n";
const std::string bigEndianShorts = "\1\2\xff\xfe";

std::string bzipped(std::string content) {
    std::string packed(content.size() + 600, '\0');
    auto size = unsigned(packed.size());
    BZ2_bzBuffToBuffCompress(packed.data(), &size, content.data(), content.size(), 1, 0, 0);
    return packed.substr(0, size);
}

std::string zlibbed(const std::string& content) {
    std::string packed(compressBound(content.size()), '\0');
    uLongf size = packed.size();
    compress(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(content.data()),
             content.size());
    return packed.substr(0, size);
}

class HeaderFiles : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyNrrdEncodingGivesTheSameValues() {
        for (const auto& [encoding, samples] : std::map<std::string, std::string>{{"raw", bigEndianShorts},
                                                                                  {"gzip", gzipped(bigEndianShorts)},
                                                                                  {"bz2", bzipped(bigEndianShorts)},
                                                                                  {"hex", "0102\nFFfe"},
                                                                                  {"ASCII", "258\n -2\n"}}) {
            const std::string content = nrrdOf(twoShorts + "encoding: " += encoding, samples);
            QCOMPARE(decode(content).values(), "258 -2");
            VERIFY_CUTS_ARE_SAFE(content);
        }
    }

    void nrrdsKindsDecideItsAxes() {
        const std::string bytes = "type: uchar\nencoding: raw\ndimension: 3\nsizes: 3 2 1\n";
        const Opened colour = decode(nrrdOf(bytes + "kinds: RGB-color domain domain", counting(6)));
        QCOMPARE(colour.image, (ImageInfo{.size = {2, 1, 1, 3}, .rgb = true}));
        QCOMPARE(colour.values(), "0 3 1 4 2 5");
        QCOMPARE(decode(nrrdOf(bytes + "content: no kinds", counting(6))).image.size, (Size{3, 2}));
        const Opened timed = decode(
            nrrdOf(bytes + "kinds: time space space\nspacings: 40 2 nan\nunits: \"ms\" \"microns\" \"\"", counting(6)));
        QCOMPARE(timed.image, (ImageInfo{.size = {2, 1, 1, 1, 3}, .calibration = {{2}, "um", 0.04}}));
    }

    void nrrdsSpaceIsTurnedToLps() {
        const Opened opened =
            decode(nrrdOf("type: uchar\nencoding: raw\ndimension: 4\nsizes: 2 1 1 1\nspace: right-anterior-superior\n"
                          "space directions: none (0, 2,0) (-3,0,0) (0,0,4)\nspace origin: (1,2,3)\nkey:=a: b",
                          "ab"));
        QCOMPARE(opened.image.size, (Size{.c = 2}));
        QCOMPARE(
            opened.image.calibration,
            (Calibration{
                {2, 3, 4}, "mm", {}, Orientation{{{0, -1, 0}, {1, 0, 0}, {0, 0, 1}}}, {-1, -2, 3}, Space::Scanner}));
        QCOMPARE(opened.metadata.back(), (std::pair<std::string, std::string>("key", "a: b")));
    }

    void detachedSamplesMayFollowOtherThingsOrLieInManyFiles() {
        const Folder folder;
        const std::string planes = "type: uchar\nencoding: raw\ndimension: 3\nsizes: 2 1 2\n";
        folder.put("all.raw", "a line\n..\1\2\3\4");
        folder.put("s08.raw", "\1\2");
        folder.put("s10.raw", "\3\4");
        for (const char* place : {"data file: all.raw\nline skip: 1\nbyte skip: 2", "byteskip: -1\ndatafile: ./all.raw",
                                  "data file: s%02d.raw 8 10 2", "data file: LIST\ns08.raw\ns10.raw"})
            QCOMPARE(load(folder.put("a.nhdr", nrrdOf(planes + place))).values(), "1 2 3 4");

        folder.put("s10.raw", "\3");
        const QString message = failureOf<InputError>([&] { openSource(folder / "a.nhdr"); });
        VERIFY_CONTAINS(message, "a.nhdr");
        VERIFY_CONTAINS(message, "s10.raw: the file is cut short");
    }

    void aWrongNrrdHeaderIsRefusedByItsField() {
        const auto refusal = [](const std::string& fields) { return refusalOf(nrrdOf(fields, "abcd")); };
        VERIFY_CONTAINS(refusal("type: short\ndimension: 1\nsizes: 2\nencoding: raw"), "lacks “endian”");
        VERIFY_CONTAINS(refusal(twoShorts + "encoding: raw\nspacings: 0;5 1"), "“spacings” cannot be “0;5 1”");
        VERIFY_CONTAINS(refusal(twoShorts + "encoding: raw\nendian: little"), "two values for “endian”");
        VERIFY_CONTAINS(refusal(twoShorts + "encoding: text"), "“abcd” is no sample");
        VERIFY_CONTAINS(refusal("dimension: 1\nsizes: 1\nencoding: raw\ntype: " + std::string(5000, 'x')),
                        "“type” cannot be");
        VERIFY_CONTAINS(refusal(twoShorts + "encoding: raw\ndata file: %d%s%s%n 0 1 1"), "no such file");
        VERIFY_CONTAINS(refusal("type: double\nendian: big\nencoding: gzip\ndimension: 3\nsizes: 100000 100000 100000"),
                        "limits");
    }

    void aMetaImageFromWindowsIsRead() {
        const Folder folder;
        folder.put("my data.raw", bigEndianShorts);
        const Opened opened = load(folder.put("a.mhd",
                                              "\xEF\xBB\xBFObjectType = Image\r\nNDims = 2\r\nDimSize = 2 1\r\n"
                                              "ElementType = MET_SHORT\r\nBinaryDataByteOrderMSB = True\r\n"
                                              "ElementSize = 5e-001 2\r\nElementDataFile = .\\my data.raw"));
        QCOMPARE(opened.values(), "258 -2");
        QCOMPARE(opened.image.calibration, (Calibration{{0.5, 2}, "mm"}));
    }

    void metaImagesChannelsAlternateAndMayBeCompressed() {
        const std::string header =
            "NDims = 3\nDimSize = 2 1 1\nElementNumberOfChannels = 2\nElementType = MET_UCHAR\n"
            "TransformMatrix = 0 1 0 -1 0 0 0 0 1\nOffset = 1 2 3\nDistanceUnits = um\nElementSpacing = 1 2 3\n";
        for (const std::string& content :
             {header + "ElementDataFile = LOCAL\n" + counting(4),
              header + "CompressedData = True\nElementDataFile = LOCAL\n" + zlibbed(counting(4))}) {
            const Opened opened = decode(content);
            QCOMPARE(opened.values(), "0 2 1 3");
            QCOMPARE(
                opened.image.calibration,
                (Calibration{
                    {1, 2, 3}, "um", {}, Orientation{{{0, 1, 0}, {-1, 0, 0}, {0, 0, 1}}}, {1, 2, 3}, Space::Scanner}));
            VERIFY_CUTS_ARE_SAFE(content);
        }
    }

    void metaImagesIntensityFunctionIsApplied() {
        QCOMPARE(decode("NDims = 2\nDimSize = 2 1\nElementType = MET_UCHAR\nBinaryData = "
                        "False\nElementToIntensityFunctionSlope = 0.5\n"
                        "ElementToIntensityFunctionOffset = -1\nElementDataFile = LOCAL\n1 255\n")
                     .values(),
                 "-0.5 126.5");
    }
};

RETICLE_SUITE(HeaderFiles)

} // namespace
} // namespace reticle::test

#include "header_files_test.moc"
