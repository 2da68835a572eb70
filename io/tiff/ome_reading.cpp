#include <fmt/format.h>

#include <pugixml.hpp>

#include <utility>

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "io/tiff/metadata.h"
#include "io/tiff/ome_planes.h"

namespace reticle::io {
namespace {

using Node = XmlNode;

Node rootOf(const InputFile& file, std::string_view xml, pugi::xml_document& document) {
    if (const auto parsed = document.load_buffer(xml.data(), xml.size()); !parsed)
        file.failDamaged({TR("io", "OME-XML: %1"), parsed.description()});
    return childOf(document, "OME");
}

/// It is the XML itself, or a TIFF of the same set that holds it.
Node companionOf(const InputFile& file, const std::filesystem::path& path, pugi::xml_document& document) try {
    const InputFile companion(path);
    if (!isTiff(companion)) return rootOf(companion, companion.wholeContent(), document);
    return rootOf(companion, readDescriptiveTags(companion, firstDirectoryOf(companion)).text(TIFFTAG_IMAGEDESCRIPTION),
                  document);
} catch (const InputError& error) {
    throw InputError(TR("io", "The description of %1 lies in another file. %2"), file.path(), error.message());
}

Size sizeOf(Node pixels) {
    const auto length = [&](const char* name) { return Index(pixels.attribute(name).as_llong()); };
    return {length("SizeX"), length("SizeY"), length("SizeZ"), length("SizeC"), length("SizeT")};
}

/// How many steps of a further axis, such as lifetime, are folded into z or t.
Index foldedInto(Node root, Node image, const char* along) {
    for (const Node annotation : childrenOf(childOf(root, "StructuredAnnotations"), "XMLAnnotation")) {
        const Node modulo = childOf(childOf(childOf(annotation, "Value"), "Modulo"), along);
        const auto refersToIt = [&](Node link) {
            return link.attribute("ID").value() == std::string_view(annotation.attribute("ID").value());
        };
        if (!modulo || (childrenOf(root, "Image").size() > 1 &&
                        std::ranges::none_of(childrenOf(image, "AnnotationRef"), refersToIt)))
            continue;
        if (const Index labels = std::ssize(childrenOf(modulo, "Label")); labels > 0) return labels;
        const auto number = [&](const char* name, double otherwise) {
            return parseNumber(modulo.attribute(name).value()).value_or(otherwise);
        };
        const double steps = (number("End", 0) - number("Start", 0)) / number("Step", 1);
        return steps > 0 && steps < limits::channels ? std::lround(steps) + 1 : 1;
    }
    return 1;
}

/// Makes channels of the steps that are folded into z and t, which would otherwise pass for depth and time.
void unfold(const InputFile& file, Index inZ, Index inT, std::vector<TiffPage>& planes, Size& size) {
    if (size.z % inZ != 0 || size.t % inT != 0) failOmeMismatch(file);
    const std::vector<TiffPage> folded = std::exchange(planes, {});
    for (Index t = 0; t < size.t; t += inT)
        for (Index z = 0; z < size.z; z += inZ)
            for (Index c = 0; c < size.c; ++c)
                for (Index step = 0; step < inZ * inT; ++step)
                    planes.push_back(folded[c + size.c * (z + step % inZ + size.z * (t + step / inZ))]);
    size = {size.x, size.y, size.z / inZ, size.c * inZ * inT, size.t / inT};
}

/// An attribute of the first channel's planes along z or t, in metres or seconds. None, unless all state it.
std::vector<double> alongPlanes(Node pixels, Axis axis, Index count) {
    const bool time = axis == Axis::T;
    std::map<Index, double> found;
    for (const Node plane : childrenOf(pixels, "Plane")) {
        const auto value = parseHeaderNumber(plane.attribute(time ? "DeltaT" : "PositionZ").value());
        const auto unit = time ? secondsPer(plane.attribute("DeltaTUnit").as_string("s"))
                               : metresPer(plane.attribute("PositionZUnit").value());
        if (value && unit && plane.attribute("TheC").as_llong() == 0 &&
            plane.attribute(time ? "TheZ" : "TheT").as_llong() == 0)
            found[plane.attribute(time ? "TheT" : "TheZ").as_llong()] = *value * *unit;
    }
    std::vector<double> values;
    for (Index index = 0; index < count && found.contains(index); ++index) values.push_back(found[index]);
    return std::ssize(values) == count ? values : std::vector<double>();
}

void calibrateByPlanes(const InputFile& file, Node pixels, Header& header) {
    const ImageInfo& image = header.image;
    if (!image.calibration.frameSeconds) setInterval(file.path(), alongPlanes(pixels, Axis::T, image.size.t), header);
    std::vector<double> heights = alongPlanes(pixels, Axis::Z, image.size.z);
    if (!heights.empty() && heights.front() > heights.back()) std::ranges::reverse(heights);
    if (const auto step = evenStepOf(heights); step && !image.calibration.spacing[2])
        setSpacing(file.path(), header, 2, 1e6 * *step, "um");
}

void calibrate(const InputFile& file, Node pixels, Header& header) {
    for (size_t axis = 0; axis < 3; ++axis) {
        const std::string name = fmt::format("PhysicalSize{}", "XYZ"[axis]);
        const std::string unit = pixels.attribute((name + "Unit").c_str()).as_string("um");
        if (const auto spacing = parseHeaderNumber(pixels.attribute(name.c_str()).value()))
            setSpacing(file.path(), header, axis, *spacing,
                       unit == "pixel" || unit == "reference frame" ? "" : canonicalUnit(unit));
    }
    const auto unit = secondsPer(pixels.attribute("TimeIncrementUnit").as_string("s"));
    const double step = parseHeaderNumber(pixels.attribute("TimeIncrement").value()).value_or(0);
    if (step > 0 && unit) header.image.calibration.frameSeconds = step * *unit;
}

void describeChannels(Node pixels, ImageInfo& image) {
    const std::vector<Node> nodes = childrenOf(pixels, "Channel");
    if (std::ssize(nodes) != image.size.c) return;
    image.channels.resize(nodes.size());
    for (size_t c = 0; c < nodes.size(); ++c) {
        image.channels[c].name = nodes[c].attribute("Name").value();
        const auto colour = nodes[c].attribute("Color");
        if (!colour || image.indexed || image.rgb) continue;
        const auto rgba = std::uint32_t(colour.as_llong());
        image.channels[c].colours = {{}, {std::uint8_t(rgba >> 24), std::uint8_t(rgba >> 16), std::uint8_t(rgba >> 8)}};
    }
}

/// Without what is said of each plane.
void listAttributes(Node element, int depth, Header& header) {
    const std::string name = element.name();
    if (depth == 0 || name.ends_with("TiffData") || name.ends_with("Plane")) return;
    if (*element.child_value() != '\0') header.metadata.emplace_back(name, element.child_value());
    for (const pugi::xml_attribute attribute : element.attributes())
        if (attribute.name() != std::string_view("ID"))
            header.metadata.emplace_back(name + ' ' + attribute.name(), attribute.value());
    for (const Node child : element.children()) listAttributes(child, depth - 1, header);
}

} // namespace

bool isOme(const TiffTags& tags) {
    const std::string_view description = tags.text(TIFFTAG_IMAGEDESCRIPTION);
    return !isImageJ(tags) &&
           (description.find("<OME") != std::string::npos || description.find(":OME ") != std::string::npos);
}

TiffStack omeStack(const InputFile& file, const TiffTags& tags, const std::vector<TiffPage>& pages,
                   const OpenRequest& request, Progress& progress) {
    pugi::xml_document document, companion;
    Node root = rootOf(file, tags.text(TIFFTAG_IMAGEDESCRIPTION), document);
    if (!root) return plainStack(file, tags, pages);
    const std::string uuid = root.attribute("UUID").value();
    const Confinement confinement(file.path(), request);
    std::vector<std::string> named;
    if (const auto name = childOf(root, "BinaryOnly").attribute("MetadataFile"))
        root = companionOf(file, named.emplace_back(confinement.pathOf(name.value())), companion);
    const std::vector<Node> images = childrenOf(root, "Image");
    if (images.empty()) failOmeMismatch(file);
    PageStore store(file, uuid, root, !named.empty(), pages, confinement, progress);

    std::vector<Series> all;
    for (const Node image : images)
        all.push_back(
            {image.attribute("Name").as_string(image.attribute("ID").value()), sizeOf(childOf(image, "Pixels"))});
    SeriesList list = chooseSeries(file.path(), std::move(all), request.series);
    // Each file of a set lists the images of all, so the one to open unasked is the first that it has a part of.
    const auto own = std::ranges::find_if(images, [&](Node image) {
        return std::ranges::any_of(childrenOf(childOf(image, "Pixels"), "TiffData"),
                                   [&](Node data) { return store.isLocal(data); });
    });
    if (request.series.empty() && own != images.end()) list.chosen = own - images.begin();

    const Node pixels = childOf(images[list.chosen], "Pixels"), firstData = childOf(pixels, "TiffData");
    Size size = sizeOf(pixels);
    file.checkedBytes(size, SampleType::UInt8);
    const size_t firstPage = firstData.attribute("IFD").as_ullong();
    if (firstPage >= store.of(firstData).size()) failOmeMismatch(file);
    const PageShape& shape = store.of(firstData)[firstPage].shape;
    if (shape.width != size.x || shape.height != size.y) failOmeMismatch(file);
    // Micro-Manager counts a colour camera as one channel of one sample.
    const bool countsSamples = size.c % shape.samples == 0 &&
                               (size.c == shape.samples || std::ssize(childrenOf(pixels, "Channel")) != size.c ||
                                std::ssize(pages) < size.c * size.z * size.t);
    if (countsSamples) size.c /= shape.samples;

    std::vector<TiffPage> planes = planesOf(file, pixels, size, store);
    const Index statedFrames = std::exchange(size.t, std::ssize(planes) / (size.c * size.z)), frames = size.t;
    const Index absent = std::ranges::count(planes, true, &TiffPage::absent), taken = std::ssize(planes) - absent;
    const Index inZ = foldedInto(root, images[list.chosen], "ModuloAlongZ"),
                inT = foldedInto(root, images[list.chosen], "ModuloAlongT");
    if (inZ * inT > 1) unfold(file, inZ, inT, planes, size);

    // The tags are those of the file's first page, whose palette is not another image's.
    TiffStack stack(file, firstPage == 0 ? tags : TiffTags(), std::move(planes), "OME-TIFF");
    stack.arrange(size.c, size.z, size.t);
    if (frames < statedFrames)
        stack.header.warnings.emplace_back(TR("io", "%1 states %2 time points, but only the first %3 are whole."),
                                           file.path(), statedFrames, frames);
    if (absent > 0) {
        // No stored value equals it, but the image's type must have room for it.
        stack.encoding.missing = NAN;
        stack.header.image.indexed = false;
        stack.header.warnings.emplace_back(TR("io", "Planes that %1 lacks are NaN: %2."), file.path(), absent);
    }
    calibrate(file, pixels, stack.header);
    if (inZ * inT == 1) calibrateByPlanes(file, pixels, stack.header);
    describeChannels(pixels, stack.header.image);
    for (const Node element : {images[list.chosen], childOf(root, "Instrument")})
        listAttributes(element, 4, stack.header);
    stack.header.series = list;
    std::ranges::copy(store.otherFiles(), std::back_inserter(named));
    stack.header.namedFiles = named;
    stack.header.spansFiles = !named.empty() || std::ranges::any_of(images, [&](Node image) {
        return !store.isLocal(childOf(childOf(image, "Pixels"), "TiffData"));
    });
    if (!list.offersChoice()) warnOfPagesLeftOut(file, std::ssize(pages) - taken, stack.header);
    return stack;
}

} // namespace reticle::io
