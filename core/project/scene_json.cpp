#include "core/project/scene_json.h"

#include "core/base/limits.h"
#include "core/graph/graph_json.h"
#include "core/graph/graph_result.h"
#include "core/graph/other_files.h"
#include "core/os/staged_path.h"

namespace reticle {
namespace {

using namespace json;
namespace fs = std::filesystem;

constexpr auto farthest = double(limits::axisLength);

Json imageJson(const OpenRequest& request, const fs::path& folder) {
    Json json{{"path", relativeTo(request.name, folder)}};
    if (!request.nameFilter.empty()) json["name_filter"] = request.nameFilter;
    if (!request.series.empty()) json["series"] = request.series;
    for (const auto& [name, text] : request.attributes) json["attributes"][name] = text;
    if (const auto& [files, size, names] = request.stack; files.size() > 1) {
        json["stack"] = {{"z", size.z}, {"c", size.c}, {"t", size.t}, {"channels", names}};
        for (const std::string& file : files) json["stack"]["files"].push_back(relativeTo(file, folder));
    }
    if (const auto& raw = request.raw)
        json["raw"] = {{"width", raw->width},
                       {"height", raw->height},
                       {"planes", raw->planes},
                       {"channels", raw->channels},
                       {"type", RawFormat::typeNames[raw->type]},
                       {"offset", raw->offset},
                       {"big_endian", raw->bigEndian},
                       {"planar", raw->planar},
                       {"matrix", RawFormat::matrixNames[size_t(raw->matrix)]}};
    return json;
}

RawFormat readRaw(const Json& json) {
    allowKeys(json, {"width", "height", "planes", "channels", "type", "offset", "big_endian", "planar", "matrix"});
    RawFormat raw;
    for (const char* key : {"width", "height"}) required<Index>(json, key);
    takeNumber(json, "width", raw.width, 1, farthest);
    takeNumber(json, "height", raw.height, 1, farthest);
    takeNumber(json, "planes", raw.planes, 0, farthest);
    takeNumber(json, "channels", raw.channels, 1, limits::channels);
    takeNumber(json, "offset", raw.offset, 0, double(limits::imageBytes));
    takeChoice(json, "type", raw.type, RawFormat::typeNames);
    takeChoice(json, "matrix", raw.matrix, RawFormat::matrixNames);
    raw.bigEndian = member<bool>(json, "big_endian").value_or(false);
    raw.planar = member<bool>(json, "planar").value_or(false);
    return raw;
}

FileStack readStack(const Json& json, const fs::path& folder) {
    allowKeys(json, {"z", "c", "t", "channels", "files"});
    FileStack stack{.channelNames = required<std::vector<std::string>>(json, "channels")};
    for (const auto& [key, length] : {std::pair{"z", &stack.size.z}, {"c", &stack.size.c}, {"t", &stack.size.t}})
        takeNumber(json, key, *length, 1, limits::files);
    for (const std::string& file : required<std::vector<std::string>>(json, "files")) {
        if (file.empty() || file.find('\0') != std::string::npos) refuse(json, "files");
        stack.files.push_back(fs::path(anchored(file, folder)).lexically_normal());
    }
    if (std::ssize(stack.files) != stack.size.count()) refuse(json, "files");
    return stack;
}

OpenRequest readImage(const Json& owner, const fs::path& folder) {
    if (!owner.contains("image")) return {};
    const Json& json = owner["image"];
    allowKeys(json, {"path", "series", "raw", "name_filter", "attributes", "stack"});
    OpenRequest request{required<std::string>(json, "path"), member<std::string>(json, "series").value_or("")};
    if (request.name.find('\0') != std::string::npos) refuse(json, "path");
    if (json.contains("raw")) request.raw = readRaw(json["raw"]);
    request.name = fs::path(anchored(request.name, folder)).lexically_normal();
    request.nameFilter = member<std::string>(json, "name_filter").value_or("");
    if (json.contains("stack")) request.stack = readStack(json["stack"], folder);
    if (json.contains("attributes") && !json["attributes"].is_object()) refuse(json, "attributes");
    for (const Json all = json.value("attributes", Json::object()); const auto& entry : all.items())
        request.attributes.emplace_back(entry.key(), required<std::string>(all, entry.key().c_str()));
    return request;
}

void readPlace(const Json& json, Scene& scene) {
    constexpr double leastZoom = 1e-12, mostZoom = 1e6;
    const Json place = objectAt(json, "place", {"x", "y", "z", "t", "channel"});
    // A crosshair may lie outside what a node shows.
    for (const auto& [key, index] : {std::pair{"x", &scene.x}, {"y", &scene.y}, {"z", &scene.z}})
        takeNumber(place, key, *index, -1e15, 1e15);
    takeNumber(place, "t", scene.t, 0, farthest);
    takeNumber(place, "channel", scene.channel, 0, limits::channels);

    const Json viewport = objectAt(json, "viewport", {"width", "height", "zoom", "x", "y"});
    takeNumber(viewport, "width", scene.viewport.width, 1, limits::pictureSide);
    takeNumber(viewport, "height", scene.viewport.height, 1, limits::pictureSide);
    takeNumber(viewport, "zoom", scene.viewport.zoom, leastZoom, mostZoom);
    takeNumber(viewport, "x", scene.viewport.centre.x, -1e15, 1e15);
    takeNumber(viewport, "y", scene.viewport.centre.y, -1e15, 1e15);

    const Json slices =
        objectAt(json, "slices", {"camera", "zoom", "x", "y", "z", "enlarged", "rotations", "off_centre"});
    if (slices.contains("enlarged"))
        takeNumber(slices, "enlarged", scene.orthoView.enlarged.emplace(), 0, OrthoView::cameraIndex);
    scene.orthoView.rotations =
        member<std::array<Orientation, 3>>(slices, "rotations").value_or(scene.orthoView.rotations);
    for (const Orientation& rotation : scene.orthoView.rotations)
        for (size_t axis = 0; axis < 3; ++axis)
            if (!(norm(orthonormal(rotation)[axis] - rotation[axis]) < 1e-6)) refuse(slices, "rotations");
    scene.offCentre = member<Triple>(slices, "off_centre").value_or(Triple{});
    if (std::ranges::any_of(scene.offCentre, [](double part) { return std::abs(part) > 0.5; }))
        refuse(slices, "off_centre");
    scene.orthoCamera = member<std::string>(slices, "camera").value_or("");
    takeNumber(slices, "zoom", scene.orthoView.zoom, leastZoom, mostZoom);
    for (size_t axis = 0; const char* key : {"x", "y", "z"})
        takeNumber(slices, key, scene.orthoView.shift[axis++], -farthest, farthest);
}

} // namespace

Json objectAt(const Json& owner, const char* key, const std::vector<std::string>& keys) {
    Json object = owner.value(key, Json::object());
    allowKeys(object, keys);
    return object;
}

Json sceneJson(const Scene& scene, const Catalog& catalog, const fs::path& folder) {
    Graph graph = withResultAsOutput(scene.graph, catalog);
    relativisePaths(graph, catalog, folder);
    const Viewport& viewport = scene.viewport;
    Json json = Json::object();
    if (!scene.request.name.empty()) json["image"] = imageJson(scene.request, folder);
    json["graph"] = Json::parse(toJson(graph, catalog));
    json["shown"] = scene.graph.output;
    json["place"] = {{"x", scene.x}, {"y", scene.y}, {"z", scene.z}, {"t", scene.t}, {"channel", scene.channel}};
    json["viewport"] = {{"width", viewport.width},
                        {"height", viewport.height},
                        {"zoom", viewport.zoom},
                        {"x", viewport.centre.x},
                        {"y", viewport.centre.y}};
    if (scene.slab != Slab{}) json["slab"] = {{"thickness", scene.slab.thickness}, {"method", scene.slab.method}};
    if (const Triple& shift = scene.orthoView.shift; scene.isOrtho())
        json["slices"] = {{"camera", scene.orthoCamera},
                          {"zoom", scene.orthoView.zoom},
                          {"x", shift[0]},
                          {"y", shift[1]},
                          {"z", shift[2]}};
    if (const OrthoView& view = scene.orthoView; scene.isOrtho()) {
        if (view.enlarged) json["slices"]["enlarged"] = *view.enlarged;
        if (view.isRotated()) json["slices"]["rotations"] = view.rotations;
        if (scene.offCentre != Triple{}) json["slices"]["off_centre"] = scene.offCentre;
    }
    if (const auto& comparison = scene.comparison) {
        json["comparison"] = {{"mode", Comparison::modeNames[size_t(comparison->mode)]},
                              {"node", comparison->node},
                              {"same_contrast", comparison->sameContrast}};
        if (comparison->isOfFiles()) json["comparison"]["image"] = imageJson(comparison->request, folder);
    }
    return json;
}

Scene readScene(const Json& json, const Catalog& catalog, const fs::path& folder) {
    allowKeys(json, {"image", "graph", "shown", "place", "viewport", "slab", "slices", "comparison"});
    Scene scene{.request = readImage(json, folder),
                .graph = graphFromJson(required<Json>(json, "graph").dump(), catalog)};
    anchorPaths(scene.graph, catalog, folder);
    const std::string result = scene.graph.output;
    scene.selected = scene.graph.output = member<std::string>(json, "shown").value_or(result);
    if (!scene.graph.has(scene.selected)) refuse(json, "shown");
    if (resultOf(scene.graph, catalog) != result) scene.graph.result = result;
    readPlace(json, scene);
    if (scene.isOrtho() && !isCamera(scene.graph, scene.orthoCamera, catalog)) refuse(json["slices"], "camera");

    const Json slab = objectAt(json, "slab", {"thickness", "method"});
    takeNumber(slab, "thickness", scene.slab.thickness, 0, 1e30);
    if (const auto method = member<std::string>(slab, "method"))
        scene.slab.method = std::get<std::string>(catalog["project"].parameter("method").parse(*method));
    if (json.contains("comparison")) {
        const Json other = objectAt(json, "comparison", {"mode", "node", "same_contrast", "image"});
        scene.comparison = {.node = member<std::string>(other, "node").value_or(""),
                            .request = readImage(other, folder),
                            .sameContrast = member<bool>(other, "same_contrast").value_or(true)};
        takeChoice(other, "mode", scene.comparison->mode, Comparison::modeNames);
        if (!scene.comparison->node.empty() && !scene.graph.has(scene.comparison->node)) refuse(other, "node");
    }

    return scene;
}

} // namespace reticle
