#include "io/dicom/value_map.h"

#include "core/base/text.h"
#include "io/dicom/private_tags.h"

namespace reticle::io {
namespace {

using Table = std::vector<double>;

std::optional<double> philipsScaleSlope(const FrameGroups& groups) {
    constexpr PrivateTag slope{0x2005, "Philips MR Imaging DD 001", 0x0E, EVR_FL},
        ofFrame{0x2005, "Philips MR Imaging DD 005", 0x0F, EVR_SQ};
    DcmItem* holder = &groups.top();
    if (const auto key = groups.own() ? ofFrame.keyIn(*groups.own()) : std::nullopt)
        if (const auto items = itemsOf(*groups.own(), *key); !items.empty()) holder = items.front();
    const std::vector<double> numbers = slope.numbersIn(*holder);
    return numbers.empty() || numbers.front() <= 0 ? std::nullopt : std::optional(numbers.front());
}

std::string unitOf(DcmItem& mapping) {
    const auto units = itemsOf(mapping, DCM_MeasurementUnitsCodeSequence);
    return units.empty() ? "" : textOf(*units.front(), DCM_CodeValue);
}

} // namespace

/// A scale that cannot be read must not pass for 1.
double ValueMaps::scaleOf(DcmItem& item, const DcmTagKey& tag, double otherwise) const {
    const std::string text = textOf(item, tag);
    if (!text.empty() && numbersOf(item, tag).empty())
        file_.failDamaged({TR("io", "“%1” cannot be “%2”"), DcmTag(tag).getTagName(), text.substr(0, 60)});
    return numberOf(item, tag, otherwise);
}

/// Such a number has a sign if the pixels have one, which a file with implicit types does not show.
double ValueMaps::storedValue(double stated) const {
    const bool isSigned = format_.encoding.number == Encoding::Number::Signed;
    return isSigned && stated >= 32768 && stated < 65536 ? stated - 65536 : stated;
}

ValueMap::Piece ValueMaps::modalityTable(DcmItem& item) {
    const std::vector<double> descriptor = numbersOf(item, DCM_LUTDescriptor);
    const Uint16* words = nullptr;
    unsigned long length = 0;
    item.findAndGetUint16Array(DCM_LUTData, words, &length);
    // A count of 0 stands for 65,536.
    const size_t count =
        descriptor.size() == 3 ? size_t(Uint16(Index(std::clamp(descriptor[0], -1e6, 1e6)) - 1)) + 1 : 0;
    if (!words || count == 0 || (descriptor[2] > 8 ? length : 2 * length) < count)
        file_.failDamaged(TR("io", "its table of values is not whole"));
    auto& table = tables_[&item];
    if (!table) {
        Table values(count);
        // Entries of 8 bits may share a word, or have one each.
        for (size_t i = 0; i < count; ++i) values[i] = length < count ? words[i / 2] >> (i % 2 * 8) & 0xFF : words[i];
        table = std::make_shared<const Table>(std::move(values));
    }
    return {.table = table, .first = storedValue(descriptor[1])};
}

std::vector<ValueMap::Piece> ValueMaps::realWorld(const FrameGroups& groups) {
    const DcmTagKey sequence = DCM_RealWorldValueMappingSequence;
    const std::vector<DcmItem*> mappings = itemsOf(groups.holderOf(sequence), sequence);
    std::vector<ValueMap::Piece> pieces;
    for (DcmItem* mapping : mappings) {
        // The others are the same values in another unit.
        if (unitOf(*mapping) != unitOf(*mappings.front())) continue;
        const auto end = [&](const DcmTagKey& whole, const DcmTagKey& real, double otherwise) {
            return numberOf(*mapping, real, storedValue(numberOf(*mapping, whole, otherwise)));
        };
        ValueMap::Piece piece{
            scaleOf(*mapping, DCM_RealWorldValueSlope, 0),
            scaleOf(*mapping, DCM_RealWorldValueIntercept, 0),
            {end(DCM_RealWorldValueFirstValueMapped, DCM_DoubleFloatRealWorldValueFirstValueMapped, -HUGE_VAL),
             end(DCM_RealWorldValueLastValueMapped, DCM_DoubleFloatRealWorldValueLastValueMapped, HUGE_VAL)}};
        const Float64* values = nullptr;
        unsigned long count = 0;
        if (mapping->findAndGetFloat64Array(DCM_RealWorldValueLUTData, values, &count).good() && values && count > 0) {
            auto& table = tables_[mapping];
            if (!table) table = std::make_shared<const Table>(values, values + count);
            piece.table = table;
            piece.first = std::isfinite(piece.range.low) ? piece.range.low : 0;
        }
        if (piece.range.high <= piece.range.low && !piece.table) piece.range = {-HUGE_VAL, HUGE_VAL};
        if (piece.table || piece.slope != 0) pieces.push_back(piece);
    }
    return pieces;
}

ValueMap::Piece ValueMaps::rescaled(const FrameGroups& groups) const {
    DcmItem& scale = groups[DCM_PixelValueTransformationSequence];
    ValueMap::Piece line{scaleOf(scale, DCM_RescaleSlope, 1) * scaleOf(groups.top(), DCM_DoseGridScaling, 1),
                         scaleOf(scale, DCM_RescaleIntercept, 0)};
    if (line.slope == 0) line.slope = 1;
    // Philips scales each series for display. Only maps of a quantity, which name its unit, are meant as they are.
    const std::string unit = lowerCase(textOf(scale, DCM_RescaleType));
    if (const auto slope = philipsScaleSlope(groups); slope && (unit.empty() || unit == "normalized" || unit == "us"))
        return {1 / *slope, line.intercept / (line.slope * *slope)};
    return line;
}

SampleType ValueMaps::typeOf(const ValueMap& map) const {
    const Encoding& stored = format_.encoding;
    const ValueMap::Piece& piece = map.pieces.front();
    const double values = std::ldexp(1, format_.storedBits);
    const double lowest = stored.number == Encoding::Number::Signed ? -values / 2 : 0;
    const bool coversAll = piece.range.low <= lowest && piece.range.high >= lowest + values - 1;
    if (piece.table || !coversAll) return stored.bits == 64 ? SampleType::Float64 : SampleType::Float32;
    // The stored type stands where nothing is scaled, however few of its bits are used.
    if (piece.slope == 1 && piece.intercept == 0) return stored.type();
    return Encoding{stored.number, format_.storedBits, false, piece.slope, piece.intercept}.type();
}

ValueMap ValueMaps::of(const FrameGroups& groups) {
    if (format_.samples != 1 || format_.photometric == "PALETTE COLOR") return {.type = format_.encoding.type()};
    const std::string modality = textOf(groups.top(), DCM_Modality);
    const bool keepsUnit = (modality == "CT" || modality == "PT") &&
                           groups[DCM_PixelValueTransformationSequence].tagExistsWithValue(DCM_RescaleSlope);
    ValueMap map{keepsUnit ? std::vector<ValueMap::Piece>() : realWorld(groups)};
    if (const auto tables = itemsOf(groups.top(), DCM_ModalityLUTSequence); map.pieces.empty() && !tables.empty())
        return {{modalityTable(*tables.front())}, SampleType::UInt16};
    if (map.pieces.empty()) map.pieces = {rescaled(groups)};
    map.type = typeOf(map);
    return map;
}

} // namespace reticle::io
