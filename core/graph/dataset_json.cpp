#include "core/graph/dataset_json.h"

#include <fmt/format.h>

#include <charconv>

#include "core/base/limits.h"
#include "core/image/legend_json.h"

namespace reticle {
namespace {

using namespace json;

using Object = std::map<std::string, Json>;

void writeRegions(std::span<const Region> regions, Json& owner) {
    for (const Region& region : regions) {
        Json& entry = owner["regions"].emplace_back(Json{{"name", region.name}, {"shape", region.text()}});
        writeEntry({region.name, region.category, region.colour}, entry);
        if (!region.turnedBy.empty()) entry["turned_by"] = region.turnedBy;
    }
}

std::vector<Region> readRegions(const Json& owner) {
    std::vector<Region> regions;
    for (const Json& json : member<std::vector<Json>>(owner, "regions").value_or(std::vector<Json>())) {
        allowKeys(json, {"name", "shape", "class", "colour", "turned_by"});
        Region& region = regions.emplace_back(Region::parse(required<std::string>(json, "shape")));
        const Legend::Entry entry = readEntry(json);
        region.name = required<std::string>(json, "name");
        std::tie(region.category, region.colour) = std::tie(entry.category, entry.colour);
        region.turnedBy = member<std::string>(json, "turned_by").value_or("");
    }
    return regions;
}

void writeOverrides(const MetadataOverrides& overrides, Json& owner) {
    for (const auto& [key, value] : overrides.entries()) owner["input"][key] = value;
}

MetadataOverrides readOverrides(const Json& owner) {
    MetadataOverrides overrides;
    for (const auto& [key, value] : member<Object>(owner, "input").value_or(Object{}))
        overrides.set(key, textOf(value));
    return overrides;
}

Json paintingJson(const Painting& painting) {
    const auto sizeJson = [](const Size& size) { return Json{size.x, size.y, size.z, size.t}; };
    const auto& [steps, first] = painting.toFile;
    Json json{{"hash", fmt::format("{:016x}", fmt::join(painting.labels.key().words, ""))},
              {"size", sizeJson(painting.size)},
              {"to_image", std::array{steps[0], steps[1], steps[2], first}},
              {"image_size", sizeJson(painting.fileSize)},
              {"mask", painting.isMask},
              {"planar", painting.planar},
              {"origin", painting.origin},
              {"legend", legendJson(painting.legend)}};
    if (!painting.labels.file.empty()) json["path"] = painting.labels.file;
    return json;
}

Key readHash(const Json& json) {
    constexpr size_t digits = 16;
    const auto text = required<std::string>(json, "hash");
    if (text.size() != 2 * digits) refuse(json, "hash");
    Key key;
    for (const char* first = text.data(); std::uint64_t& word : key.words) {
        if (std::from_chars(first, first + digits, word, 16).ptr != first + digits) refuse(json, "hash");
        first += digits;
    }
    return key;
}

Size readSize(const Json& json, const char* key) {
    const auto lengths = required<std::array<double, 4>>(json, key);
    const auto isLength = [](double length) { return length >= 1 && length <= double(limits::axisLength); };
    if (!std::ranges::all_of(lengths, isLength) ||
        lengths[0] * lengths[1] * lengths[2] * lengths[3] > double(limits::imageBytes))
        refuse(json, key);
    return {Index(lengths[0]), Index(lengths[1]), Index(lengths[2]), 1, Index(lengths[3])};
}

Painting readPainting(const Json& json) {
    allowKeys(json, {"hash", "path", "size", "to_image", "image_size", "mask", "planar", "origin", "legend"});
    const auto [x, y, z, first] = required<std::array<Triple, 4>>(json, "to_image");
    const Affine toFile{{x, y, z}, first};
    if (!(norm(toFile({1, 1, 1})) + norm(toFile.inverse()({1, 1, 1})) < 1e15)) refuse(json, "to_image");
    return {{readHash(json), member<std::string>(json, "path").value_or("")},
            readSize(json, "size"),
            toFile,
            readSize(json, "image_size"),
            required<bool>(json, "mask"),
            required<bool>(json, "planar"),
            readLegend(required<std::vector<Json>>(json, "legend")),
            required<std::string>(json, "origin")};
}

Json linkJson(const LinkEdit& link) {
    const auto objectJson = [](const LinkEdit::Object& object) {
        return Json{{"t", object.time}, {"centroid", object.centroid}};
    };
    Json json{{"later", objectJson(link.later)}};
    if (link.earlier) json["earlier"] = objectJson(*link.earlier);
    return json;
}

LinkEdit readLink(const Json& json) {
    const auto readObject = [&](const char* key) {
        const Json own = required<Json>(json, key);
        allowKeys(own, {"t", "centroid"});
        return LinkEdit::Object{required<Index>(own, "t"), required<Triple>(own, "centroid")};
    };
    allowKeys(json, {"later", "earlier"});
    LinkEdit link{readObject("later")};
    if (json.contains("earlier")) link.earlier = readObject("earlier");
    if (link.earlier && link.earlier->time >= link.later.time) refuse(json, "earlier");
    return link;
}

Experiment readExperiment(const Json& json) {
    allowKeys(json, {"path", "name_filter", "pattern", "sheet", "all_series"});
    const auto text = [&](const char* key) { return member<std::string>(json, key).value_or(""); };
    return {required<std::string>(json, "path"),
            text("name_filter"),
            {text("pattern"), text("sheet"), member<bool>(json, "all_series").value_or(false)}};
}

} // namespace

void writeDataset(const Dataset& data, Json& owner) {
    writeOverrides(data.overrides, owner);
    writeRegions(data.regions, owner);
    std::map<ImageId, Json> images;
    // Empty overrides of an image's own keep the shared ones from it.
    for (const auto& [id, overrides] : data.ownOverrides)
        writeOverrides(overrides, images[id] = {{"input", Json::object()}});
    for (const auto& [id, regions] : data.ownRegions) writeRegions(regions, images[id]);
    for (const auto& [id, own] : data.paintings)
        for (const auto& [node, painting] : own) images[id]["edited_labels"][node] = paintingJson(painting);
    for (const auto& [id, links] : data.linkEdits)
        for (const LinkEdit& link : links) images[id]["edited_links"].push_back(linkJson(link));
    for (const auto& [id, reason] : data.leftOut) images[id]["left_out"] = reason;
    if (const auto& experiment = data.experiment)
        owner["experiment"] = {{"path", experiment->place},
                               {"name_filter", experiment->nameFilter},
                               {"pattern", experiment->listing.pattern},
                               {"sheet", experiment->listing.sheet},
                               {"all_series", experiment->listing.allSeries}};
    for (auto& [id, image] : images) {
        for (const auto& [key, text] :
             {std::pair{"path", id.path}, {"series", id.series}, {"name_filter", id.nameFilter}})
            if (!text.empty()) image[key] = text;
        owner["images"].push_back(image);
    }
}

Dataset readDataset(const Json& owner) {
    Dataset data{readOverrides(owner), readRegions(owner)};
    if (owner.contains("experiment")) data.experiment = readExperiment(owner["experiment"]);
    for (const Json& image : member<std::vector<Json>>(owner, "images").value_or(std::vector<Json>())) {
        allowKeys(image,
                  {"path", "series", "name_filter", "input", "regions", "edited_labels", "edited_links", "left_out"});
        const auto text = [&](const char* key) { return member<std::string>(image, key).value_or(""); };
        const ImageId id{text("path"), text("series"), text("name_filter")};
        if (image.contains("left_out")) data.leftOut[id] = text("left_out");
        if (image.contains("input")) data.ownOverrides[id] = readOverrides(image);
        if (auto regions = readRegions(image); !regions.empty()) data.ownRegions[id] = std::move(regions);
        for (const auto& [node, painting] : member<Object>(image, "edited_labels").value_or(Object{}))
            data.paintings[id].insert_or_assign(node, readPainting(painting));
        for (const Json& link : member<std::vector<Json>>(image, "edited_links").value_or(std::vector<Json>()))
            data.linkEdits[id].push_back(readLink(link));
    }
    data.checkRegions();
    return data;
}

std::string textOf(const Json& value) {
    return value.is_string() ? value.get<std::string>() : value.dump();
}

} // namespace reticle
