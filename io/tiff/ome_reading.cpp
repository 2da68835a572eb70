#include <fmt/format.h>

#include <pugixml.hpp>

#include "core/error.h"
#include "core/limits.h"
#include "core/text.h"
#include "core/units.h"
#include "io/tiff/metadata.h"

namespace reticle::io {
namespace {

using Node = pugi::xml_node;

/// The children of that name, in any namespace.
std::vector<Node> childrenOf(Node parent, std::string_view name) {
    std::vector<Node> found;
    for (const Node child : parent.children())
        if (const std::string_view full = child.name(); full.substr(full.find(':') + 1) == name) found.push_back(child);
    return found;
}

Node childOf(Node parent, std::string_view name) {
    const std::vector<Node> found = childrenOf(parent, name);
    return found.empty() ? Node() : found.front();
}

/// Whether a TiffData element points into the file that holds it. A file may have been renamed, but keeps its UUID.
bool isLocal(Node data, Node root, const InputFile& file) {
    const Node uuid = childOf(data, "UUID");
    if (!uuid) return true;
    if (const auto own = root.attribute("UUID")) return trimmed(uuid.child_value()) == own.value();
    return file.path().filename() == uuid.attribute("FileName").value();
}

[[noreturn]] void failMismatch(const InputFile& file) {
    file.failDamaged(TR("io", "its OME-XML does not match its pages"));
}

/// The pages of the file that was opened, and of those that its XML names.
class PageStore {
public:
    PageStore(const InputFile& file, Node root, const std::vector<TiffPage>& own, Job& job)
        : file_(file), root_(root), own_(own), job_(job) {}

    bool hasOtherFiles() const { return !others_.empty(); }

    const std::vector<TiffPage>& of(Node data) {
        if (isLocal(data, root_, file_)) return own_;
        const std::filesystem::path path =
            file_.path().parent_path() / childOf(data, "UUID").attribute("FileName").value();
        std::vector<TiffPage>& pages = others_[path];
        if (!pages.empty()) return pages;
        try {
            pages = TiffFile(InputFile(path)).pages(job_);
        } catch (const InputError& error) {
            throw InputError(TR("io", "The samples of %1 lie in another file. %2"), file_.path(), error.message());
        }
        for (TiffPage& page : pages) page.otherFile = path;
        return pages;
    }

private:
    const InputFile& file_;
    Node root_;
    const std::vector<TiffPage>& own_;
    Job& job_;
    std::map<std::filesystem::path, std::vector<TiffPage>> others_;
};

Size sizeOf(Node pixels) {
    const auto length = [&](const char* name) { return Index(pixels.attribute(name).as_llong()); };
    return {length("SizeX"), length("SizeY"), length("SizeZ"), length("SizeC"), length("SizeT")};
}

/// The page of each plane, in the order c, z, t. `size` counts pages along c.
std::vector<TiffPage> planesOf(const InputFile& file, Node pixels, const Size& size, PageStore& store) {
    const std::string_view order = pixels.attribute("DimensionOrder").value();
    if (!order.starts_with("XY") || !std::ranges::is_permutation(order, std::string_view("XYZCT"))) failMismatch(file);
    const Index planes = size.c * size.z * size.t;
    if (planes > 4 * limits::files) failMismatch(file);

    Index zStride = 0, cStride = 0, tStride = 0, stride = 1;
    for (const char axis : order.substr(2)) {
        (axis == 'Z' ? zStride : (axis == 'C' ? cStride : tStride)) = stride;
        stride *= axis == 'Z' ? size.z : (axis == 'C' ? size.c : size.t);
    }

    std::vector<const TiffPage*> inFileOrder(planes);
    std::vector<Node> entries = childrenOf(pixels, "TiffData");
    if (entries.empty()) entries.emplace_back();
    for (const Node data : entries) {
        const auto number = [&](const char* name, Index end) {
            const Index value = data.attribute(name).as_llong();
            if (value < 0 || value >= end) failMismatch(file);
            return value;
        };
        const std::vector<TiffPage>& pages = store.of(data);
        const Index pageCount = std::ssize(pages), page = number("IFD", pageCount);
        const Index first = number("FirstZ", size.z) * zStride + number("FirstC", size.c) * cStride +
                            number("FirstT", size.t) * tStride;
        // Schemas before 2009 call it NumPlanes.
        const Index stated = data.attribute("PlaneCount")
                                 .as_llong(data.attribute("NumPlanes").as_llong(data.attribute("IFD") ? 1 : pageCount));
        for (Index i = 0; i < std::min({stated, planes - first, pageCount - page}); ++i)
            inFileOrder[first + i] = &pages[page + i];
    }

    std::vector<TiffPage> ordered;
    for (Index plane = 0; plane < planes; ++plane) {
        const TiffPage* page = inFileOrder[plane % size.c * cStride + plane / size.c % size.z * zStride +
                                           plane / size.c / size.z * tStride];
        if (!page) break;
        ordered.push_back(*page);
    }
    // An acquisition that was stopped lacks its last time points.
    ordered.resize(roundDown(std::ssize(ordered), size.c * size.z));
    if (ordered.empty()) failMismatch(file);
    return ordered;
}

void calibrate(const InputFile& file, Node pixels, Header& header) {
    for (size_t axis = 0; axis < 3; ++axis) {
        const std::string name = fmt::format("PhysicalSize{}", "XYZ"[axis]);
        const std::string unit = pixels.attribute((name + "Unit").c_str()).as_string("um");
        if (const auto spacing = parseNumber(pixels.attribute(name.c_str()).value()))
            setSpacing(file.path(), header, axis, *spacing,
                       unit == "pixel" || unit == "reference frame" ? "" : canonicalUnit(unit));
    }
    const auto unit = secondsPer(pixels.attribute("TimeIncrementUnit").as_string("s"));
    const double step = parseNumber(pixels.attribute("TimeIncrement").value()).value_or(0);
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
                   const std::string& series, Job& job) {
    const std::string_view xml = tags.text(TIFFTAG_IMAGEDESCRIPTION);
    pugi::xml_document document;
    if (const auto parsed = document.load_buffer(xml.data(), xml.size()); !parsed)
        file.failDamaged({TR("io", "OME-XML: %1"), parsed.description()});
    const Node root = childOf(document, "OME");
    if (!root) return plainStack(file, tags, pages);
    const std::vector<Node> images = childrenOf(root, "Image");
    if (images.empty()) file.failUnsupported(TR("io", "OME-TIFF whose description lies in a companion file"));
    std::vector<Series> all;
    for (const Node image : images)
        all.push_back(
            {image.attribute("Name").as_string(image.attribute("ID").value()), sizeOf(childOf(image, "Pixels"))});
    SeriesList list = chooseSeries(file.path(), std::move(all), series);
    // Each file of a set lists the images of all, so the one to open unasked is the first that it has a part of.
    const auto own = std::ranges::find_if(images, [&](Node image) {
        return std::ranges::any_of(childrenOf(childOf(image, "Pixels"), "TiffData"),
                                   [&](Node data) { return isLocal(data, root, file); });
    });
    if (series.empty() && own != images.end()) list.chosen = own - images.begin();

    const Node pixels = childOf(images[list.chosen], "Pixels"), firstData = childOf(pixels, "TiffData");
    Size size = sizeOf(pixels);
    file.checkedBytes(size, SampleType::UInt8);
    PageStore store(file, root, pages, job);
    const size_t firstPage = firstData.attribute("IFD").as_ullong();
    if (firstPage >= store.of(firstData).size()) failMismatch(file);
    const PageShape& shape = store.of(firstData)[firstPage].shape;
    if (shape.width != size.x || shape.height != size.y || size.c % shape.samples != 0) failMismatch(file);
    size.c /= shape.samples;

    // The tags are those of the file's first page, whose palette is not another image's.
    TiffStack stack(file, firstPage == 0 ? tags : TiffTags(), planesOf(file, pixels, size, store), "OME-TIFF");
    const Index frames = std::ssize(stack.pages) / (size.c * size.z);
    stack.arrange(size.c, size.z, frames);
    if (frames < size.t)
        stack.header.warnings.emplace_back(TR("io", "%1 states %2 time points, but only the first %3 are whole."),
                                           file.path(), size.t, frames);
    if (xml.find("ModuloAlong") != std::string::npos)
        stack.header.warnings.emplace_back(
            TR("io", "%1 folds further axes, such as lifetime, into z, c or t. They are not unfolded."), file.path());
    calibrate(file, pixels, stack.header);
    describeChannels(pixels, stack.header.image);
    for (const Node element : {images[list.chosen], childOf(root, "Instrument")})
        listAttributes(element, 4, stack.header);
    stack.header.series = list;
    stack.header.spansFiles = store.hasOtherFiles() || std::ranges::any_of(images, [&](Node image) {
                                  return !isLocal(childOf(childOf(image, "Pixels"), "TiffData"), root, file);
                              });
    if (!list.offersChoice()) warnOfPagesLeftOut(file, std::ssize(pages) - std::ssize(stack.pages), stack.header);
    return stack;
}

} // namespace reticle::io
