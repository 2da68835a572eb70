#include <nifti2_io.h>

#include <cstring>

#include "io/formats.h"
#include "tests/io/files.h"

namespace reticle::test {
namespace {

const Calibration oblique{{0.5, 0.25, 2}, "mm",          {}, Orientation{{{0.6, 0.8, 0}, {0, 0, -1}, {0.8, -0.6, 0}}},
                          {4, -5, 6},     Space::Scanner};

Opened roundTrip(const std::string& ending, const ImageInfo& image) {
    const Folder folder;
    save({folder / ("a" + ending), image}, noise(image));
    return load(folder / ("a" + ending));
}

std::string warningsOf(const std::string& ending, const ImageInfo& image) {
    const Folder folder;
    const auto writer = builtInFormats().create({folder / ("a" + ending), image});
    return writer->warnings.empty() ? "" : writer->warnings.front().english();
}

class VolumeWriting : public QObject {
    Q_OBJECT

    static void addEndings(const std::vector<const char*>& endings) {
        QTest::addColumn<std::string>("ending");
        for (const char* ending : endings) QTest::newRow(ending) << std::string(ending);
    }

private Q_SLOTS:
    void everyTypeAndAxisSurvives_data() { addEndings({".nii", ".nii.gz", ".nrrd", ".mha", ".npy", ".ome.zarr"}); }
    void everyTypeAndAxisSurvives() {
        QFETCH(std::string, ending);
        const Index channels = ending == ".npy" ? 1 : 3;
        for (const SampleType type : allSampleTypes)
            for (const Size& size :
                 {Size{7, 4}, Size{7, 4, 3, channels, 2}, Size{1, 4, 1, 1, 2}, Size{7, 1, 1, channels}}) {
                const Opened opened = roundTrip(ending, {size, type});
                QCOMPARE(opened.image.size, size);
                QCOMPARE(opened.image.type, type);
                QCOMPARE(opened.values(), valuesOf(noise({size, type})));
            }
    }

    void spacingOrientationAndOriginSurvive_data() { addEndings({".nii.gz", ".nrrd", ".mha", ".mrc", ".ome.zarr"}); }
    void spacingOrientationAndOriginSurvive() {
        QFETCH(std::string, ending);
        const Opened opened =
            roundTrip(ending, {.size = {5, 4, 3, 1, 2}, .type = SampleType::Int16, .calibration = oblique});
        const Calibration read = opened.image.calibration.in("mm");
        QCOMPARE(read.unit, "mm");
        QVERIFY(norm(read.proportions() - oblique.proportions()) < 1e-6);
        QVERIFY(norm(read.origin - oblique.origin) < 1e-6);
        for (size_t axis = 0; axis < 3; ++axis) QVERIFY(norm(read.directions[axis] - oblique.directions[axis]) < 1e-6);
        QCOMPARE(opened.warningText(), "");

        const Calibration small =
            roundTrip(ending, {.size = {5, 4, 3}, .calibration = {{65, 65, 200}, "nm"}}).image.calibration;
        QVERIFY(norm(small.in("nm").proportions() - Triple{65, 65, 200}) < 1e-4);
        QVERIFY(!small.patient);
    }

    void colourStaysColour_data() { addEndings({".nii", ".nrrd", ".ome.zarr"}); }
    void colourStaysColour() {
        QFETCH(std::string, ending);
        const ImageInfo image{.size = {7, 4, 2, 4}, .rgb = true, .alpha = true};
        const Opened opened = roundTrip(ending, image);
        QVERIFY(opened.image.rgb && opened.image.alpha);
        QCOMPARE(opened.values(), valuesOf(noise(image)));
    }

    void theNiftiLibraryFindsOneGeometryInBothForms() {
        const Folder folder;
        const ImageInfo image{.size = {1500, 800, 2}, .calibration = oblique};
        const Tile pixels = noise(image);
        const auto writer = builtInFormats().create({folder / "a.nii.gz", image});
        Progress progress;
        writer->write(pixels);
        writer->finish(progress);
        const std::shared_ptr<nifti_image> read(nifti_image_read((folder / "a.nii.gz").c_str(), 1), nifti_image_free);
        QVERIFY(read);
        QCOMPARE(std::memcmp(read->data, pixels.data, pixels.bytes()), 0);
        const std::array<std::array<double, 4>, 3> ras{{{-0.3, 0, -1.6, -4}, {-0.4, 0, 1.2, 5}, {0, -0.25, 0, 6}}};
        for (size_t i = 0; i < 12; ++i)
            for (const nifti_dmat44& matrix : {read->sto_xyz, read->qto_xyz})
                QVERIFY(std::abs(matrix.m[i / 4][i % 4] - ras[i / 4][i % 4]) < 1e-5);
    }

    void aLongAxisMakesNifti2() { QCOMPARE(roundTrip(".nii", {{40'000, 1}}).format, "NIfTI-2"); }

    void mrcWidensBytesAndStatesItsStatistics() {
        const Folder folder;
        const Tile pixels = hostTile(Box::whole({2, 2}), SampleType::UInt8);
        std::ranges::copy(std::array{0, 0, 200, 200}, pixels.row<std::uint8_t>(0, 0, 0, 0));
        save({folder / "a.mrc", {pixels.box.size()}}, pixels);
        QCOMPARE(load(folder / "a.mrc").values(), "0 0 200 200");
        QCOMPARE(contentOf(folder / "a.mrc").substr(76, 12), bytesAs<float>({0, 200, 100}));
        QCOMPARE(contentOf(folder / "a.mrc").substr(216, 4), bytesAs<float>({100}));
    }

    void whatAFormatCannotHoldIsRefusedOrSaid() {
        VERIFY_CONTAINS(failureOf<OutputError>([] { roundTrip(".mrc", {.type = SampleType::UInt32}); }),
                        "cannot hold uint32");
        VERIFY_CONTAINS(failureOf<OutputError>([] { roundTrip(".npy", {.size = {.c = 2}}); }), "{c}");
        VERIFY_CONTAINS(warningsOf(".npy", {.calibration = oblique}).c_str(), "no room for spacing");
        VERIFY_CONTAINS(warningsOf(".mrc", {.calibration = {{1, 1, 1}}}).c_str(), "no unit");
        VERIFY_CONTAINS(warningsOf(".nii", {.size = {2, 2, 2}, .calibration = {{3, 3}, "um"}}).c_str(),
                        "no spacing along z");
    }
};

RETICLE_SUITE(VolumeWriting)

} // namespace
} // namespace reticle::test

#include "volume_writing_test.moc"
