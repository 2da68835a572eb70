#include <fmt/format.h>

#include <pugixml.hpp>
#include <sstream>

#include "core/base/text.h"
#include "core/base/units.h"
#include "io/tiff/metadata.h"

namespace reticle::io {
namespace {

using Node = pugi::xml_node;

/// XML has no way to write control characters.
std::string xmlText(const std::string& text) {
    std::string result = recoded(text, "UTF-8", "UTF-8");
    std::ranges::replace_if(result, [](unsigned char c) { return c < ' '; }, ' ');
    return result;
}

template <class Value>
void set(Node node, const std::string& name, const Value& value) {
    node.append_attribute(name.c_str()) = fmt::format("{}", value).c_str();
}

void addCalibration(Node pixels, const Calibration& calibration) {
    // The schema has a fixed list of units.
    const bool expressible = calibration.unit.empty() || metresPer(calibration.unit);
    for (size_t axis = 0; axis < 3; ++axis) {
        if (!expressible || !calibration.spacing[axis]) continue;
        const std::string name = fmt::format("PhysicalSize{}", "XYZ"[axis]);
        set(pixels, name, *calibration.spacing[axis]);
        set(pixels, name + "Unit", calibration.unit.empty() ? "pixel" : symbolOf(calibration.unit));
    }
    if (!calibration.frameSeconds) return;
    set(pixels, "TimeIncrement", *calibration.frameSeconds);
    set(pixels, "TimeIncrementUnit", "s");
}

void addChannels(Node pixels, const ImageInfo& image, Index samples) {
    for (Index c = 0; c < image.size.c / samples; ++c) {
        const Node node = pixels.append_child("Channel");
        set(node, "ID", fmt::format("Channel:0:{}", c));
        set(node, "SamplesPerPixel", samples);
        if (samples > 1) continue;
        const Channel channel = image.channel(c);
        if (!channel.name.empty()) set(node, "Name", xmlText(channel.name));
        if (channel.colours.empty() || image.indexed || channel.colours.front() != Rgb{}) continue;
        const auto [red, green, blue] = channel.colours.back();
        set(node, "Color", std::int32_t(std::uint32_t(red) << 24 | green << 16 | blue << 8 | 255));
    }
}

} // namespace

TiffTags omeTags(const ImageInfo& image, Index samples) {
    constexpr std::string_view schema = "http://www.openmicroscopy.org/Schemas/OME/2016-06";
    pugi::xml_document document;
    const Node declaration = document.append_child(pugi::node_declaration);
    set(declaration, "version", "1.0");
    set(declaration, "encoding", "UTF-8");
    Node root = document.append_child("OME");
    set(root, "xmlns", schema);
    set(root, "xmlns:xsi", "http://www.w3.org/2001/XMLSchema-instance");
    set(root, "xsi:schemaLocation", fmt::format("{0} {0}/ome.xsd", schema));
    set(root, "Creator", "Reticle " RETICLE_VERSION);
    Node imageNode = root.append_child("Image");
    set(imageNode, "ID", "Image:0");

    const Size& size = image.size;
    Node pixels = imageNode.append_child("Pixels");
    set(pixels, "ID", "Pixels:0");
    set(pixels, "DimensionOrder", "XYCZT");
    set(pixels, "Type", isFloat(image.type) ? (bytesOf(image.type) == 4 ? "float" : "double") : nameOf(image.type));
    set(pixels, "BigEndian", false);
    set(pixels, "Interleaved", false);
    for (Axis axis : allAxes) set(pixels, fmt::format("Size{}", "XYZCT"[size_t(axis)]), size[axis]);
    addCalibration(pixels, image.calibration);
    addChannels(pixels, image, samples);
    const Node data = pixels.append_child("TiffData");
    set(data, "IFD", 0);
    set(data, "PlaneCount", size.c / samples * size.z * size.t);

    std::ostringstream xml;
    document.save(xml, "", pugi::format_raw);
    return {{{TIFFTAG_IMAGEDESCRIPTION, TiffField::ofText(xml.str())}}};
}

} // namespace reticle::io
