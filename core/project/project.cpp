#include "core/project/project.h"

#include "core/base/json.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/graph/graph_json.h"
#include "core/graph/graph_result.h"
#include "core/graph/other_files.h"
#include "core/graph/upgrades.h"
#include "core/os/atomic_file.h"
#include "core/project/chart_json.h"

namespace reticle {
namespace {

using namespace json;
namespace fs = std::filesystem;

constexpr Index mostBytes = 2 * limits::graphBytes;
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

Json viewJson(const Scene& scene, const Catalog& catalog, const fs::path& folder) {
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

/// An empty one where the key is missing.
Json objectAt(const Json& owner, const char* key, const std::vector<std::string>& keys) {
    Json object = owner.value(key, Json::object());
    allowKeys(object, keys);
    return object;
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

Scene readView(const Json& json, const Catalog& catalog, const fs::path& folder) {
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

std::vector<Annotation> readAnnotations(const Json& panel) {
    std::vector<Annotation> all;
    for (const Json& json : member<std::vector<Json>>(panel, "annotations").value_or(std::vector<Json>())) {
        allowKeys(json, {"kind", "places", "text"});
        const auto [left, top, right, bottom] = required<std::array<double, 4>>(json, "places");
        Annotation annotation{{}, {left, top}, {right, bottom}, member<std::string>(json, "text").value_or("")};
        takeChoice(json, "kind", annotation.kind, Annotation::kindNames);
        annotation.check();
        if (annotation.kind == Annotation::Kind::Inset &&
            std::ranges::count(all, annotation.kind, &Annotation::kind) > 0)
            refuse(json, "kind");
        all.push_back(std::move(annotation));
    }
    return all;
}

Figure readFigure(const Json& project, const Catalog& catalog, const fs::path& folder) {
    const Json json =
        objectAt(project, "figure",
                 {"columns", "contrast", "scale_bars", "colour_bars", "letters", "regions", "channel_names",
                  "time_stamps", "bar_length", "width_mm", "dpi", "text_points", "panels"});
    Figure figure;
    takeNumber(json, "columns", figure.columns, 1, limits::figurePanels);
    takeChoice(json, "contrast", figure.contrast, Figure::contrastNames);
    takeNumber(json, "width_mm", figure.width, Figure::allowedWidth.low, Figure::allowedWidth.high);
    takeNumber(json, "dpi", figure.dpi, Figure::allowedDpi.low, Figure::allowedDpi.high);
    takeNumber(json, "text_points", figure.textPoints, Figure::allowedPoints.low, Figure::allowedPoints.high);
    for (const auto& [key, shown] : {std::pair{"scale_bars", &figure.scaleBars},
                                     {"colour_bars", &figure.colourBars},
                                     {"letters", &figure.letters},
                                     {"regions", &figure.regions},
                                     {"channel_names", &figure.channelNames},
                                     {"time_stamps", &figure.timeStamps}})
        *shown = member<bool>(json, key).value_or(*shown);
    if (const auto length = member<std::string>(json, "bar_length"))
        figure.barLength = std::get<Length>(Figure::barLengthRow().parse(*length));
    for (const Json& panel : member<std::vector<Json>>(json, "panels").value_or(std::vector<Json>())) try {
            if (figure.panels.size() == limits::figurePanels)
                throw UsageError(TR("core", "A figure can have at most %1 panels."), limits::figurePanels);
            allowKeys(panel, {"caption", "view", "chart", "annotations"});
            const std::string caption = member<std::string>(panel, "caption").value_or("");
            if (panel.contains("chart")) {
                figure.panels.push_back({{}, caption, readChart(panel["chart"]), readAnnotations(panel)});
                continue;
            }
            const Json view = required<Json>(panel, "view");
            allowKeys(view, {"image", "graph", "shown", "place", "viewport", "slab", "slices", "comparison"});
            for (const char* key : {"image", "viewport"}) required<Json>(view, key);
            Figure::Panel read{readView(view, catalog, folder), caption, {}, readAnnotations(panel)};
            if (const Scene& scene = read.scene;
                scene.isOrtho() && (scene.comparison || scene.orthoView.enlarged.value_or(OrthoView::cameraIndex) ==
                                                            OrthoView::cameraIndex))
                refuse(view, "slices");
            figure.panels.push_back(std::move(read));
        } catch (const UsageError& error) {
            throw UsageError(TR("core", "Panel %1: %2"), figure.panels.size() + 1, error.message());
        }
    return figure;
}

fs::path folderOf(const fs::path& project) {
    return resolved(absolute(project)).parent_path();
}

} // namespace

std::vector<Graph*> Project::graphs() {
    std::vector<Graph*> all{&scene.graph};
    for (Figure::Panel& panel : figure.panels) all.push_back(&panel.scene.graph);
    return all;
}

bool namesProject(const fs::path& path) {
    return lowerCase(path.extension().string()) == Project::ending;
}

std::string toJson(const Project& project, const Catalog& catalog, const fs::path& folder) {
    const Figure& figure = project.figure;
    Json json{{"format", projectFormat().name},
              {"version", projectFormat().version()},
              {"view", viewJson(project.scene, catalog, folder)}};
    json["figure"] = {{"columns", figure.columns},
                      {"contrast", Figure::contrastNames[size_t(figure.contrast)]},
                      {"scale_bars", figure.scaleBars},
                      {"colour_bars", figure.colourBars},
                      {"letters", figure.letters},
                      {"regions", figure.regions},
                      {"channel_names", figure.channelNames},
                      {"time_stamps", figure.timeStamps},
                      {"bar_length", Figure::barLengthRow().format(figure.barLength)},
                      {"width_mm", figure.width},
                      {"dpi", figure.dpi},
                      {"text_points", figure.textPoints},
                      {"panels", Json::array()}};
    for (const Figure::Panel& panel : figure.panels) {
        Json& entry = json["figure"]["panels"].emplace_back(Json{{"caption", panel.caption}});
        for (const auto& [kind, from, to, text] : panel.annotations)
            entry["annotations"].push_back({{"kind", Annotation::kindNames[size_t(kind)]},
                                            {"places", std::array{from.x, from.y, to.x, to.y}},
                                            {"text", text}});
        if (panel.chart)
            entry["chart"] = chartJson(*panel.chart);
        else
            entry["view"] = viewJson(panel.scene, catalog, folder);
    }
    return written(json);
}

Project projectFromJson(std::string_view text, const Catalog& catalog, const fs::path& folder) {
    const Json json = projectFormat().upgraded(parseStrictly(text, mostBytes));
    allowKeys(json, {"format", "version", "view", "figure"});
    return {readView(required<Json>(json, "view"), catalog, folder), readFigure(json, catalog, folder)};
}

Project loadProject(const fs::path& path, const Catalog& catalog) try {
    return projectFromJson(textOfFile(path, mostBytes), catalog, folderOf(path));
} catch (const UsageError& error) {
    throw UsageError(TR("core", "Cannot open the project %1. %2"), path, error.message());
}

void saveProject(Project project, const Catalog& catalog, const fs::path& path, Storing storing) {
    for (Graph* graph : project.graphs()) storeLabels(*graph, assetsOf(resolved(absolute(path))), storing);
    const std::string text = toJson(project, catalog, folderOf(path));
    try {
        projectFromJson(text, catalog, folderOf(path));
    } catch (const UsageError& error) {
        throw OutputError(TR("core", "%1 is not saved, since it could not be opened again. %2"), path, error.message());
    }
    AtomicFile file(path, true);
    file.writeAt(0, text);
    file.commit();
}

} // namespace reticle
