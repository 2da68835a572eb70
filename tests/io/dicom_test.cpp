#include <fmt/format.h>

#include "io/formats.h"
#include "tests/io/dicom_files.h"

namespace reticle::test {
namespace {

using namespace std::string_literals;

/// Slices of one sample, which is the number in the list, at these heights.
Opened seriesAt(const std::vector<double>& heights, double tilt = 0) {
    const Folder folder;
    for (size_t i = 0; i < heights.size(); ++i)
        folder.put(std::to_string(i), Dicom({std::uint16_t(i)})
                                          .at(heights[i], tilt * heights[i])
                                          .set(DCM_InstanceNumber, std::to_string(i))
                                          .content());
    return load(folder / "");
}

class DicomReading : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everySyntaxGivesTheSameFrames() {
        for (const E_TransferSyntax syntax :
             {EXS_LittleEndianImplicit, EXS_LittleEndianExplicit, EXS_BigEndianExplicit,
              EXS_DeflatedLittleEndianExplicit, EXS_RLELossless, EXS_JPEGProcess14SV1, EXS_JPEGLSLossless}) {
            const std::string content =
                Dicom({1, 258, 65535, 4, 5, 6}).set(DCM_Columns, "3").set(DCM_NumberOfFrames, "2").content(syntax);
            QCOMPARE(decode(content).image, (ImageInfo{{3, 1, 2}, SampleType::UInt16}));
            QCOMPARE(decode(content).values(), "1 258 65535 4 5 6");
            VERIFY_CUTS_ARE_SAFE(content);
        }
    }

    void jpeg2000IsDecodedAndSigned() {
        Dicom dicom({0, 0, 0});
        dicom.setStream(jpeg2000Of({1, 258, 65535}), EXS_JPEG2000LosslessOnly);
        QCOMPARE(decode(dicom.content(EXS_JPEG2000LosslessOnly)).values(), "1 258 65535");
        QCOMPARE(decode(dicom.set(DCM_PixelRepresentation, "1").content(EXS_JPEG2000LosslessOnly)).values(),
                 "1 258 -1");
        VERIFY_CONTAINS(refusalOf(dicom.set(DCM_Rows, "2").content(EXS_JPEG2000LosslessOnly)), "does not decode");
    }

    void runLengthsMustLieInTheirFrameAndFillIt() {
        const auto frameOf = [](std::uint32_t second, const std::string& segments) {
            std::vector<std::uint32_t> header{2, 64, second};
            header.resize(16);
            return Dicom({0, 0, 0}).setStream(bytesAs(header) + segments, EXS_RLELossless).content(EXS_RLELossless);
        };
        QCOMPARE(decode(frameOf(66, "\xFE\1\2\5\6\7")).values(), "261 262 263");
        // Found by fuzzing.
        VERIFY_CONTAINS(refusalOf(frameOf(0x7F000000, "\xFE\1\2\5\6\7")), "does not decode");
        VERIFY_CONTAINS(refusalOf(frameOf(66, "\xFF\1\2\5\6\7")), "does not decode");
    }

    void aFileWithoutPreambleIsKnownByItsElements() {
        QCOMPARE(decode(Dicom({7}).content().substr(132)).values(), "7");
    }

    void unusedBitsAreIgnoredAndHounsfieldUnitsStayIntegers() {
        Dicom dicom({0xF001, 0x0FFF});
        dicom.set(DCM_BitsStored, "12").set(DCM_HighBit, "11");
        QCOMPARE(decode(dicom.content()).values(), "1 4095");
        const Opened scaled = decode(dicom.set(DCM_RescaleSlope, "1").set(DCM_RescaleIntercept, "-1024").content());
        QCOMPARE(scaled.values(), "-1023 3071");
        QCOMPARE(scaled.image.type, SampleType::Int16);
        QCOMPARE(scaled.storedType, "uint16");
        QCOMPARE(decode(dicom.set(DCM_PixelRepresentation, "1").content()).values(), "-1023 -1025");
        VERIFY_CONTAINS(refusalOf(dicom.set(DCM_RescaleSlope, "1;5").content()), "“RescaleSlope” cannot be “1;5”");
    }

    void colourComesAsRgbHoweverItIsStored() {
        const auto colour = [](const std::string& samples, const char* model, const char* planar) {
            return decode(Dicom({0, 0})
                              .setBytes(samples)
                              .set(DCM_SamplesPerPixel, "3")
                              .set(DCM_PhotometricInterpretation, model)
                              .set(DCM_PlanarConfiguration, planar)
                              .content());
        };
        QCOMPARE(colour(counting(6), "RGB", "0").values(), "0 3 1 4 2 5");
        QCOMPARE(colour(counting(6), "RGB", "1").values(), "0 1 2 3 4 5");
        QCOMPARE(colour("\x4C\x55\xFF\x64\x80\x80", "YBR_FULL", "0").values(), "254 100 0 100 0 100");
        QCOMPARE(colour("\x4C\x4C\x55\xFF", "YBR_FULL_422", "0").values(), "254 254 0 0 0 0");
    }

    void invertedAndPaletteImagesKeepTheirValues() {
        const Opened inverted = decode(Dicom({1, 2}).set(DCM_PhotometricInterpretation, "MONOCHROME1").content());
        QCOMPARE(inverted.values(), "1 2");
        QCOMPARE(inverted.image.channel(0).colours.front(), (Rgb{255, 255, 255}));
        Dicom palette({1, 2});
        palette.set(DCM_PhotometricInterpretation, "PALETTE COLOR")
            .set(DCM_RedPaletteColorLookupTableDescriptor, R"(2\1\16)");
        palette.set(DCM_RedPaletteColorLookupTableData, R"(ff00\0)")
            .set(DCM_GreenPaletteColorLookupTableData, R"(0\8000)");
        const Opened opened = decode(palette.set(DCM_BluePaletteColorLookupTableData, R"(0\0)").content());
        QCOMPARE(opened.values(), "1 2");
        QCOMPARE(opened.image.channel(0).colours, (std::vector<Rgb>{{255, 0, 0}, {255, 0, 0}, {0, 128, 0}}));
    }

    void positionsOrderASeriesWhenNamesNumbersAndThicknessMislead() {
        const Folder folder;
        for (const auto& [name, z] : std::map<std::string, int>{{"a", 14}, {"b", 10}, {"c", 12}})
            folder.put(name, Dicom({std::uint16_t(z)})
                                 .at(z)
                                 .set(DCM_InstanceNumber, std::to_string(20 - z))
                                 .set(DCM_SliceThickness, "5")
                                 .set(DCM_PixelSpacing, R"(0.5\0.25)")
                                 .content());
        folder.put("b - Copy", contentOf(folder / "b"));
        folder.put("notes.txt", "Not an image.");
        const Opened opened = load(folder / "");
        QCOMPARE(opened.values(), "10 12 14");
        QCOMPARE(
            opened.image.calibration,
            (Calibration{
                {0.25, 0.5, 2}, "mm", {}, Orientation{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}}, {7, 0, 10}, Space::Scanner}));
        QCOMPARE(opened.warningText(), "");
    }

    void eachPlaneHasItsOwnSlope() {
        const Folder folder;
        folder.put("1", Dicom({10}).at(0).set(DCM_RescaleSlope, "1").content());
        folder.put("2", Dicom({10}).at(1).set(DCM_RescaleSlope, "0.25").set(DCM_RescaleIntercept, "1").content());
        QCOMPARE(load(folder / "").values(), "10 3.5");
    }

    void unevenGapsAreReportedAndATiltedGantryIsAShear() {
        VERIFY_CONTAINS(seriesAt({0, 2, 6, 8}).warningText(), "uneven, from 2 to 4 mm");
        QCOMPARE(seriesAt({0, 2, 6, 8}).image.calibration.spacing[2], 2);
        QCOMPARE(seriesAt({0, 0.33, 0.67, 1}).warningText(), "");
        const Affine tilted = seriesAt({0, 2, 4}, 1).image.calibration.toWorld();
        QVERIFY(norm(tilted({0, 0, 2}) - tilted({0, 0, 0}) - Triple{0, 4, 4}) < 1e-9);
        QCOMPARE(seriesAt({0, 0, 2}).values(), "0 2");
    }

    void aFileLeadsToItsSeries() {
        const Folder folder;
        for (const int file : {0, 1, 2, 3})
            folder.put(std::to_string(file), Dicom({std::uint16_t(file)})
                                                 .at(file < 2 ? 0 : 1)
                                                 .set(DCM_SeriesInstanceUID, "1." + std::to_string(file % 2))
                                                 .content());
        for (const auto& [file, values] : {std::pair{"3", "1 3"}, {"2", "0 2"}}) {
            Progress progress;
            const Source series = builtInFormats().open({.name = folder / "", .seriesOf = folder / file}, progress);
            QCOMPARE(valuesOf(readBox(series, describe(series).box())), values);
        }
    }

    void slicesAtOnePlaceAreTimePoints() {
        const Opened opened = seriesAt({3, 3, 3, 0, 0, 0});
        QCOMPARE(opened.image.size, (Size{.z = 2, .t = 3}));
        QCOMPARE(opened.values(), "3 0 4 1 5 2");
        QCOMPARE(seriesAt({0, 3, 0.001, 2.999}).image.size, (Size{.z = 2, .t = 2}));
    }

    void enhancedFramesHaveTheirOwnPlacesAndSlopes() {
        Dicom dicom({1, 2, 3});
        dicom.set(DCM_Columns, "1").set(DCM_NumberOfFrames, "3");
        dicom.set(-1, DCM_PlaneOrientationSequence, DCM_ImageOrientationPatient, R"(1\0\0\0\1\0)");
        dicom.set(-1, DCM_PixelMeasuresSequence, DCM_PixelSpacing, R"(2\3)");
        for (const int frame : {0, 1, 2}) {
            dicom.set(frame, DCM_PlanePositionSequence, DCM_ImagePositionPatient, fmt::format(R"(0\0\{})", -4 * frame));
            dicom.set(frame, DCM_PixelValueTransformationSequence, DCM_RescaleSlope, std::to_string(frame + 1));
        }
        const Opened opened = decode(dicom.content());
        QCOMPARE(opened.values(), "1 4 9");
        QCOMPARE(
            opened.image.calibration,
            (Calibration{{3, 2, 4}, "mm", {}, Orientation{{{1, 0, 0}, {0, 1, 0}, {0, 0, -1}}}, {}, Space::Scanner}));
    }

    void theEchoesOfAnEnhancedFileAreSeries() {
        Dicom dicom({1, 2});
        dicom.set(DCM_Columns, "1").set(DCM_NumberOfFrames, "2");
        for (const int frame : {0, 1})
            dicom.set(frame, DCM_MREchoSequence, DCM_EffectiveEchoTime, std::to_string(frame + 1));
        QCOMPARE(load(Folder().put("a", dicom.content()), "1").values(), "2");
    }

    void aNegativeGapRunsAgainstTheNormal() {
        Dicom dicom({1, 2});
        const Opened opened = decode(dicom.at(0)
                                         .set(DCM_Columns, "1")
                                         .set(DCM_NumberOfFrames, "2")
                                         .set(DCM_SpacingBetweenSlices, "-4")
                                         .content());
        QCOMPARE(opened.values(), "1 2");
        QCOMPARE(opened.image.calibration.directions[2], (Triple{0, 0, -1}));
    }

    void aDiscsSeriesAreFoundAndOffered() {
        const Folder folder;
        folder.put("DICOM/A/1", Dicom({5})
                                    .set(DCM_SeriesInstanceUID, "1.9")
                                    .set(DCM_SeriesNumber, "10")
                                    .set(DCM_SpecificCharacterSet, "ISO_IR 100")
                                    .set(DCM_SeriesDescription,
                                         "Sch\xE4"
                                         "del")
                                    .content());
        folder.put("DICOM/B/1", Dicom({6}).set(DCM_SeriesNumber, "2").content());
        QCOMPARE(load(folder / "").series.text(), "0 “CT 2” (1 × 1), 1 “CT 10 Schädel” (1 × 1)");
        QCOMPARE(load(folder / "").values(), "6");
        QCOMPARE(load(folder / "", "1").values(), "5");
        VERIFY_CONTAINS(failureOf<UsageError>([&] { load(folder / "", "2"); }), "no series “2”");
    }

    void aSeriesWithACutSliceIsRefused() {
        const Folder folder;
        folder.put("last1", Dicom({1, 2}).at(0).content());
        const std::string last = Dicom({3, 4}).at(1).content();
        for (const size_t length : {last.size() - 1, size_t(150), size_t(100), size_t(0)}) {
            folder.put("last22", last.substr(0, length));
            VERIFY_CONTAINS(failureOf<InputError>([&] { load(folder / ""); }), "last22");
        }
    }

    void absurdFilesAreRefusedBeforeAnyWork() {
        VERIFY_CONTAINS(refusalOf(Dicom({1}).set(DCM_NumberOfFrames, "1000000000").content()), "claims more");
        std::string nested = Dicom({1}).content();
        const std::string level = "\x08\0\x40\x11SQ\0\0\xFF\xFF\xFF\xFF\xFE\xFF\0\xE0\xFF\xFF\xFF\xFF"s;
        nested.resize(nested.find("\x20\0\x0E\0"s));
        for (int depth = 0; depth < 100'000; ++depth) nested += level;
        VERIFY_CONTAINS(refusalOf(nested), "nested");
    }
};

RETICLE_SUITE(DicomReading)

} // namespace
} // namespace reticle::test

#include "dicom_test.moc"
