#pragma once

#include <map>
#include <pugixml.hpp>

#include "core/source/confinement.h"
#include "io/tiff/file.h"

// Which page of which file holds each plane of an OME-TIFF.
namespace reticle::io {

using XmlNode = pugi::xml_node;

/// The children of that name, in any namespace.
std::vector<XmlNode> childrenOf(XmlNode parent, std::string_view name);
XmlNode childOf(XmlNode parent, std::string_view name);

[[noreturn]] void failOmeMismatch(const InputFile& file);

/// The pages of the file that was opened, and of those that the XML names.
class PageStore {
public:
    /// `uuid` is the opened file's, if it states one. `root` may be that of a companion file.
    PageStore(const InputFile& file, std::string uuid, XmlNode root, bool ofCompanion, const std::vector<TiffPage>& own,
              Confinement confinement, Progress& progress);

    /// Whether a TiffData element points into the file that was opened.
    bool isLocal(XmlNode data) const;
    const std::vector<TiffPage>& of(XmlNode data);
    /// Those that have been asked for.
    std::vector<std::string> otherFiles() const;

private:
    const InputFile& file_;
    std::string uuid_;
    bool standsAlone_ = false;
    const std::vector<TiffPage>& own_;
    Confinement confinement_;
    Progress& progress_;
    std::map<std::filesystem::path, std::vector<TiffPage>> others_;
};

/// The page of each plane, in the order c, z, t; `size` counts pages along c. The time points that an acquisition did
/// not finish are left out, and other planes that were not taken are absent.
std::vector<TiffPage> planesOf(const InputFile& file, XmlNode pixels, const Size& size, PageStore& store);

} // namespace reticle::io
