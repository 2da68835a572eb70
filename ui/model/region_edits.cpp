#include "ui/model/region_edits.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "core/base/text.h"
#include "core/graph/region_grid.h"

namespace reticle::ui {

QString RegionEdits::labelOf(Region::Shape shape) {
    return std::array{
        tr("Rectangle"), tr("Ellipse"), tr("Polygon"), tr("Line"), tr("Point"), tr("Angle")}[size_t(shape)];
}

void RegionEdits::add(Region region, const Pane& pane) const {
    const QString label = labelOf(region.shape);
    region = RegionGrid(document_.plan(), document_.shown(), pane.toVolume).stored(region);
    region.name = freeName(label);
    document_.edit(tr("Add %1").arg(label), [&](Graph& graph) {
        // Reading it back holds it to the limits of a file.
        Region::parse(region.text());
        listIn(graph, false).push_back(region);
        graph.data.checkRegions();
    });
    document_.selectRegion(region.name);
}

void RegionEdits::reshape(const Region& shape, const Pane& pane) const {
    Region kept = RegionGrid(document_.plan(), document_.shown(), pane.toVolume).stored(shape);
    edit(tr("Change %1"), [&](Graph&, Region& region) {
        Region::parse(kept.text());
        kept.name = region.name;
        region = kept;
    });
}

void RegionEdits::reshape(const QString& text) const {
    edit(tr("Change %1"), [&](Graph&, Region& region) {
        const Region typed = Region::parse(text.toStdString());
        std::tie(region.shape, region.points) = std::tie(typed.shape, typed.points);
        if (typed.plane) region.plane = typed.plane;
    });
}

void RegionEdits::rename(const QString& name) const {
    const std::string wanted = name.trimmed().toStdString();
    edit(tr("Rename %1"), [&](Graph& graph, Region& region) {
        const std::string former = region.name;
        region.name = wanted;
        for (Node& node : graph.nodes)
            if (const Parameter* row = document_.filterOf(node.name)->withRole(Role::Regions)) {
                auto& list = std::get<std::string>(node.values[row->key]);
                std::vector<std::string_view> items = split(list, ';');
                if (std::ranges::count(items, former) == 0) continue;
                std::ranges::replace(items, former, wanted);
                list = fmt::format("{}", fmt::join(items, "; "));
                // The node takes the region of this name from each image.
                for (auto& [id, own] : graph.data.ownRegions)
                    for (Region& other : own)
                        if (other.name == former) other.name = wanted;
            }
        graph.data.checkRegions();
    });
    if (!document_.region()) document_.selectRegion(wanted);
}

void RegionEdits::remove() const {
    edit(tr("Delete %1"), [this](Graph& graph, Region& region) { erase(graph, std::string(region.name)); });
}

bool RegionEdits::isShared() const {
    return document_.region() && std::ranges::count(document_.graph().data.regions, *document_.region()) > 0;
}

void RegionEdits::share(bool shared) const {
    edit(tr("Share %1"), [&](Graph& graph, Region& region) {
        const Region moved = region;
        erase(graph, moved.name);
        listIn(graph, shared).push_back(moved);
        graph.data.checkRegions();
    });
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

std::string RegionEdits::freeName(const QString& label) const {
    // A deleted region's name is not free: the new one would take its place in a mask unasked.
    std::set<std::string> taken;
    for (const Node& node : document_.graph().nodes)
        if (const Parameter* row = document_.filterOf(node.name)->withRole(Role::Regions))
            for (const std::string_view name : split(std::get<std::string>(node.values.at(row->key)), ';'))
                taken.emplace(name);
    // But the name of another image's region is, so that a mask can have one in each.
    for (const auto& [id, own] : document_.graph().data.ownRegions)
        for (const Region& other : own) taken.erase(other.name);
    for (const Region& other : document_.regions()) taken.insert(other.name);
    for (int number = 1;; ++number)
        if (std::string name = QString("%1 %2").arg(label).arg(number).toStdString(); !taken.contains(name))
            return name;
}

std::vector<Region>& RegionEdits::listIn(Graph& graph, bool shared) const {
    const ImageId& id = document_.scene().source.id;
    return shared || id.path.empty() ? graph.data.regions : graph.data.ownRegions[id];
}

void RegionEdits::erase(Graph& graph, const std::string& name) const {
    for (const bool shared : {false, true})
        std::erase_if(listIn(graph, shared), [&](const Region& region) { return region.name == name; });
    std::erase_if(graph.data.ownRegions, [](const auto& entry) { return entry.second.empty(); });
}

void RegionEdits::edit(const QString& label, const std::function<void(Graph&, Region&)>& change) const {
    if (!document_.region()) return;
    const std::string name = document_.region()->name;
    document_.edit(label.arg(QString::fromStdString(name)),
                   [&](Graph& graph) { change(graph, *graph.data.region(document_.scene().source, name)); });
}

} // namespace reticle::ui
