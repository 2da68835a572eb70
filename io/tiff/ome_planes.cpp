#include "io/tiff/ome_planes.h"

#include <algorithm>
#include <set>

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"

namespace reticle::io {

std::vector<XmlNode> childrenOf(XmlNode parent, std::string_view name) {
    std::vector<XmlNode> found;
    for (const XmlNode child : parent.children())
        if (const std::string_view full = child.name(); full.substr(full.find(':') + 1) == name) found.push_back(child);
    return found;
}

XmlNode childOf(XmlNode parent, std::string_view name) {
    return parent.find_child([name](XmlNode child) {
        const std::string_view full = child.name();
        return full.substr(full.find(':') + 1) == name;
    });
}

void failOmeMismatch(const InputFile& file) {
    file.failDamaged(TR("io", "its OME-XML does not match its pages"));
}

PageStore::PageStore(const InputFile& file, std::string uuid, XmlNode root, bool ofCompanion,
                     const std::vector<TiffPage>& own, Confinement confinement, Progress& progress)
    : file_(file), uuid_(std::move(uuid)), own_(own), confinement_(std::move(confinement)), progress_(progress) {
    // XML that knows of one file only means the one that holds it, whatever that is called by now.
    std::set<std::string_view> names;
    for (const XmlNode image : childrenOf(root, "Image"))
        for (const XmlNode data : childrenOf(childOf(image, "Pixels"), "TiffData"))
            names.insert(childOf(data, "UUID").attribute("FileName").value());
    standsAlone_ = !ofCompanion && names.size() == 1;
}

bool PageStore::isLocal(XmlNode data) const {
    const XmlNode uuid = childOf(data, "UUID");
    if (!uuid || standsAlone_) return true;
    return uuid_.empty() ? file_.path().filename() == uuid.attribute("FileName").value()
                         : trimmed(uuid.child_value()) == uuid_;
}

const std::vector<TiffPage>& PageStore::of(XmlNode data) {
    if (isLocal(data)) return own_;
    const std::filesystem::path name = childOf(data, "UUID").attribute("FileName").value();
    std::vector<TiffPage>& pages = others_[name];
    if (!pages.empty()) return pages;
    const std::filesystem::path path = confinement_.pathOf(name);
    try {
        pages = TiffFile(InputFile(path)).pages(progress_);
    } catch (const InputError& error) {
        throw InputError(TR("io", "The samples of %1 lie in another file. %2"), file_.path(), error.message());
    }
    for (TiffPage& page : pages) page.otherFile = path;
    return pages;
}

std::vector<std::string> PageStore::otherFiles() const {
    std::vector<std::string> paths;
    for (const auto& [name, pages] : others_) paths.push_back(pages.front().otherFile);
    return paths;
}

std::vector<TiffPage> planesOf(const InputFile& file, XmlNode pixels, const Size& size, PageStore& store) {
    const std::string_view order = pixels.attribute("DimensionOrder").value();
    if (!order.starts_with("XY") || !std::ranges::is_permutation(order, std::string_view("XYZCT")))
        failOmeMismatch(file);
    const Index planes = size.c * size.z * size.t;
    if (planes > 4 * limits::files) failOmeMismatch(file);

    Index zStride = 0, cStride = 0, tStride = 0, stride = 1;
    for (const char axis : order.substr(2)) {
        (axis == 'Z' ? zStride : (axis == 'C' ? cStride : tStride)) = stride;
        stride *= axis == 'Z' ? size.z : (axis == 'C' ? size.c : size.t);
    }

    std::vector<const TiffPage*> inFileOrder(planes);
    std::vector<XmlNode> entries = childrenOf(pixels, "TiffData");
    if (entries.empty()) entries.emplace_back();
    for (const XmlNode data : entries) {
        const auto number = [&](const char* name, Index end) {
            const Index value = data.attribute(name).as_llong();
            if (value < 0 || value >= end) failOmeMismatch(file);
            return value;
        };
        const std::vector<TiffPage>& pages = store.of(data);
        // Schemas before 2009 call it NumPlanes.
        const Index pageCount = std::ssize(pages);
        const Index stated = data.attribute("PlaneCount")
                                 .as_llong(data.attribute("NumPlanes").as_llong(data.attribute("IFD") ? 1 : pageCount));
        if (stated == 0) continue;
        const Index page = number("IFD", pageCount);
        const Index first = number("FirstZ", size.z) * zStride + number("FirstC", size.c) * cStride +
                            number("FirstT", size.t) * tStride;
        for (Index i = 0; i < std::min({stated, planes - first, pageCount - page}); ++i)
            inFileOrder[first + i] = &pages[page + i];
    }

    std::vector<const TiffPage*> ordered(planes);
    for (Index plane = 0; plane < planes; ++plane)
        ordered[plane] = inFileOrder[plane % size.c * cStride + plane / size.c % size.z * zStride +
                                     plane / size.c / size.z * tStride];

    // An acquisition that was stopped has whole time points, perhaps a part of one, and then nothing.
    const Index each = size.c * size.z, whole = roundDown(std::ranges::find(ordered, nullptr) - ordered.begin(), each);
    Index end = planes;
    while (end > 0 && !ordered[end - 1]) --end;
    if (end == 0) failOmeMismatch(file);
    const bool stopped = whole > 0 && end <= whole + each &&
                         std::ranges::is_partitioned(inFileOrder, [](const TiffPage* page) { return page != nullptr; });
    end = stopped ? whole : roundUp(end, each);

    TiffPage absent = **std::ranges::find_if(ordered, [](const TiffPage* page) { return page != nullptr; });
    absent.absent = true;
    absent.subDirectories.clear();
    file.requireMemory(end * Index(sizeof absent));
    std::vector<TiffPage> result;
    for (const TiffPage* page : std::span(ordered).first(end)) result.push_back(page ? *page : absent);
    return result;
}

} // namespace reticle::io
