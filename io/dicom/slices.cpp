#include "io/dicom/slices.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "io/dicom/frames.h"
#include "io/dicom/mosaic.h"
#include "io/dicom/private_tags.h"
#include "io/dicom/timing.h"

namespace reticle::io {
namespace {

using Spacing = std::optional<std::array<double, 2>>;

/// A picture may show several regions. Those of tissue, in centimetres, must agree.
Spacing ultrasoundSpacing(DcmItem& data) {
    Spacing agreed;
    for (DcmItem* region : itemsOf(data, DCM_SequenceOfUltrasoundRegions)) {
        const auto number = [&](const DcmTagKey& tag) { return std::abs(numberOf(*region, tag, 0)); };
        const std::array own{10 * number(DCM_PhysicalDeltaX), 10 * number(DCM_PhysicalDeltaY)};
        constexpr int centimetres = 3;
        if (number(DCM_PhysicalUnitsXDirection) != centimetres || number(DCM_PhysicalUnitsYDirection) != centimetres ||
            own[0] == 0 || own[1] == 0)
            continue;
        if (agreed && std::abs((*agreed)[0] / own[0] - 1) + std::abs((*agreed)[1] / own[1] - 1) > 1e-3) return {};
        agreed = own;
    }
    return agreed;
}

Spacing spacingOf(const FrameGroups& groups) {
    const double magnification = numberOf(groups.top(), DCM_EstimatedRadiographicMagnificationFactor, 1);
    for (const DcmTagKey& tag :
         {DCM_PixelSpacing, DCM_ImagerPixelSpacing, DCM_NominalScannedPixelSpacing, DCM_ImagePlanePixelSpacing})
        if (const auto v = numbersOf(groups[DCM_PixelMeasuresSequence], tag); v.size() == 2 && v[0] > 0 && v[1] > 0) {
            const double enlarged = tag == DCM_ImagerPixelSpacing && magnification > 0 ? magnification : 1;
            // The distance between rows comes first.
            return std::array{v[1] / enlarged, v[0] / enlarged};
        }
    return ultrasoundSpacing(groups.top());
}

void place(const FrameGroups& groups, Slice& slice) {
    DcmItem& file = groups.top();
    // Nuclear medicine says it of its detector.
    DcmItem* detector = nullptr;
    const bool byDetector = !file.tagExists(DCM_ImageOrientationPatient) &&
                            file.findAndGetSequenceItem(DCM_DetectorInformationSequence, detector).good();
    DcmItem& oriented = byDetector ? *detector : groups[DCM_PlaneOrientationSequence];
    if (const auto v = numbersOf(oriented, DCM_ImageOrientationPatient); v.size() == 6)
        if (const Triple x{v[0], v[1], v[2]}, y{v[3], v[4], v[5]}; std::abs(norm(cross(x, y)) - 1) < 0.1)
            slice.directions = {x, y};
    DcmItem& positioned = byDetector ? *detector : groups[DCM_PlanePositionSequence];
    const bool ofFirstFrame = byDetector || &positioned == &file;
    if (const auto v = numbersOf(positioned, DCM_ImagePositionPatient);
        v.size() == 3 && (!ofFirstFrame || slice.frame == 0))
        slice.position = {v[0], v[1], v[2]};
    slice.spacing = spacingOf(groups);
    if (textOf(file, DCM_Modality) == "SEG")
        slice.segmentGap = std::abs(numberOf(groups[DCM_PixelMeasuresSequence], DCM_SpacingBetweenSlices, 0));
}

/// The frames of a dose, or of nuclear medicine, lie at stated distances from the first.
void placeByOffsets(DcmItem& data, std::vector<Slice>& slices) {
    std::vector<double> offsets = numbersOf(data, DCM_GridFrameOffsetVector);
    const std::vector<double> numbers = numbersOf(data, DCM_SliceVector);
    if (const double gap = numberOf(data, DCM_SpacingBetweenSlices, 0);
        offsets.empty() && gap != 0 && !slices.back().position)
        for (const Slice& slice : slices)
            offsets.push_back((numbers.size() == slices.size() ? numbers[slice.frame] : double(slice.frame)) * gap);
    const Slice first = slices.front();
    if (offsets.size() != slices.size() || !first.position || !first.directions || first.isCine) return;
    for (Slice& slice : slices)
        slice.position = *first.position + (offsets[slice.frame] - offsets.front()) * first.normal();
}

/// Nuclear medicine keeps the pictures of all detectors and energies in one file.
void partByVectors(DcmItem& data, std::vector<Slice>& slices) {
    for (const DcmTagKey& tag : {DCM_EnergyWindowVector, DCM_DetectorVector, DCM_PhaseVector})
        if (const auto numbers = numbersOf(data, tag); numbers.size() == slices.size())
            for (Slice& slice : slices) slice.kind.variant += ", " + std::to_string(Index(numbers[slice.frame]));
}

std::vector<double> contrastOf(const FrameGroups& groups) {
    DcmItem &data = groups.top(), &diffusion = groups[DCM_MRDiffusionSequence];
    if (textOf(data, DCM_Modality) != "MR") return {};
    const auto directions = itemsOf(diffusion, DCM_DiffusionGradientDirectionSequence);
    std::vector<double> numbers;
    // Rounded, as the slices of one volume may differ in the last digits.
    const auto add = [&](const std::vector<double>& more) {
        for (const double number : more) numbers.push_back(std::round(number * 100));
    };
    add(numbersOf(diffusion, DCM_DiffusionBValue));
    add(numbersOf(directions.empty() ? diffusion : *directions.front(), DCM_DiffusionGradientOrientation));
    for (const DcmTagKey& tag : {DCM_InversionTime, DCM_EchoTime, DCM_FlipAngle}) add(numbersOf(data, tag));
    static constexpr std::array<PrivateTag, 7> makers{{{0x19, "SIEMENS MR HEADER", 0x0C, EVR_IS},
                                                       {0x19, "SIEMENS MR HEADER", 0x0E, EVR_FD},
                                                       {0x43, "GEMS_PARM_01", 0x39, EVR_IS},
                                                       {0x19, "GEMS_ACQU_01", 0xBB, EVR_DS},
                                                       {0x19, "GEMS_ACQU_01", 0xBC, EVR_DS},
                                                       {0x19, "GEMS_ACQU_01", 0xBD, EVR_DS},
                                                       {0x2001, "Philips Imaging DD 001", 0x03, EVR_FL}}};
    if (!groups.own())
        for (const PrivateTag& tag : makers) add(tag.numbersIn(data));
    return numbers;
}

Slice::Kind kindOf(DicomFile& file, const PixelFormat& format) {
    DcmDataset& data = file.data();
    const std::string type = textOf(data, DCM_ImageType);
    const std::vector<std::string_view> words = split(type, '\\');
    // The third word tells a magnitude from a phase, and a localiser from a slice.
    std::string variant =
        joined({std::string(words.size() > 2 ? words[2] : ""), textOf(data, DCM_EchoNumbers), format.photometric});
    // Of the later ones, these do too. The others may well change within a stack.
    static const std::vector contrasts = wordsOf(
        "WATER FAT IN_PHASE OUT_PHASE OPP_PHASE W F IP OP M P R I MAGNITUDE PHASE REAL IMAGINARY ADC FA TRACEW");
    for (size_t i = 3; i < words.size(); ++i)
        if (std::ranges::count(contrasts, words[i]) > 0) variant.append(", ").append(words[i]);
    for (const double part : PrivateTag{0x43, "GEMS_PARM_01", 0x2F, EVR_US}.numbersIn(data))
        variant += ", " + std::to_string(Index(part));
    return {std::string(trimmed(textOf(data, DCM_PatientID) + ' ' + textOf(data, DCM_StudyDate))),
            numberOf(data, DCM_SeriesNumber, 0),
            textOf(data, DCM_SeriesInstanceUID),
            std::string(trimmed(textOf(data, DCM_Modality) + ' ' + textOf(data, DCM_SeriesNumber) + ' ' +
                                textOf(data, DCM_SeriesDescription))),
            variant,
            format.width,
            format.height,
            format.samples,
            format.encoding.name()};
}

std::vector<Slice> slicesIn(DicomFile& file) {
    const PixelFormat format = DicomFrames(file).format();
    constexpr Index mostFrames = 1 << 17;
    if (format.frames > mostFrames)
        file.input().failUnsupported({TR("io", "DICOM files of more than %1 frames"), mostFrames});
    if (format.frames > 1 && file.data().tagExists(DCM_TotalPixelMatrixColumns))
        file.input().failUnsupported(TR("io", "whole slides in DICOM"));
    convertText(file);
    DcmDataset& data = file.data();
    const Slice::Kind kind = kindOf(file, format);
    const std::vector<DcmItem*> ownGroups = itemsOf(data, DCM_PerFrameFunctionalGroupsSequence);
    ValueMaps maps(file.input(), format);
    std::vector<Slice> slices;
    for (Index frame = 0; frame < format.frames; ++frame) {
        const FrameGroups groups(data, frame < std::ssize(ownGroups) ? ownGroups[frame] : nullptr);
        Slice& slice = slices.emplace_back(kind, file.input().path(), frame, textOf(data, DCM_SOPInstanceUID));
        slice.kind.variant = joined({kind.variant, textOf(groups[DCM_MREchoSequence], DCM_EffectiveEchoTime),
                                     textOf(groups[DCM_MRImageFrameTypeSequence], DCM_ComplexImageComponent),
                                     textOf(groups[DCM_FrameContentSequence], DCM_StackID),
                                     textOf(groups[DCM_SegmentIdentificationSequence], DCM_ReferencedSegmentNumber)});
        slice.acquisition = numberOf(data, DCM_AcquisitionNumber, 0);
        slice.contrast = contrastOf(groups);
        slice.values = maps.of(groups);
        place(groups, slice);
        readTimes(groups, slice);
    }
    readCineTimes(data, slices);
    partByVectors(data, slices);
    placeByOffsets(data, slices);
    // Clips of one series, as in ultrasound, are not slices of each other.
    if (format.frames > 1 && !slices.back().position)
        for (Slice& slice : slices) slice.kind.variant += ", " + slice.instanceId;
    return format.frames == 1 ? tilesOf(file, slices.front()) : slices;
}

} // namespace

Triple Slice::normal() const {
    const Triple across = directions ? cross((*directions)[0], (*directions)[1]) : Triple{0, 0, 1};
    return 1 / norm(across) * across;
}

DicomSlices slicesOf(const std::filesystem::path& path) {
    DicomSlices result;
    try {
        DicomFile file{InputFile(path)};
        result.seriesId = textOf(file.data(), DCM_SeriesInstanceUID);
        if (file.isImage()) result.slices = slicesIn(file);
    } catch (const InputError& error) {
        result.failure = error.message();
    }
    return result;
}

void convertText(DicomFile& file) {
    if (const std::string set = textOf(file.data(), DCM_SpecificCharacterSet); !set.empty() && set != "ISO_IR 192")
        file.data().convertToUTF8();
}

} // namespace reticle::io
