#include <byteswap.h>

#include "tests/io/files.h"

namespace reticle::test {
namespace {

std::string npyOf(const std::string& type, const std::string& shape, bool fortran, const std::string& samples) {
    const std::string header =
        "{'descr': " + type + ", 'fortran_order': " + (fortran ? "True" : "False") + ", 'shape': " + shape + ", }  \n";
    return std::string("\x93NUMPY\1\0", 8) + bytesAs<std::uint16_t>({std::uint16_t(header.size())}) + header + samples;
}

/// An MRC header, by the standard's numbers for its words, which count from 1.
class Mrc {
public:
    Mrc(int columns, int rows, int sections, int mode) {
        set(1, columns).set(2, rows).set(3, sections).set(4, mode).set(17, 1).set(18, 2).set(19, 3);
    }

    Mrc& set(int word, auto value) {
        words_[word - 1] = std::bit_cast<std::uint32_t>(value);
        return *this;
    }

    std::string with(const std::string& samples, bool bigEndian = false) const {
        std::vector<std::uint32_t> words = words_;
        if (bigEndian)
            for (std::uint32_t& word : words) word = bswap_32(word);
        return bytesAs(words).replace(208, 4, "MAP ") + samples;
    }

private:
    std::vector<std::uint32_t> words_ = std::vector<std::uint32_t>(256);
};

class ArrayReading : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void numpysAxesAreTimeZYX() {
        const std::string content = npyOf("'|u1'", "(2, 1, 2, 3)", false, counting(12));
        QCOMPARE(decode(content).image.size, (Size{3, 2, 1, 1, 2}));
        QCOMPARE(decode(content).values(), "0 1 2 3 4 5 6 7 8 9 10 11");
        VERIFY_CUTS_ARE_SAFE(content);
    }

    void fortranOrderAndBigEndianGiveTheSameImage() {
        const std::string content = npyOf("'|u1'", "(2L, 2L, 3L)", true, counting(12));
        QCOMPARE(decode(content).values(), "0 4 8 2 6 10 1 5 9 3 7 11");
        VERIFY_CUTS_ARE_SAFE(content);
        const Folder folder;
        QCOMPARE(valuesOf(readBox(openSource(folder.put("a.npy", content)), {{1, 3}, {1, 2}, {1, 2}})), "7 11");
        QCOMPARE(decode(npyOf("'>i2'", "(2,)", false, "\xFF\xFE\1\2")).values(), "-2 258");
    }

    void refusesArraysThatAreNoImages() {
        VERIFY_CONTAINS(refusalOf(npyOf("'|O'", "(1, 1)", false, counting(8))), "real numbers");
        VERIFY_CONTAINS(refusalOf(npyOf("[('a', '<f4')]", "(1, 1)", false, counting(4))), "real numbers");
        VERIFY_CONTAINS(refusalOf(npyOf("'|u1'", "(2, 1, 1, 1, 1, 1)", false, counting(2))), "five axes");
        VERIFY_CONTAINS(refusalOf(npyOf("'|u1'", "(99999999999999999999, 2)", false, counting(1))), "limits");
    }

    void mrcIsPermutedToXYZ() {
        // Columns run along z, rows along x and sections along y.
        Mrc mrc(2, 3, 2, 0);
        mrc.set(17, 3).set(18, 1).set(19, 2).set(28, 20140).set(24, 4);
        mrc.set(8, 3).set(9, 2).set(10, 2).set(11, 1.5F).set(12, 2.F).set(13, 8.F);
        const std::string content = mrc.with("skip" + counting(12));
        const Opened opened = decode(content);
        QCOMPARE(opened.image.size, (Size{3, 2, 2}));
        QCOMPARE(opened.values(), "0 2 4 6 8 10 1 3 5 7 9 11");
        QVERIFY((opened.image.calibration == Calibration{.spacing = {0.5, 1, 4}, .unit = "angstrom"}));
        VERIFY_CUTS_ARE_SAFE(content);
    }

    void mrcMayBeBigEndianOrASeries() {
        QCOMPARE(decode(Mrc(1, 1, 1, 6).with("\xFF\xFE", true)).values(), "65534");
        QCOMPARE(decode(Mrc(1, 1, 6, 0).set(23, 401).set(10, 2).with(counting(6))).image.size, (Size{1, 1, 2, 1, 3}));
    }

    void mrcBytesAreSignedUnlessTheFileSaysOtherwise() {
        const auto read = [](const Mrc& mrc) { return decode(mrc.with("\xC8")); };
        QCOMPARE(read(Mrc(1, 1, 1, 0).set(28, 20141)).values(), "-56");
        QCOMPARE(read(Mrc(1, 1, 1, 0).set(39, 1146047817)).values(), "200");
        QCOMPARE(read(Mrc(1, 1, 1, 0).set(39, 1146047817).set(40, 1)).values(), "-56");
        QCOMPARE(read(Mrc(1, 1, 1, 0).set(21, 200.F)).values(), "200");
        VERIFY_CONTAINS(read(Mrc(1, 1, 1, 0)).warningText(), "signed");
    }

    void mrcMayBeGzippedOrLackItsStamp() {
        const std::string content = Mrc(2, 1, 1, 6).with("\1\1\2\2");
        QCOMPARE(decode(gzipped(content)).values(), "257 514");
        QCOMPARE(decode(std::string(content).replace(208, 4, "none")).values(), "257 514");
    }

    void mrcsOriginIsALengthOrAFirstIndex() {
        Mrc mrc(1, 1, 1, 6);
        mrc.set(8, 1).set(11, 2.F).set(5, -3);
        QCOMPARE(decode(mrc.with("ab")).image.calibration.origin, (Triple{-6, 0, 0}));
        QCOMPARE(decode(mrc.set(51, 7.F).with("ab")).image.calibration.origin, (Triple{0, 7, 0}));
    }

    void mrcHasItsCellsAnglesAndRefusesComplexSamples() {
        Mrc mrc(1, 1, 1, 1);
        const Orientation axes =
            decode(mrc.set(14, 90.F).set(15, 90.F).set(16, 120.F).with("ab")).image.calibration.directions;
        QVERIFY(std::abs(dot(axes[0], axes[1]) + 0.5) < 1e-6 && std::abs(dot(axes[0], axes[2])) < 1e-6);
        VERIFY_CONTAINS(refusalOf(Mrc(1, 1, 1, 4).with(counting(8))), "mode 4");
    }
};

RETICLE_SUITE(ArrayReading)

} // namespace
} // namespace reticle::test

#include "array_reading_test.moc"
