#include "io/dicom/slices.h"

#include <dcmtk/dcmdata/dcsequen.h>

#include "core/error.h"
#include "core/limits.h"
#include "core/text.h"
#include "io/dicom/frames.h"

namespace reticle::io {
namespace {

/// Enhanced files keep what a frame says in groups: its own, or those that all frames share.
class FrameGroups {
public:
    explicit FrameGroups(DcmItem& data) : data_(data) {
        data.findAndGetSequenceItem(DCM_SharedFunctionalGroupsSequence, shared_);
        data.findAndGetSequence(DCM_PerFrameFunctionalGroupsSequence, frames_);
    }

    void next() { own_ = frames_ ? dynamic_cast<DcmItem*>(frames_->nextInContainer(own_)) : nullptr; }

    DcmItem& operator[](const DcmTagKey& group) const {
        DcmItem* item = nullptr;
        for (DcmItem* groups : {own_, shared_})
            if (groups && groups->findAndGetSequenceItem(group, item).good()) return *item;
        return data_;
    }

private:
    DcmItem& data_;
    DcmItem *shared_ = nullptr, *own_ = nullptr;
    DcmSequenceOfItems* frames_ = nullptr;
};

/// A scale that cannot be read must not pass for 1.
double scaleOf(const InputFile& file, DcmItem& item, const DcmTagKey& tag, double otherwise) {
    const std::string text = textOf(item, tag);
    if (!text.empty() && numbersOf(item, tag).empty())
        file.failDamaged({TR("io", "“%1” cannot be “%2”"), DcmTag(tag).getTagName(), text.substr(0, 60)});
    return numberOf(item, tag, otherwise);
}

void place(const FrameGroups& groups, DcmItem& file, Slice& slice) {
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
    // The distance between rows comes first.
    for (const DcmTagKey& tag : {DCM_PixelSpacing, DCM_ImagerPixelSpacing})
        if (const auto v = numbersOf(groups[DCM_PixelMeasuresSequence], tag);
            !slice.spacing && v.size() == 2 && v[0] > 0 && v[1] > 0)
            slice.spacing = {v[1], v[0]};
}

/// The frames of a dose, or of nuclear medicine, lie at stated distances from the first.
void placeByOffsets(DcmItem& data, std::vector<Slice>& slices) {
    std::vector<double> offsets = numbersOf(data, DCM_GridFrameOffsetVector);
    if (const double gap = numberOf(data, DCM_SpacingBetweenSlices, 0);
        offsets.empty() && gap != 0 && !slices.back().position)
        for (const Slice& slice : slices) offsets.push_back(double(slice.frame) * gap);
    const Slice first = slices.front();
    if (offsets.size() != slices.size() || !first.position || !first.directions) return;
    const Triple normal = cross((*first.directions)[0], (*first.directions)[1]);
    for (Slice& slice : slices) slice.position = *first.position + (offsets[slice.frame] - offsets.front()) * normal;
}

Slice::Kind kindOf(DicomFile& file, const PixelFormat& format) {
    DcmDataset& data = file.data();
    const std::string type = textOf(data, DCM_ImageType);
    const std::vector<std::string_view> words = split(type, '\\');
    // The third word tells a magnitude from a phase, and a localiser from a slice.
    const std::string variant =
        joined({std::string(words.size() > 2 ? words[2] : ""), textOf(data, DCM_EchoNumbers), format.photometric});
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

/// Where that fails, text shows with marks for what is no UTF-8.
void convertText(DicomFile& file) {
    if (const std::string set = textOf(file.data(), DCM_SpecificCharacterSet); !set.empty() && set != "ISO_IR 192")
        file.data().convertToUTF8();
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
    FrameGroups groups(data);
    std::vector<Slice> slices;
    for (Index frame = 0; frame < format.frames; ++frame) {
        groups.next();
        Slice& slice = slices.emplace_back(kind, file.input().path(), frame, textOf(data, DCM_SOPInstanceUID));
        slice.order = {numberOf(groups[DCM_FrameContentSequence], DCM_TemporalPositionIndex,
                                numberOf(data, DCM_TemporalPositionIdentifier, 0)),
                       textOf(data, DCM_AcquisitionDate) + textOf(data, DCM_AcquisitionTime),
                       numberOf(data, DCM_TriggerTime, 0), numberOf(data, DCM_InstanceNumber, 0)};
        slice.kind.variant = joined({kind.variant, textOf(groups[DCM_MREchoSequence], DCM_EffectiveEchoTime),
                                     textOf(groups[DCM_MRImageFrameTypeSequence], DCM_ComplexImageComponent),
                                     textOf(groups[DCM_FrameContentSequence], DCM_StackID),
                                     textOf(groups[DCM_SegmentIdentificationSequence], DCM_ReferencedSegmentNumber)});
        place(groups, data, slice);
        if (format.samples == 1 && format.photometric != "PALETTE COLOR") {
            DcmItem& scale = groups[DCM_PixelValueTransformationSequence];
            slice.slope =
                scaleOf(file.input(), scale, DCM_RescaleSlope, 1) * scaleOf(file.input(), data, DCM_DoseGridScaling, 1);
            slice.intercept = scaleOf(file.input(), scale, DCM_RescaleIntercept, 0);
            if (slice.slope == 0) slice.slope = 1;
        }
        slice.type = Encoding{format.encoding.number, format.storedBits, false, slice.slope, slice.intercept}.type();
        // The stored type stands where nothing is scaled, however few of its bits are used.
        if (slice.slope == 1 && slice.intercept == 0) slice.type = format.encoding.type();
    }
    placeByOffsets(data, slices);
    // Clips of one series, as in ultrasound, are not slices of each other.
    if (format.frames > 1 && !slices.back().position)
        for (Slice& slice : slices) slice.kind.variant += ", " + slice.instanceId;
    return slices;
}

std::vector<Rgb> paletteOf(DcmItem& data) {
    const std::vector<double> descriptor = numbersOf(data, DCM_RedPaletteColorLookupTableDescriptor);
    if (descriptor.size() != 3 || descriptor[0] < 0 || descriptor[1] < 0 || descriptor[0] + descriptor[1] > 65536)
        return {};
    const size_t count = descriptor[0] == 0 ? 65536 : size_t(descriptor[0]), first = size_t(descriptor[1]);
    std::vector<Rgb> colours(first + count);
    const std::array tags{DCM_RedPaletteColorLookupTableData, DCM_GreenPaletteColorLookupTableData,
                          DCM_BluePaletteColorLookupTableData};
    for (size_t c = 0; c < tags.size(); ++c) {
        const Uint16* words = nullptr;
        unsigned long length = 0;
        if (data.findAndGetUint16Array(tags[c], words, &length).bad() || !words || 2 * length < count) return {};
        // Entries of 8 bits may share a word, or have one each.
        for (size_t i = 0; i < colours.size(); ++i) {
            const size_t entry = std::max(i, first) - first;
            colours[i][c] =
                length < count ? words[entry / 2] >> (entry % 2 * 8) : words[entry] >> (descriptor[2] > 8 ? 8 : 0);
        }
    }
    return colours;
}

void listElements(DcmItem& data, Header& header) {
    constexpr Uint32 longest = 1024;
    for (DcmObject* element = data.nextInContainer(nullptr); element; element = data.nextInContainer(element))
        if (DcmTag tag = element->getTag();
            element->isLeaf() && !tag.isPrivate() && tag != DCM_PixelData && element->getLengthField() <= longest)
            if (const std::string text = textOf(data, tag); !text.empty())
                header.metadata.emplace_back(tag.getTagName(), text);
}

} // namespace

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

void describeStack(const Slice& first, Header& header) {
    DicomFile file{InputFile(first.path)};
    const PixelFormat format = file.format();
    convertText(file);
    DcmDataset& data = file.data();
    listElements(data, header);

    ImageInfo& image = header.image;
    image.rgb = format.samples == 3;
    if (format.photometric == "MONOCHROME1") image.channels = {{"", {{255, 255, 255}, {0, 0, 0}}}};
    if (format.photometric == "PALETTE COLOR" && !image.rgb) {
        image.channels = {{"", paletteOf(data)}};
        image.indexed = !image.channels.front().colours.empty();
    }
    FrameGroups groups(data);
    groups.next();
    // The thickness of a slice says nothing of the distance to the next.
    const double gap = numberOf(groups[DCM_PixelMeasuresSequence], DCM_SpacingBetweenSlices, 0);
    if (gap != 0 && !image.calibration.spacing[2] && format.frames == image.size.z && format.frames > 1) {
        image.calibration.spacing[2] = std::abs(gap);
        image.calibration.unit = "mm";
    }

    const auto warnIf = [&](bool condition, Text warning) {
        if (condition) header.warnings.emplace_back(warning, first.path);
    };
    warnIf(data.tagExists(DCM_ModalityLUTSequence),
           TR("io", "%1 maps its values through a table, which is not applied. They are as stored."));
    warnIf(first.spacing && !groups[DCM_PixelMeasuresSequence].tagExistsWithValue(DCM_PixelSpacing),
           TR("io", "The spacing of %1 is that of the detector. Lengths in the patient are shorter."));
    warnIf(textOf(data, DCM_ImageType).find("MOSAIC") != std::string::npos,
           TR("io", "%1 is a mosaic of slices, and is shown as stored. dcm2niix turns it into a volume."));
    warnIf(format.photometric == "PALETTE COLOR" && !image.indexed,
           TR("io", "The palette of %1 cannot be read, so it is shown in grey."));
}

} // namespace reticle::io
