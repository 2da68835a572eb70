#include <nifti2_io.h>

#include "tests/io/files.h"

namespace reticle::test {
namespace {

template <class Fields = nifti_1_header>
Fields headerOf(int datatype, const std::vector<int>& lengths) {
    Fields fields{.sizeof_hdr = sizeof(Fields)};
    std::copy_n(std::is_same_v<Fields, nifti_1_header> ? "n+1" : "n+2", 4, fields.magic);
    fields.datatype = datatype;
    fields.vox_offset = sizeof(Fields) + 4;
    fields.dim[0] = lengths.size();
    std::ranges::copy(lengths, fields.dim + 1);
    return fields;
}

template <class Fields>
std::string niftiOf(const Fields& fields, const std::string& samples) {
    return bytesAs<Fields>({fields}) + std::string(4, '\0') + samples;
}

class NiftiReading : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theFourthAxisIsTimeAndTheFifthIsChannels() {
        const std::string samples = bytesAs<std::int8_t>({0, 1, 2, 3, 4, -5, 6, 7, 8, 9, 10, 11});
        const std::string first = niftiOf(headerOf(DT_INT8, {1, 1, 2, 3, 2}), samples);
        const std::string second = niftiOf(headerOf<nifti_2_header>(DT_INT8, {1, 1, 2, 3, 2}), samples);
        for (const std::string& content : {first, second, gzipped(first), gzipped(second)}) {
            const Opened opened = decode(content);
            QCOMPARE(opened.image.size, (Size{1, 1, 2, 2, 3}));
            QCOMPARE(opened.values(), "0 1 6 7 2 3 8 9 4 -5 10 11");
            VERIFY_CUTS_ARE_SAFE(content);
        }
    }

    void colourIsInterleaved() {
        const std::string content = niftiOf(headerOf(DT_RGB24, {2}), "\1\2\3\4\5\6");
        QVERIFY(decode(content).image.rgb);
        QCOMPARE(decode(content).values(), "1 4 2 5 3 6");
        QCOMPARE(decode(gzipped(content)).values(), "1 4 2 5 3 6");
    }

    void bigEndianFilesAreSwapped() {
        nifti_1_header fields = headerOf(DT_INT16, {2});
        nifti_swap_as_nifti1(&fields);
        QCOMPARE(decode(niftiOf(fields, "\1\2\xff\xfe")).values(), "258 -2");
    }

    void samplesThatAreNotFiniteStaySo() {
        const std::string samples = bytesAs<float>({NAN, INFINITY, 2});
        QCOMPARE(decode(gzipped(niftiOf(headerOf(DT_FLOAT32, {3}), samples))).values(), "nan inf 2");
    }

    void slopeAndInterceptAreApplied() {
        const auto scaled = [](float slope, float intercept) {
            nifti_1_header fields = headerOf(DT_UINT8, {2});
            fields.scl_slope = slope;
            fields.scl_inter = intercept;
            return decode(niftiOf(fields, "\1\xff"));
        };
        QCOMPARE(scaled(1, -1024).values(), "-1023 -769");
        QCOMPARE(scaled(1, -1024).image.type, SampleType::Int16);
        QCOMPARE(scaled(0.5, 1).values(), "1.5 128.5");
        QCOMPARE(scaled(0.5, 1).image.type, SampleType::Float32);
        QCOMPARE(scaled(0.5, 1).storedType, "uint8");
        QCOMPARE(scaled(0, 9).values(), "1 255");
        QCOMPARE(scaled(NAN, NAN).values(), "1 255");
    }

    void orientationIsTurnedFromRasToLps() {
        nifti_1_header fields = headerOf(DT_UINT8, {1, 1, 1, 2});
        std::ranges::copy(std::array{-1.0F, 0.5F, 2.2F, 3.0F, 250.0F}, fields.pixdim);
        fields.xyzt_units = NIFTI_UNITS_MM | NIFTI_UNITS_MSEC;
        QCOMPARE(decode(niftiOf(fields, "ab")).image.calibration, (Calibration{{0.5, 2.2, 3}, "mm", 0.25}));

        fields.qform_code = 1;
        fields.qoffset_x = 7;
        const auto calibration = [&] { return decode(niftiOf(fields, "ab")).image.calibration; };
        QCOMPARE(calibration().directions, (Orientation{{{-1, 0, 0}, {0, -1, 0}, {0, 0, -1}}}));
        QCOMPARE(calibration().origin, (Triple{-7, 0, 0}));

        // The sform wins over the qform.
        fields.sform_code = 1;
        fields.srow_y[0] = 0.5F;
        fields.srow_z[1] = 2.2F;
        fields.srow_x[2] = -3;
        fields.srow_z[3] = 9;
        QCOMPARE(calibration().directions, (Orientation{{{0, -1, 0}, {0, 0, 1}, {1, 0, 0}}}));
        QCOMPARE(calibration().origin, (Triple{0, 0, 9}));
        VERIFY_CONTAINS(decode(niftiOf(fields, "ab")).warningText(), "sform and qform");
        fields.qform_code = 0;
        QCOMPARE(decode(niftiOf(fields, "ab")).warningText(), "");

        fields.srow_x[2] = -6;
        QCOMPARE(calibration().spacing[2], 6);
    }

    void aPairsSamplesLieBesideItsHeader() {
        nifti_1_header fields = headerOf(DT_UINT8, {2});
        fields.magic[1] = 'i';
        fields.vox_offset = 0;
        const Folder folder;
        folder.put("a.img.gz", gzipped("\5\6"));
        QCOMPARE(load(folder.put("a.hdr", bytesAs<nifti_1_header>({fields}))).values(), "5 6");
    }

    void aLongGzipIsReadInAnyOrderAndOnlyAsFarAsAsked() {
        constexpr int side = 1024, planes = 140;
        std::string samples;
        for (int z = 0; z < planes; ++z) samples.append(side * side, char(z));
        std::string content = gzipped(niftiOf(headerOf(DT_UINT8, {side, side, planes}), samples));
        content[content.size() - 8] ^= 1;
        const Folder folder;
        const Source source = openSource(folder.put("a.nii.gz", content));
        const auto valueAt = [&](Index z) { return readBox(source, {{0, 1}, {500, 501}, Range::at(z)}).at(0, 500, z); };
        for (const Index z : {135, 0, 70, 3}) QCOMPARE(valueAt(z), z);
        VERIFY_CONTAINS(
            failureOf<InputError>([&] { readBox(source, {{0, side}, {side - 1, side}, Range::at(planes - 1)}); }),
            "damaged");
    }

    void gzipMembersAreJoined() {
        QCOMPARE(decode(gzipped(niftiOf(headerOf(DT_UINT8, {2}), "\5")) + gzipped("\6") + gzipped("")).values(), "5 6");
    }

    void whatCannotBeReadRightIsRefused() {
        VERIFY_CONTAINS(refusalOf(niftiOf(headerOf(DT_COMPLEX64, {1}), "12345678")), "COMPLEX64");
        VERIFY_CONTAINS(refusalOf(niftiOf(headerOf(DT_UINT8, {1, 1, 1, 1, 1, 2}), "ab")), "more than five axes");
        VERIFY_CONTAINS(refusalOf(gzipped(niftiOf(headerOf(DT_UINT8, {30000, 30000, 30000}), "ab"))), "claims more");

        std::string wrongChecksum = gzipped(niftiOf(headerOf(DT_UINT8, {9000}), std::string(9000, 'a')));
        wrongChecksum[wrongChecksum.size() - 8] ^= 1;
        VERIFY_CONTAINS(refusalOf(wrongChecksum), "damaged");
    }
};

RETICLE_SUITE(NiftiReading)

} // namespace
} // namespace reticle::test

#include "nifti_test.moc"
