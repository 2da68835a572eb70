#include "app/python/orders.h"

#include <nlohmann/json.hpp>

#include "core/graph/graph_json.h"

namespace reticle::python {

// CBOR takes names that are no UTF-8, as JSON's text does not.
using nlohmann::json;

std::string packed(std::span<const Order> orders, const Catalog& catalog) {
    const RunSettings& common = *orders.front().settings;
    const std::string& input = orders.front().item.input;
    json all{{"input", input},
             {"series", common.series},
             {"folder", common.folder.string()},
             {"outside", common.allowOutside}};
    if (common.compress) all["compress"] = *common.compress;
    if (const ListedImage* image = common.imageOf(input)) {
        const auto& [files, size, names] = image->stack;
        all["image"] = {{"files", files},
                        {"size", {size.z, size.c, size.t}},
                        {"channels", names},
                        {"series", image->series},
                        {"attributes", image->attributes}};
    }
    for (const auto& [settings, item] : orders)
        all["outputs"].push_back({{"graph", toJson(settings->graph, catalog)},
                                  {"displayed", settings->asDisplayed},
                                  {"path", item.output.string()}});
    std::string bytes;
    json::to_cbor(all, bytes);
    return bytes;
}

UnpackedOrders::UnpackedOrders(const std::string& bytes, const Catalog& catalog, bool allowKernels) {
    const json all = json::from_cbor(bytes);
    const auto input = all.at("input").get<std::string>();
    RunSettings common{
        .series = all.at("series"), .folder = all.at("folder").get<std::string>(), .allowOutside = all.at("outside")};
    if (all.contains("compress")) common.compress = all["compress"].get<bool>();
    if (all.contains("image")) {
        const json& stored = all["image"];
        const auto [z, c, t] = stored.at("size").get<std::array<Index, 3>>();
        const ListedImage image{.name = input,
                                .stack = {stored.at("files").get<std::vector<std::string>>(),
                                          {1, 1, z, c, t},
                                          stored.at("channels").get<std::vector<std::string>>()},
                                .series = stored.at("series"),
                                .attributes = stored.at("attributes").get<Attributes>()};
        common.images = std::make_shared<std::map<std::string, ListedImage>>(std::map{std::pair{input, image}});
    }
    settings.assign(all.at("outputs").size(), common);
    for (const json& output : all["outputs"]) {
        RunSettings& own = settings[orders.size()];
        own.graph = graphFromJson(output.at("graph").get<std::string>(), catalog);
        for (Node& node : own.graph.nodes) node.trusted = node.trusted || allowKernels;
        own.asDisplayed = output.at("displayed");
        orders.push_back({&own, {input, output.at("path").get<std::string>(), true}});
    }
}

} // namespace reticle::python
