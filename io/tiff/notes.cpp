#include <zlib.h>

#include "io/common/notes.h"
#include "io/tiff/metadata.h"

namespace reticle::io {
namespace {

using Json = nlohmann::json;

/// Changes when another program edits the standard metadata.
std::uint32_t checksumOf(const TiffTags& tags) {
    uLong checksum = 0;
    for (const int tag : std::array<int, 5>{TIFFTAG_IMAGEDESCRIPTION, TIFFTAG_XRESOLUTION, TIFFTAG_YRESOLUTION,
                                            TIFFTAG_COLORMAP, imageJDataTag})
        if (const std::string_view bytes = tags.bytes(tag); !bytes.empty())
            checksum = crc32_z(checksum, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
    return checksum;
}

} // namespace

void addNotes(TiffTags& tags, const ImageInfo& image, const std::string& graph) {
    Json notes = notesOf(image);
    notes.update({{"checksum", checksumOf(tags)}, {"graph", graph}});
    tags.fields[notesTag] = TiffField::ofText(notes.dump(-1, ' ', true, Json::error_handler_t::replace));
}

void applyNotes(const InputFile& file, const TiffTags& tags, Header& header) {
    // Other programs may use the same private tag.
    const std::string_view text = tags.text(notesTag);
    if (text.find(R"("reticle":)") == std::string_view::npos) return;
    try {
        const Json notes = Json::parse(text);
        if (notes.at("reticle") == notesVersion) {
            header.graph = notes.at("graph").get<std::string>();
            header.image = withNotes(header.image, notes, notes.at("checksum") != checksumOf(tags));
            if (header.image.calibration.hasSpacing()) header.offered.reset();
            return;
        }
    } catch (const Json::exception&) {
        header.graph.clear();
    }
    header.warnings.emplace_back(
        TR("io",
           "Reticle's notes in %1 are damaged or from a newer version, so its graph and orientation are unknown."),
        file.path());
}

} // namespace reticle::io
