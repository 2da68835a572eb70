// GeoJSON (RFC 7946) as QuPath uses it: in pixels, with y down.

#include <nlohmann/json.hpp>

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/image/outline.h"
#include "io/makers/cursor.h"
#include "io/regions/region_files.h"

namespace reticle::io {
namespace {

using Json = nlohmann::json;
using Shape = Region::Shape;

/// Null, if it is missing. Unlike Json::value(), it copies nothing.
const Json& at(const Json& object, const char* key) {
    static const Json none;
    return object.contains(key) ? object[key] : none;
}

std::string textAt(const Json& object, const char* key) {
    return at(object, key).is_string() ? object[key].get<std::string>() : "";
}

std::optional<Rgb> colourOf(const Json& owner) {
    if (const Json& parts = at(owner, "color"); parts.is_array() && parts.size() >= 3)
        return Rgb{parts[0].get<std::uint8_t>(), parts[1].get<std::uint8_t>(), parts[2].get<std::uint8_t>()};
    if (!at(owner, "colorRGB").is_number_integer()) return parseHex(textAt(owner, "color"));
    const auto packed = owner["colorRGB"].get<Index>();
    return Rgb{std::uint8_t(packed >> 16), std::uint8_t(packed >> 8), std::uint8_t(packed)};
}

class GeoJsonParser {
public:
    GeoJsonParser(const InputFile& file, std::vector<Region>& regions) : file_(file), regions_(regions) {}

    /// A list, a collection, a feature or a bare geometry.
    void add(const Json& json, const Region& kind, int depth) {
        if (depth > limits::fileNesting) failSenseless(file_);
        const std::string type = textAt(json, "type");
        if (json.is_array())
            for (const Json& item : json) add(item, kind, depth + 1);
        else if (type == "FeatureCollection")
            add(json.at("features"), kind, depth + 1);
        else if (type == "Feature")
            add(json.at("geometry"), described(json), depth + 1);
        else if (type == "GeometryCollection")
            add(json.at("geometries"), kind, depth + 1);
        else if (!json.is_null())
            addGeometry(type, json.at("coordinates"), kind);
    }

private:
    /// A region with all that a feature says, but for its shape.
    Region described(const Json& feature) const {
        const Json &properties = at(feature, "properties"), &classification = at(properties, "classification");
        Region region{.name = textAt(properties, "name"), .category = textAt(classification, "name")};
        if (classification.is_string()) region.category = classification.get<std::string>();
        if (at(classification, "names").is_array())
            region.category = fmt::to_string(fmt::join(classification["names"].get<std::vector<std::string>>(), ": "));
        region.colour = colourOf(properties) ? colourOf(properties) : colourOf(classification);
        if (at(properties, "label").is_number_unsigned()) region.label = properties["label"].get<std::uint32_t>();

        // QuPath leaves out the plane where it is the first.
        const Json& plane = at(at(feature, "geometry"), "plane");
        const bool isQuPaths = properties.contains("objectType") || properties.contains("object_type") ||
                               textAt(feature, "id").starts_with("Path");
        const auto indexAlong = [&](const char* axis, const char* all) -> std::optional<Index> {
            if (at(properties, all) == true || (!isQuPaths && !plane.contains(axis))) return std::nullopt;
            const double index = plane.contains(axis) ? plane[axis].get<double>() : 0;
            if (index < 0 || index > double(limits::axisLength)) failSenseless(file_);
            return Index(index);
        };
        if (const auto z = indexAlong("z", "allPlanes")) region.depth = {double(*z), double(*z + 1)};
        if (const auto t = indexAlong("t", "allTimePoints")) region.times = Range::at(*t);
        return region;
    }

    static Point pointOf(const Json& place) { return {place.at(0).get<double>(), place.at(1).get<double>()}; }

    static std::vector<Point> pointsOf(const Json& places) {
        std::vector<Point> points;
        for (const Json& place : places) points.push_back(pointOf(place));
        return points;
    }

    static void addRings(const Json& rings, Region& polygon) {
        for (const Json& places : rings) {
            std::vector<Point> ring = pointsOf(places);
            if (ring.size() > 1 && ring.front() == ring.back()) ring.pop_back();
            if (ring.size() >= 3) polygon.addRing(ring);
        }
    }

    void addGeometry(const std::string& type, const Json& coordinates, Region region) {
        if (type == "MultiLineString") {
            for (const Json& line : coordinates) addGeometry("LineString", line, region);
            return;
        }
        region.shape = type == "LineString"      ? Shape::Polyline
                       : type.ends_with("Point") ? Shape::Points
                                                 : Shape::Polygon;
        if (type == "Point")
            region.points = {pointOf(coordinates)};
        else if (type == "MultiPoint" || type == "LineString")
            region.points = pointsOf(coordinates);
        else if (type == "Polygon")
            addRings(coordinates, region);
        else if (type == "MultiPolygon")
            for (const Json& part : coordinates) addRings(part, region);
        else
            file_.failUnsupported({TR("io", "GeoJSON of the type “%1”"), type.substr(0, 40)});
        addChecked(file_, std::move(region), regions_);
    }

    const InputFile& file_;
    std::vector<Region>& regions_;
};

Json placesJson(std::span<const Point> points) {
    const auto number = [](double value) { return value == std::floor(value) ? Json(Index(value)) : Json(value); };
    Json places = Json::array();
    for (const Point point : points) places.push_back({number(point.x), number(point.y)});
    return places;
}

Json geometryOf(const Region& region) {
    const auto geometry = [](const char* type, const Json& coordinates) {
        return Json{{"type", type}, {"coordinates", coordinates}};
    };
    if (region.shape == Shape::Point) return geometry("Point", placesJson(region.points).front());
    if (region.isPoints() || !region.holdsPixels())
        return geometry(region.isPoints() ? "MultiPoint" : "LineString", placesJson(region.points));
    const Region polygon = region.asPolygon();
    const std::vector<std::span<const Point>> rings = polygon.rings();
    Json parts = Json::array();
    for (const std::vector<size_t>& part : polygonParts(polygon)) {
        Json& own = parts.emplace_back(Json::array());
        for (const size_t index : part) {
            std::vector<Point> ring(rings[index].begin(), rings[index].end());
            // The standard has outer rings run from x towards y, and holes the other way.
            if ((signedArea(ring) > 0) != own.empty()) std::ranges::reverse(ring);
            ring.push_back(ring.front());
            own.push_back(placesJson(ring));
        }
    }
    Json json = parts.size() == 1 ? geometry("Polygon", parts.front()) : geometry("MultiPolygon", parts);
    if (region.shape == Shape::Ellipse) json["isEllipse"] = true;
    return json;
}

Json featureOf(const Region& region, const Size& image, const char* objectType) {
    Json geometry = geometryOf(region), properties{{"objectType", objectType}, {"name", region.name}};
    if (region.depth || region.times)
        geometry["plane"] = {
            {"c", -1}, {"z", region.planes().value_or(Range{}).begin}, {"t", region.times.value_or(Range{}).begin}};
    if (!region.depth && image.z > 1) properties["allPlanes"] = true;
    if (!region.times && image.t > 1) properties["allTimePoints"] = true;
    if (!region.category.empty()) properties["classification"]["name"] = region.category;
    if (region.colour) properties["color"] = *region.colour;
    if (region.label != 0) properties["label"] = region.label;
    return {{"type", "Feature"}, {"geometry", std::move(geometry)}, {"properties", std::move(properties)}};
}

} // namespace

void readGeoJson(const InputFile& file, std::vector<Region>& regions) try {
    constexpr Index memoryPerByte = 12;
    file.requireMemory(memoryPerByte * file.size());
    if (file.start().starts_with("\xFF\xFE") || file.start().starts_with("\xFE\xFF"))
        throw InputError(TR("io", "Cannot read %1: it is saved as UTF-16. Save it as UTF-8."), file.path());
    GeoJsonParser(file, regions).add(Json::parse(file.wholeContent()), {}, 0);
} catch (const Json::exception& error) {
    const std::string_view cause = error.what();
    throw InputError(TR("io", "Cannot read %1: it is no GeoJSON, and no file of ImageJ's ROIs (%2)."), file.path(),
                     cause.substr(cause.find(' ') + 1, 200));
}

std::string geoJson(std::span<const Region> regions, const Size& image) {
    // QuPath lets people edit annotations, but is slow with thousands of them.
    const char* objectType = regions.size() > limits::regions ? "detection" : "annotation";
    std::string text = R"({"type": "FeatureCollection", "features": [)";
    for (const Region& region : regions)
        text.append(&region == regions.data() ? "\n" : ",\n")
            .append(featureOf(region, image, objectType).dump(-1, ' ', false, Json::error_handler_t::replace));
    return text + "\n]}\n";
}

} // namespace reticle::io
