#include "io/dicom/stack_header.h"

#include "core/base/text.h"
#include "io/dicom/timing.h"

namespace reticle::io {
namespace {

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

/// DICOM states them in the values that the rescale slope gives, so they are left out where another map is applied.
void listWindows(const FrameGroups& groups, const ValueMap& values, Header& header) {
    DcmItem &rescale = groups[DCM_PixelValueTransformationSequence], &item = groups[DCM_FrameVOILUTSequence];
    const double rescaled = numberOf(rescale, DCM_RescaleSlope, 1) + numberOf(rescale, DCM_RescaleIntercept, 0);
    if (!rescale.tagExists(DCM_ModalityLUTSequence) && values(1) != rescaled) return;
    const std::vector<double> centres = numbersOf(item, DCM_WindowCenter), widths = numbersOf(item, DCM_WindowWidth);
    const std::string explanations = textOf(item, DCM_WindowCenterWidthExplanation);
    const std::vector<std::string_view> names = split(explanations, '\\');
    for (size_t i = 0; i < std::min({centres.size(), widths.size(), size_t(16)}); ++i)
        if (widths[i] > 0)
            header.windows.emplace_back(names.size() == centres.size() ? names[i] : "",
                                        Interval{centres[i] - widths[i] / 2, centres[i] + widths[i] / 2});
}

} // namespace

void describeStack(const std::vector<Slice>& slices, Header& header) {
    const Slice& first = slices.front();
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
    const std::vector<DcmItem*> ownGroups = itemsOf(data, DCM_PerFrameFunctionalGroupsSequence);
    const FrameGroups groups(data, ownGroups.empty() ? nullptr : ownGroups.front());
    timeStack(groups, slices, header);
    if (!image.rgb && !image.indexed) listWindows(groups, first.values, header);
    // The height of a pixel comes first.
    if (const auto v = numbersOf(data, DCM_PixelAspectRatio);
        !image.calibration.hasSpacing() && v.size() == 2 && v[0] > 0 && v[1] > 0 && v[0] != v[1])
        image.calibration.spacing = {1, v[0] / v[1], std::nullopt};
    // The thickness of a slice says nothing of the distance to the next.
    const double gap = numberOf(groups[DCM_PixelMeasuresSequence], DCM_SpacingBetweenSlices, 0);
    if (gap != 0 && !image.calibration.spacing[2] && format.frames == image.size.z && format.frames > 1 &&
        (first.spacing || !image.calibration.hasSpacing())) {
        image.calibration.spacing[2] = std::abs(gap);
        image.calibration.unit = "mm";
    }

    const auto warnIf = [&](bool condition, Text warning) {
        if (condition) header.warnings.emplace_back(warning, first.path);
    };
    DcmItem& measures = groups[DCM_PixelMeasuresSequence];
    warnIf(measures.tagExistsWithValue(DCM_ImagerPixelSpacing) && !measures.tagExistsWithValue(DCM_PixelSpacing) &&
               !data.tagExistsWithValue(DCM_EstimatedRadiographicMagnificationFactor),
           TR("io", "The spacing of %1 is that of the detector. Lengths in the patient are shorter."));

    warnIf(format.photometric == "PALETTE COLOR" && !image.indexed,
           TR("io", "The palette of %1 cannot be read, so it is shown in grey."));
}

} // namespace reticle::io
