#include "ui/model/region_edits.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "core/base/text.h"
#include "core/graph/region_grid.h"

namespace reticle::ui {

QString RegionEdits::labelOf(Region::Shape shape) {
    return std::array{tr("Rectangle"), tr("Ellipse"), tr("Polygon"), tr("Line"), tr("Point")}[size_t(shape)];
}

void RegionEdits::add(Region region) const {
    region = RegionGrid(document_.plan(), document_.shown()).stored(region);
    const QString label = labelOf(region.shape);
    // Nor that of a deleted one, whose place in a mask it would take unasked.
    std::set<std::string> taken{""};
    for (const Region& other : document_.graph().regions) taken.insert(other.name);
    for (const Node& node : document_.graph().nodes)
        if (const Parameter* row = document_.filterOf(node.name)->withRole(Role::Regions))
            for (const std::string_view name : split(std::get<std::string>(node.values.at(row->key)), ';'))
                taken.emplace(name);
    for (int number = 1; taken.contains(region.name); ++number)
        region.name = QString("%1 %2").arg(label).arg(number).toStdString();
    document_.edit(tr("Add %1").arg(label), [&](Graph& graph) {
        // Reading it back holds it to the limits of a file.
        Region::parse(region.text());
        graph.regions.push_back(region);
        checkRegions(graph.regions);
    });
    document_.selectRegion(region.name);
}

void RegionEdits::reshape(const Region& shape) const {
    reshape(QString::fromStdString(RegionGrid(document_.plan(), document_.shown()).stored(shape).text()));
}

void RegionEdits::reshape(const QString& text) const {
    edit(tr("Change %1"), [&](Graph&, Region& region) {
        const Region typed = Region::parse(text.toStdString());
        std::tie(region.shape, region.points) = std::tie(typed.shape, typed.points);
    });
}

void RegionEdits::rename(const QString& name) const {
    const std::string wanted = name.trimmed().toStdString();
    edit(tr("Rename %1"), [&](Graph& graph, Region& region) {
        for (Node& node : graph.nodes)
            if (const Parameter* row = document_.filterOf(node.name)->withRole(Role::Regions)) {
                auto& list = std::get<std::string>(node.values[row->key]);
                std::vector<std::string_view> items = split(list, ';');
                std::ranges::replace(items, region.name, wanted);
                list = fmt::format("{}", fmt::join(items, "; "));
            }
        region.name = wanted;
        checkRegions(graph.regions);
    });
    if (!document_.region()) document_.selectRegion(wanted);
}

void RegionEdits::remove() const {
    edit(tr("Delete %1"), [](Graph& graph, Region& region) { std::erase(graph.regions, Region(region)); });
}

void RegionEdits::useAsMask() const {
    const Catalog& catalog = document_.toolkit().catalog;
    edit(tr("Mask with %1"), [&](Graph& graph, Region& region) {
        const std::string image = graph.output;
        graph.output = graph.insert(catalog["mask"], image);
        const std::string shapes = graph.branch(catalog["regions"], image);
        graph[shapes].values[catalog["regions"].keyOf(Role::Regions)] = region.name;
        const std::vector<Input>& ports = catalog["mask"].inputs;
        for (size_t port = 0; port < ports.size(); ++port)
            graph.connect(ports[port].wants == Content::Mask ? shapes : image, graph.output, port);
    });
}

void RegionEdits::edit(const QString& label, const std::function<void(Graph&, Region&)>& change) const {
    const Region* selected = document_.region();
    if (!selected) return;
    const auto index = selected - document_.graph().regions.data();
    document_.edit(label.arg(QString::fromStdString(selected->name)),
                   [&](Graph& graph) { change(graph, graph.regions[index]); });
}

} // namespace reticle::ui
