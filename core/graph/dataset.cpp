#include "core/graph/dataset.h"
#include "core/image/region_lists.h"

#include <utility>

namespace reticle {

const MetadataOverrides& Dataset::overridesOf(const Source& source) const {
    const auto own = source.id.path.empty() ? ownOverrides.end() : ownOverrides.find(source.id);
    return own == ownOverrides.end() ? overrides : own->second;
}

std::vector<Region> Dataset::regionsOf(const Source& source) const {
    std::vector<Region> all = regions;
    if (const auto own = ownRegions.find(source.id); own != ownRegions.end() && !source.id.path.empty())
        all.insert(all.end(), own->second.begin(), own->second.end());
    return all;
}

Region* Dataset::region(const Source& source, std::string_view name) {
    const auto own = source.id.path.empty() ? ownRegions.end() : ownRegions.find(source.id);
    for (std::vector<Region>* list : {&regions, own == ownRegions.end() ? &regions : &own->second})
        if (const auto found = std::ranges::find(*list, name, &Region::name); found != list->end()) return &*found;
    return nullptr;
}

const Painting* Dataset::paintingOf(const ImageId& id, const std::string& node) const {
    const auto own = id.path.empty() ? paintings.end() : paintings.find(id);
    return own != paintings.end() && own->second.contains(node) ? &own->second.at(node) : nullptr;
}

std::vector<StoredLabels*> Dataset::storedLabels() {
    std::vector<StoredLabels*> all;
    for (auto& [id, own] : paintings)
        for (auto& [node, painting] : own) all.push_back(&painting.labels);
    return all;
}

void Dataset::changeIds(const std::function<std::optional<ImageId>(const ImageId&)>& change) {
    const auto apply = [&](auto& byImage) {
        for (auto& [id, data] : std::exchange(byImage, {}))
            if (const auto changed = change(id)) byImage[*changed] = std::move(data);
    };
    apply(ownOverrides);
    apply(ownRegions);
    apply(paintings);
    apply(linkEdits);
    apply(leftOut);
}

void Dataset::checkRegions() const {
    reticle::checkRegions(regions);
    for (const auto& [id, own] : ownRegions) {
        std::vector<Region> all = regions;
        all.insert(all.end(), own.begin(), own.end());
        reticle::checkRegions(all);
    }
}

} // namespace reticle
