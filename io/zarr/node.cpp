#include "io/zarr/node.h"

#include <zlib.h>

#include "core/base/limits.h"
#include "core/base/units.h"

namespace reticle::io {
namespace {

namespace fs = std::filesystem;

bool isThere(const fs::path& path) {
    std::error_code unreadable;
    return exists(path, unreadable);
}

/// The one that describes the node, or else one that is missing.
fs::path metadataIn(const fs::path& folder) {
    for (const char* name : {"zarr.json", ".zgroup"})
        if (isThere(folder / name)) return folder / name;
    return folder / ".zarray";
}

bool isWithin(const Json& json, int depth) {
    return json.is_primitive() ||
           (depth > 0 && std::ranges::all_of(json, [depth](const Json& part) { return isWithin(part, depth - 1); }));
}

std::string causeOf(const Json::exception& error) {
    const std::string_view what = error.what();
    return std::string(what.substr(what.find(']') + 2, 200));
}

/// Python writes NaN and Infinity bare, which JSON does not allow.
std::string withNumbersQuoted(std::string_view text) {
    std::string result;
    for (bool inString = false; !text.empty();) {
        size_t length = inString && text.front() == '\\' ? 2 : 1;
        inString = inString != (text.front() == '"');
        std::string_view quote;
        for (const std::string_view word : {"NaN", "Infinity", "-Infinity"})
            if (!inString && text.starts_with(word)) std::tie(length, quote) = std::pair(word.size(), "\"");
        result.append(quote).append(text.substr(0, length)).append(quote);
        text.remove_prefix(std::min(length, text.size()));
    }
    return result;
}

Json parse(const InputFile& file) {
    // Parsed, JSON takes up to forty times its length.
    constexpr Index mostBytes = limits::headerBytes / 4;
    if (file.size() > mostBytes) file.failUnsupported({TR("io", "headers of more than %1"), formatBytes(mostBytes)});
    try {
        Json json = Json::parse(withNumbersQuoted(file.wholeContent()));
        if (!isWithin(json, limits::fileNesting))
            file.failUnsupported({TR("io", "JSON that is nested more than %1 deep"), limits::fileNesting});
        return json;
    } catch (const Json::exception& error) {
        file.failDamaged(causeOf(error));
    }
}

} // namespace

ZarrNode::ZarrNode(const fs::path& folder) : folder(folder), file(metadataIn(folder)), description(parse(file)) {
    if (description.contains("attributes"))
        attributes = description["attributes"];
    else if (isThere(folder / ".zattrs"))
        attributes = parse(InputFile(folder / ".zattrs"));
    if (!attributes.is_object()) attributes = Json::object();
}

bool ZarrNode::isAt(const fs::path& folder) {
    return isThere(metadataIn(folder));
}

void ZarrNode::fail(const Json::exception& error) const {
    file.failDamaged(causeOf(error));
}

std::uint32_t checksumOfOme(const Json& attributes) {
    const std::string text = Json{attributes.value("multiscales", Json()), attributes.value("omero", Json())}.dump(
        -1, ' ', true, Json::error_handler_t::replace);
    return crc32_z(0, reinterpret_cast<const Bytef*>(text.data()), text.size());
}

} // namespace reticle::io
