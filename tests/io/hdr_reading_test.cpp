#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfOutputFile.h>
#include <ImfStandardAttributes.h>
#include <half.h>

#include "tests/io/files.h"

namespace reticle::test {
namespace {

using namespace std::string_literals;

/// Two pixels, away from the origin.
template <class T>
std::string exrOf(Imf::PixelType type, const std::map<std::string, std::array<T, 2>>& channels,
                  const Imf::Chromaticities& primaries = {}) {
    const Imath::Box2i window({-3, 5}, {-2, 5});
    Imf::Header header(window, window);
    Imf::addChromaticities(header, primaries);
    Imf::FrameBuffer frame;
    for (const auto& [name, values] : channels) {
        header.channels().insert(name, Imf::Channel(type));
        frame.insert(name, Imf::Slice::Make(type, values.data(), window));
    }
    const Folder folder;
    {
        Imf::OutputFile file((folder / "a.exr").c_str(), header);
        file.setFrameBuffer(frame);
        file.writePixels(1);
    }
    return contentOf(folder / "a.exr");
}

const std::string radianceStart = "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n";

class HdrReading : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void exrPutsColourFirstAndAlphaLast() {
        const std::string content = exrOf<Imath::half>(
            Imf::HALF,
            {{"A", {1, 0.5}}, {"B", {5, 6}}, {"G", {3, 4}}, {"R", {Imath::half::qNan(), -2}}, {"Z", {7, 8}}});
        const Opened opened = decode(content);
        QCOMPARE(opened.values(), "nan -2 3 4 5 6 7 8 1 0.5");
        QVERIFY(opened.image.rgb && opened.image.alpha);
        QCOMPARE(opened.image.channel(3).name, "Z");
        QCOMPARE(opened.storedType, "float16");
        VERIFY_CUTS_ARE_SAFE(content);
    }

    void exrIntegersStayExact() {
        QCOMPARE(decode(exrOf<std::uint32_t>(Imf::UINT, {{"id", {16777217, 4294967295}}})).values(),
                 "16777217 4294967295");
    }

    void radianceDecodesEveryKindOfRow() {
        const std::string flat = radianceStart + "\n-Y 2 +X 1\n\x80\x40\x20\x81\x09\x09\x09\0"s;
        const std::string repeated = radianceStart + "\n-Y 1 +X 3\n\x80\x40\x20\x81\1\1\1\2";
        const std::string runs = radianceStart + "\n-Y 1 +X 8\n\2\2\0\x08\x86\1\2\2\3\x88\4\x88\5\x88\x88"s;
        QCOMPARE(decode(flat).values(), "1 0 0.5 0 0.25 0");
        QCOMPARE(decode(repeated).values(), "1 1 1 0.5 0.5 0.5 0.25 0.25 0.25");
        QCOMPARE(decode(runs).values(), "1 1 1 1 1 1 2 3 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5");
        for (const std::string& content : {flat, repeated, runs}) VERIFY_CUTS_ARE_SAFE(content);
    }

    void radianceRefusesRunsPastTheRow() {
        VERIFY_CONTAINS(refusalOf(radianceStart + "\n-Y 1 +X 8\n\2\2\0\x08\x89\1"s), "wrong length");
    }

    void pfmBeginsAtTheBottomInEitherByteOrder() {
        QCOMPARE(decode("Pf\n1 2\n-1.0\n" + bytesAs<float>({1.5, -2})).values(), "-2 1.5");
        QCOMPARE(decode("Pf\n1 2\n1.0\n\x3f\xc0\0\0\xc0\0\0\0"s).values(), "-2 1.5");
    }

    void thePfmScaleIsAUnitAndRadiancesExposureIsUndone() {
        const Opened floats = decode("PF\n1 1\n-4\n" + bytesAs<float>({1, 2, 3}));
        QCOMPARE(floats.values(), "1 2 3");
        VERIFY_CONTAINS(floats.warningText(), "a scale of 4");
        QCOMPARE(decode(radianceStart + "EXPOSURE=0.25\n\n-Y 1 +X 1\n\1\2\3\x88").values(), "4 8 12");
    }

    void exrIsPremultipliedAndKeepsItsPrimaries() {
        // The values are X, Y and Z: those of sRGB's red, and of its white.
        const Imf::Chromaticities xyz({1, 0}, {0, 1}, {0, 0}, {1 / 3.0F, 1 / 3.0F});
        const Opened opened = decode(exrOf<float>(
            Imf::FLOAT, {{"R", {0.4124, 0.9505}}, {"G", {0.2126, 1}}, {"B", {0.0193, 1.089}}, {"A", {0, 1}}}, xyz));
        QVERIFY(opened.image.premultiplied);
        const Folder folder;
        save({folder / "a.exr", opened.image}, opened.pixels);
        for (const Opened& each : {opened, load(folder / "a.exr")})
            for (Index c = 0; c < 3; ++c)
                for (const Index x : {0, 1}) {
                    const Triple stored{each.pixels.at(x, 0, 0, 0), each.pixels.at(x, 0, 0, 1),
                                        each.pixels.at(x, 0, 0, 2)};
                    QVERIFY(std::abs(dot(each.image.toRec709.value()[c], stored) - (x == 1 || c == 0)) < 1e-3);
                }
    }
};

RETICLE_SUITE(HdrReading)

} // namespace
} // namespace reticle::test

#include "hdr_reading_test.moc"
