// What instruments and their programs state in private tags of an otherwise plain TIFF.

#include <pugixml.hpp>
#include <set>

#include "core/base/text.h"
#include "core/base/units.h"
#include "core/os/facts.h"
#include "io/common/unread_formats.h"
#include "io/tiff/metadata.h"

namespace reticle::io {
namespace {

/// In the place of what the resolution tags say, which these programs fill with anything.
void setPixelSize(const InputFile& file, Header& header, std::optional<double> x, std::optional<double> y,
                  const std::string& unit) {
    header.offered.reset();
    header.image.calibration.spacing = {};
    header.image.calibration.unit.clear();
    setSpacing(file.path(), header, 0, x.value_or(0), unit);
    setSpacing(file.path(), header, 1, y.value_or(0), unit);
}

/// What follows `key` and an equals sign at the start of a line.
std::string_view settingIn(std::string_view text, std::string_view key) {
    for (const std::string_view line : split(text, '\n'))
        if (const size_t equals = line.find('=');
            equals != std::string_view::npos && trimmed(line.substr(0, equals)) == key)
            return line.substr(equals + 1);
    return {};
}

void applyFei(const InputFile& file, std::string_view settings, Header& header) {
    const auto nanometres = [&](const char* key) {
        return 1e9 * parseHeaderNumber(settingIn(settings, key)).value_or(0);
    };
    setPixelSize(file, header, nanometres("PixelWidth"), nanometres("PixelHeight"), "nm");
}

/// Its fourth line has more digits than its width, but is the pixel size of a picture 1024 wide.
void applyZeissSem(const InputFile& file, std::string_view settings, Header& header) {
    const auto width = parseQuantity(settingIn(settings, "Width"));
    const std::vector<std::string_view> lines = split(settings, '\n');
    const double rough = width ? width->number * metresPer(width->unit).value_or(0) : 0;
    const double exact = lines.size() > 3 ? 1024 * parseNumber(lines[3]).value_or(0) : 0;
    const double size = 1e9 * (std::abs(exact - rough) <= 0.01 * rough ? exact : rough) / double(header.image.size.x);
    setPixelSize(file, header, size, size, "nm");
}

void applyMetaSeries(const InputFile& file, std::string_view xml, Header& header) {
    pugi::xml_document document;
    document.load_buffer(xml.data(), xml.size());
    const auto property = [plane = document.child("MetaData").child("PlaneInfo")](const char* id) {
        return std::string(plane.find_child_by_attribute("id", id).attribute("value").value());
    };
    if (const std::string unit = property("spatial-calibration-units");
        property("spatial-calibration-state") == "on" && metresPer(unit))
        setPixelSize(file, header, parseHeaderNumber(property("spatial-calibration-x")),
                     parseHeaderNumber(property("spatial-calibration-y")), canonicalUnit(unit));
}

/// Gel scanners store the square root of the signal.
void applyGel(const TiffTags& tags, Encoding& encoding) {
    const auto kind = tags.values<std::uint32_t>(gelKindTag, TIFF_LONG),
               scale = tags.values<std::uint32_t>(gelScaleTag, TIFF_RATIONAL);
    if (kind.empty() || scale.empty() || scale[1] == 0 || encoding.bits > 16 ||
        encoding.number != Encoding::Number::Unsigned)
        return;
    const double factor = double(scale[0]) / scale[1];
    if (kind[0] == 2) encoding.table = tableOf(encoding.bits, [=](double root) { return root * root * factor; });
    if (kind[0] == 128) encoding.slope = factor;
}

/// A map's pixel size, if it is projected and in metres. Its keys have four numbers each, of which the last is the
/// value.
void applyGeoTiff(const InputFile& file, const TiffTags& tags, Header& header) {
    const auto scale = tags.values<double>(geoScaleTag, TIFF_DOUBLE);
    const auto keys = tags.values<std::uint16_t>(geoKeysTag, TIFF_SHORT);
    constexpr int linearUnitsKey = 3076, metre = 9001;
    for (size_t i = 4; scale.size() >= 2 && i + 3 < keys.size(); i += 4)
        if (keys[i] == linearUnitsKey && keys[i + 3] == metre) setPixelSize(file, header, scale[0], scale[1], "m");
}

void applyGdal(const InputFile& file, const TiffTags& tags, TiffStack& stack) {
    // In a colour picture, one channel may well have that value where the others do not.
    if (stack.header.image.rgb || stack.header.image.indexed) return;
    Encoding& encoding = stack.encoding;
    const auto missing = parseHeaderNumber(tags.text(gdalNoDataTag));
    if (missing && (*missing >= 0 || encoding.number != Encoding::Number::Unsigned)) encoding.setMissing(*missing);

    const std::string_view xml = tags.text(gdalMetadataTag);
    pugi::xml_document document;
    document.load_buffer(xml.data(), xml.size());
    for (const auto& [role, number] : {std::pair{"scale", &encoding.slope}, {"offset", &encoding.intercept}}) {
        std::multiset<double> values;
        for (const pugi::xml_node item : document.first_child().children("Item"))
            if (item.attribute("role").value() == std::string_view(role))
                values.insert(parseNumber(item.child_value()).value_or(*number));
        if (values.empty() || values.count(*number) == values.size()) continue;
        if (Index(values.count(*values.begin())) != stack.header.image.size.c)
            file.failUnsupported(TR("io", "bands that are scaled differently"));
        *number = *values.begin();
    }
}

/// The name of a format whose pages are not what they seem.
const char* misleadingFormatOf(const InputFile& file, const TiffTags& tags, size_t pages) {
    if (endingOf(file.path()) == ".vsi") return "Olympus VSI";
    return pages > 1 && tags.fields.contains(fluoViewTag) ? "Olympus FluoView" : nullptr;
}

} // namespace

void applyMakersTags(const InputFile& file, const TiffTags& tags, TiffStack& stack) {
    if (const char* name = misleadingFormatOf(file, tags, stack.pages.size())) refuseMakersFormat(file, name);
    Header& header = stack.header;
    if (tags.fields.contains(lsmTag)) applyLsmTag(file, tags, stack);
    if (tags.fields.contains(metaMorphPlanesTag)) applyStkTags(file, tags, stack);
    applyScanImageSettings(file, tags, stack);
    if (tags.text(TIFFTAG_SOFTWARE).starts_with("PerkinElmer-QPI")) stack.arrange(std::ssize(stack.pages), 1, 1);
    for (const std::uint16_t tag : {oldFeiTag, feiTag})
        if (tags.fields.contains(tag)) applyFei(file, tags.text(tag), header);
    if (tags.fields.contains(zeissSemTag)) applyZeissSem(file, tags.text(zeissSemTag), header);
    if (const std::string_view description = tags.text(TIFFTAG_IMAGEDESCRIPTION); description.starts_with("<MetaData>"))
        applyMetaSeries(file, description, header);
    applyGel(tags, stack.encoding);
    applyGdal(file, tags, stack);
    applyGeoTiff(file, tags, header);
}

} // namespace reticle::io
