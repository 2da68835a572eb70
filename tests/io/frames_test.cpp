#include "io/formats.h"
#include "tests/io/files.h"
#include "tests/support/process.h"

namespace reticle::test {
namespace {

Opened rawOf(const std::string& content, const RawFormat& format) {
    const Folder folder;
    Progress progress;
    const Source source = builtInFormats().open({folder.put("a.raw", content), {}, format}, progress);
    return {source.reader->header(), readBox(source, source.reader->header().image.box())};
}

size_t typeNamed(std::string_view name) {
    return std::ranges::find(RawFormat::typeNames, name) - RawFormat::typeNames.begin();
}

/// Has ffmpeg encode frames of 16 × 16.
bool encode(const std::string& frames, const QString& pixelFormat, const QString& options,
            const std::filesystem::path& path) {
    const QString command =
        QString("ffmpeg -v error -f rawvideo -s 16x16 -r 20 -pix_fmt %1 -i - %2").arg(pixelFormat, options);
    return succeeds(command.split(' ') << "file:" + QString(path.c_str()), frames);
}

class RawAndVideo : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void rawDataIsReadAsDescribed() {
        QCOMPARE(rawOf("..\1\2\xff\xfe",
                       {.width = 1, .height = 1, .type = typeNamed("int16"), .offset = 2, .bigEndian = true})
                     .values(),
                 "258 -2");
        QCOMPARE(rawOf(counting(8), {.width = 2, .height = 1, .channels = 2}).values(), "0 2 4 6 1 3 5 7");
        QCOMPARE(rawOf(counting(8), {.width = 2, .height = 1, .channels = 2, .planar = true}).values(),
                 "0 1 4 5 2 3 6 7");
        QCOMPARE(rawOf(counting(12), {.width = 2, .height = 1, .planes = 3}).image.size, (Size{2, 1, 3, 1, 2}));
    }

    void aDescriptionThatDoesNotFitIsNotPassedOver() {
        VERIFY_CONTAINS(failureOf<InputError>([] { rawOf(counting(7), {.width = 2, .height = 1}); }), "no multiple");
        VERIFY_CONTAINS(rawOf(counting(7), {.width = 2, .height = 1, .planes = 3}).warningText(), "last 1 bytes");
        VERIFY_CONTAINS(failureOf<InputError>([] { rawOf("a", {.width = 1 << 30, .height = 1 << 30}); }), "limits");
    }

    void everyYuvLayoutFindsItsChroma() {
        for (const auto& [type, chroma] : std::map<std::string, std::string>{{"nv12", "\12\24\13\25"},
                                                                             {"nv21", "\24\12\25\13"},
                                                                             {"i420", "\12\13\24\25"},
                                                                             {"yv12", "\24\25\12\13"}})
            QCOMPARE(rawOf("\1\2\3" + chroma,
                           {.width = 3, .height = 1, .type = typeNamed(type), .matrix = RawFormat::Matrix::None})
                         .values(),
                     "1 2 3 10 10 11 20 20 21");
    }

    void yuvBecomesTheStandardsColours() {
        using enum RawFormat::Matrix;
        const auto colour = [](const std::string& yuv, RawFormat::Matrix matrix) {
            return rawOf(yuv, {.width = 1, .height = 1, .type = typeNamed("nv12"), .matrix = matrix}).values();
        };
        // The red of each standard's colour bars, to the rounding of its 8 bits.
        QCOMPARE(colour("\x51\x5A\xF0", Bt601), "254 0 0");
        QCOMPARE(colour("\x3F\x66\xF0", Bt709), "255 1 0");
        QCOMPARE(colour("\x4C\x55\xFF", Jpeg), "254 0 0");
        QCOMPARE(colour("\xEB\x80\x80", Bt601), "255 255 255");
    }

    void losslessVideoKeepsItsValuesAndItsNameReachesNoShell() {
        const Folder folder;
        const Tile frames = noise({.size = {16, 16, 1, 1, 3}, .type = SampleType::UInt16});
        const auto path = folder / "-i $(touch x); 'a':%03d.mkv";
        QVERIFY(encode({frames.row<char>(0, 0, 0, 0), size_t(frames.bytes())}, "gray16le", "-c:v ffv1", path));
        const Opened opened = load(path);
        QCOMPARE(opened.image,
                 (ImageInfo{.size = frames.box.size(), .type = frames.type, .calibration = {.frameSeconds = 0.05}}));
        QCOMPARE(opened.values(), valuesOf(frames));
    }

    void aJumpLandsOnTheVeryFrame_data() {
        QTest::addColumn<std::string>("name");
        for (const char* name : {"a.mp4", "a.mkv", "a.avi", "a.ts"}) QTest::newRow(name) << std::string(name);
    }
    void aJumpLandsOnTheVeryFrame() {
        QFETCH(std::string, name);
        const Folder folder;
        std::string frames;
        for (int t = 0; t < 120; ++t) frames.append(16 * 16, char(2 * t));
        QVERIFY(
            encode(frames, "gray", "-c:v libx264 -pix_fmt yuv420p -g 12 -bf 2 -sc_threshold 0 -qp 5", folder / name));
        const Source source = openSource(folder / name);
        QCOMPARE(source.reader->header().image.size, (Size{16, 16, 1, 3, 120}));
        const Tile all = load(folder / name).pixels;
        for (const Index t : {100, 30, 31, 119, 0}) {
            const Box pixel{{0, 1}, {0, 1}, {0, 1}, {0, 1}, Range::at(t)};
            QCOMPARE(valuesOf(readBox(source, pixel)), valuesOf(all.crop(pixel)));
            QVERIFY(std::abs(all.at(0, 0, 0, 0, t) - 2.0 * double(t)) <= 2);
        }
    }

    void aChangeOfSizeIsNotScaledAway() {
        const Folder folder;
        const std::string frames(16 * 16 * 30, 'a');
        QVERIFY(encode(frames, "gray", "-c:v libx264", folder / "a.ts"));
        QVERIFY(encode(frames, "gray", "-c:v libx264 -s 32x32 -output_ts_offset 2", folder / "b.ts"));
        VERIFY_CONTAINS(refusalOf(contentOf(folder / "a.ts") + contentOf(folder / "b.ts")), "Cannot");
    }

    void aCutVideoIsRefused() {
        const Folder folder;
        const Tile frames = noise({.size = {16, 16, 1, 1, 200}});
        for (const auto& [name, options] : std::map<std::string, QString>{
                 {"a.mp4", "-movflags faststart"}, {"b.mp4", "-g 5"}, {"a.mkv", "-c:v ffv1"}, {"a.avi", "-c:v ffv1"}}) {
            QVERIFY(encode({frames.row<char>(0, 0, 0, 0), size_t(frames.bytes())}, "gray", options, folder / name));
            const std::string content = contentOf(folder / name);
            VERIFY_CONTAINS(refusalOf(content.substr(0, content.size() * 3 / 4)), "cut short");
        }
    }
};

RETICLE_SUITE(RawAndVideo)

} // namespace
} // namespace reticle::test

#include "frames_test.moc"
