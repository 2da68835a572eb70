#include "core/project/project.h"

#include "core/base/json.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/graph/graph_json.h"
#include "core/graph/other_files.h"
#include "core/graph/upgrades.h"
#include "core/os/atomic_file.h"
#include "core/os/facts.h"
#include "core/project/chart_json.h"
#include "core/project/scene_json.h"

namespace reticle {
namespace {

using namespace json;
namespace fs = std::filesystem;

constexpr Index mostBytes = 2 * limits::graphBytes;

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
            Figure::Panel read{readScene(view, catalog, folder), caption, {}, readAnnotations(panel)};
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
    return endingOf(path) == Project::ending;
}

std::string toJson(const Project& project, const Catalog& catalog, const fs::path& folder) {
    const Figure& figure = project.figure;
    Json json{{"format", projectFormat().name},
              {"version", projectFormat().version()},
              {"view", sceneJson(project.scene, catalog, folder)}};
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
            entry["view"] = sceneJson(panel.scene, catalog, folder);
    }
    return written(json);
}

Project projectFromJson(std::string_view text, const Catalog& catalog, const fs::path& folder) {
    const Json json = projectFormat().upgraded(parseStrictly(text, mostBytes));
    allowKeys(json, {"format", "version", "view", "figure"});
    return {readScene(required<Json>(json, "view"), catalog, folder), readFigure(json, catalog, folder)};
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
