#include "ui/model/region_edits.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/graph/partner_files.h"
#include "core/image/region_lists.h"
#include "core/image/region_raster.h"

namespace reticle::ui {

QString RegionEdits::labelOf(Region::Shape shape) {
    return std::array{tr("Rectangle"), tr("Ellipse"), tr("Polygon"),  tr("Line"),
                      tr("Point"),     tr("Angle"),   tr("Polyline"), tr("Points")}[size_t(shape)];
}

void RegionEdits::add(Region region, const Pane& pane, QString label) const {
    if (label.isEmpty()) label = labelOf(region.shape);
    if (document_.shownImage()->file.size.z > 1) region.depth = {0, 1};
    region = document_.regionGrid(pane).stored(region);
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
    Region kept = document_.regionGrid(pane).stored(shape);
    edit(tr("Change %1"), [&](Graph&, Region& region) {
        Region::parse(kept.text());
        kept.name = region.name;
        region = kept;
    });
}

bool RegionEdits::canHold(std::span<const Region> regions) const {
    constexpr size_t mostPoints = 100'000;
    size_t points = 0;
    for (const Region& region : regions) points += region.points.size();
    return document_.regions().size() + regions.size() <= limits::regions && points <= mostPoints &&
           std::ranges::all_of(regions,
                               [](const Region& region) { return region.points.size() <= limits::regionPoints; });
}

void RegionEdits::addAll(const std::vector<Region>& regions) const {
    std::set<std::string> taken;
    for (const Region& region : document_.regions()) taken.insert(region.name);
    document_.edit(tr("Add regions"), [&](Graph& graph) {
        for (Region& region : placedInStack(regions, document_.plan()[sourceName].image)) {
            // By way of Qt's text, which mends what is no UTF-8.
            const auto tidy = [](const std::string& text) {
                return QString::fromStdString(text).replace(';', ',').simplified();
            };
            QString name = tidy(region.name.empty() ? region.category : region.name);
            if (name.isEmpty()) name = labelOf(region.shape);
            region.name = name.toStdString();
            for (int number = 2; !taken.insert(region.name).second; ++number)
                region.name = name.toStdString() + ' ' + std::to_string(number);
            region.category = tidy(region.category).toStdString();
            region.label = 0;
            listIn(graph, false).push_back(std::move(region));
        }
        graph.data.checkRegions();
    });
}

void RegionEdits::addAsLabels(const std::string& path) const {
    const Filter& filter = document_.toolkit().catalog["regions"];
    document_.edit(tr("Add regions"), [&](Graph& graph) {
        graph.output = graph.branch(filter, sourceName);
        graph[graph.output].values["output"] = "labels";
        graph[graph.output].values[filter.keyOf(Role::File)] = asEachImagesOwn(path, document_.scene().source.name);
    });
}

void RegionEdits::reshape(const QString& text) const {
    edit(tr("Change %1"), [&](Graph&, Region& region) {
        Region typed = Region::parse(text.toStdString());
        std::tie(typed.name, typed.category, typed.colour, typed.turnedBy) =
            std::tie(region.name, region.category, region.colour, region.turnedBy);
        if (!typed.plane) typed.plane = region.plane;
        region = typed;
    });
}

void RegionEdits::classify(const QString& category) const {
    edit(tr("Change %1"), [&](Graph&, Region& region) { region.category = category.simplified().toStdString(); });
}

void RegionEdits::extend(Axis axis, bool throughAll) const {
    if (throughAll) {
        edit(tr("Change %1"),
             [&](Graph&, Region& region) { axis == Axis::T ? region.times.reset() : region.depth.reset(); });
        return;
    }
    for (const Pane& pane : document_.panes()) {
        std::optional<Region> shown =
            document_.region() ? document_.regionGrid(pane).shown(*document_.region()) : std::nullopt;
        if (!shown) continue;
        if (axis == Axis::T)
            shown->times = document_.scene().crosshairIn(document_.shownImage()->size).t;
        else
            shown->depth = {0, 1};
        reshape(*shown, pane);
        return;
    }
}

void RegionEdits::reveal() const {
    const Region* region = document_.region();
    if (!region || !document_.volume() || (!region->depth && !region->times)) return;
    const auto showsIt = [&](const Pane& pane) { return document_.regionGrid(pane).shown(*region).has_value(); };
    if (std::ranges::any_of(document_.panes(), showsIt)) return;
    for (const Region& placed : RegionGrid(document_.plan(), document_.volumeNode()).placed({region, 1})) {
        const Box box = boundsWithin(placed, document_.volume()->box());
        if (box.empty()) continue;
        const auto middle = [](Range range) { return double(range.begin + range.end) / 2; };
        const Scene& scene = document_.scene();
        document_.setPlane(scene.z, std::clamp(scene.t, box.t.begin, box.t.end - 1));
        if (placed.depth) document_.setCrosshair({middle(box.x), middle(box.y), middle(box.z)});
    }
}

void RegionEdits::fitCrop(Node& crop) const {
    const Region* region = document_.region();
    const Step* input = document_.stepOf(crop.firstInput());
    if (!region || region->shape != Region::Shape::Rectangle || !input || input->error) return;
    for (Region placed : RegionGrid(document_.plan(), crop.firstInput()).placed({region, 1})) {
        // The box goes through all planes behind it, and its last pixels are those before the corner.
        placed.depth.reset();
        placed.times.reset();
        const auto [left, right] = std::minmax({placed.points.front().x, placed.points.back().x});
        const auto [top, bottom] = std::minmax({placed.points.front().y, placed.points.back().y});
        if (placed.shape == Region::Shape::Rectangle)
            placed.points = {{std::ceil(left - 0.5), std::ceil(top - 0.5)},
                             {std::ceil(right - 1.5), std::ceil(bottom - 1.5)}};
        const Box whole = input->image.box(), box = boundsWithin(placed, whole);
        for (const auto& [axis, length] : {std::pair{Axis::X, "width"}, {Axis::Y, "height"}, {Axis::Z, "depth"}}) {
            if (box.empty() || box[axis] == whole[axis]) continue;
            crop.values[std::string(1, letterOf(axis))] = Length{double(box[axis].begin)};
            crop.values[length] = Length{double(box[axis].size())};
        }
    }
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
        Region moved = region;
        erase(graph, moved.name);
        listIn(graph, shared).push_back(std::move(moved));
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
