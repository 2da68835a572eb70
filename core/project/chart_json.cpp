#include "core/project/chart_json.h"

namespace reticle {
namespace {

using namespace json;

Json valuesJson(std::span<const Chart::Point> points) {
    Json values = Json::array();
    for (const Chart::Point& point : points) values.push_back(point.value);
    return values;
}

std::vector<Chart::Point> readPoints(const Json& group, const char* key) {
    std::vector<Chart::Point> points;
    for (const double value : required<std::vector<double>>(group, key)) points.push_back({value});
    return points;
}

Chart::Group readGroup(const Json& json) {
    allowKeys(json, {"place", "colour", "replicates", "objects", "box", "span", "density", "p"});
    const auto [low, high] = required<std::array<double, 2>>(json, "span");
    Chart::Group group{required<std::string>(json, "place"),
                       required<std::string>(json, "colour"),
                       readPoints(json, "replicates"),
                       readPoints(json, "objects"),
                       required<std::array<double, 5>>(json, "box"),
                       {low, high},
                       required<std::vector<double>>(json, "density"),
                       member<double>(json, "p")};
    if (group.replicates.empty()) refuse(json, "replicates");
    return group;
}

} // namespace

Json chartJson(const Chart& chart) {
    Json json{{"kind", PlotSettings::kindNames[size_t(chart.kind)]},
              {"across", chart.across},
              {"up", chart.up},
              {"groups", Json::array()}};
    for (const Chart::Group& group : chart.groups) {
        Json& entry = json["groups"].emplace_back(Json{{"place", group.place},
                                                       {"colour", group.colour},
                                                       {"replicates", valuesJson(group.replicates)},
                                                       {"objects", valuesJson(group.objects)},
                                                       {"box", group.box},
                                                       {"span", {group.span.low, group.span.high}},
                                                       {"density", group.density}});
        if (group.p) entry["p"] = *group.p;
    }
    return json;
}

Chart readChart(const Json& json) {
    allowKeys(json, {"kind", "across", "up", "groups"});
    Chart chart{.across = required<std::string>(json, "across"), .up = required<std::string>(json, "up")};
    takeChoice(json, "kind", chart.kind, PlotSettings::kindNames);
    for (const Json& group : required<std::vector<Json>>(json, "groups")) chart.groups.push_back(readGroup(group));
    return chart;
}

} // namespace reticle
