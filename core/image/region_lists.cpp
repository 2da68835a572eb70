#include "core/image/region_lists.h"

#include <set>
#include <utility>

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"

namespace reticle {
namespace {

bool looksLikeShape(std::string_view text) {
    const std::vector<std::string_view> words = wordsOf(text);
    // Names such as `Point 1, Point 2` repeat the word.
    const auto isShape = [](std::string_view word) {
        return std::ranges::count(Region::shapeNames, lowerCase(word)) > 0;
    };
    return words.size() >= 3 && isShape(words[0]) && !isShape(words[2]);
}

void addNamed(std::string_view item, std::span<const Region> known, std::vector<Region>& listed) {
    const size_t before = listed.size();
    std::ranges::copy_if(known, std::back_inserter(listed), [&](const Region& region) {
        return region.name == item || (region.category == item && region.holdsPixels());
    });
    if (listed.size() == before && !looksLikeShape(item) && item.find(',') != std::string_view::npos)
        throw UsageError(TR("core", "There is no region “%1”. Put semicolons between several."), item.substr(0, 200));
    if (listed.size() == before && !looksLikeShape(item))
        throw UsageError(
            TR("core", "There is no region “%1”. A region belongs to its image, unless it is applied to every image."),
            item.substr(0, 200));
    if (listed.size() == before) listed.push_back(Region::parse(item));
}

} // namespace

void checkRegions(std::span<const Region> regions) {
    if (regions.size() > limits::regions)
        throw UsageError(TR("core", "A graph can have at most %1 regions."), limits::regions);
    std::set<std::string_view> names;
    for (const Region& region : regions)
        if (const std::string& name = region.name;
            name.empty() || name != trimmed(name) || name.find(';') != std::string::npos || !names.insert(name).second)
            throw UsageError(
                TR("core", "A region cannot be called “%1”. It needs a name of its own, with no semicolon."),
                name.substr(0, 200));
}

std::vector<Region> regionsListed(std::string_view list, std::span<const Region> known) {
    std::vector<Region> listed;
    const std::vector<std::string_view> items = split(list, ';');
    if (items.empty()) {
        std::ranges::copy_if(known, std::back_inserter(listed), &Region::holdsPixels);
        // One that goes through the stack sideways counts only if it is named, or if there are no others.
        const auto liesAcross = [](const Region& region) { return region.plane && !region.depth; };
        if (!std::ranges::all_of(listed, liesAcross)) std::erase_if(listed, liesAcross);
    }
    for (const std::string_view item : items) {
        addNamed(item, known, listed);
        if (listed.size() > std::max(limits::regions, known.size()))
            throw UsageError(TR("core", "A graph can have at most %1 regions."), limits::regions);
    }
    if (listed.empty())
        throw UsageError(TR("core", "There is no region. Draw one, or give a shape such as “rectangle 10 10 50 30”."));
    return listed;
}

std::string listOfShapes(std::span<const Region> regions) {
    std::string list;
    for (const Region& region : regions) list += (list.empty() ? "" : "; ") + region.text();
    return list;
}

std::vector<Region> placedInStack(std::vector<Region> regions, const ImageInfo& image) {
    const Size& size = image.size;
    for (Region& region : regions) {
        if (const auto page = std::exchange(region.page, std::nullopt)) {
            // To ImageJ, red, green and blue are one page.
            const Index plane = *page / (image.rgb ? 1 : size.c);
            region.depth = {double(plane % size.z), double(plane % size.z + 1)};
            region.times = Range::at(plane / size.z);
        }
        if (size.z * size.t > 1 &&
            (region.depth.value_or(Interval{}).low >= double(size.z) || region.times.value_or(Range{}).begin >= size.t))
            throw UsageError(
                TR("core", "The region “%1” lies in a plane or at a time point that the image, %2, lacks."),
                region.name.substr(0, 200), shapeText(size));
        if (size.z == 1) region.depth.reset();
        if (size.t == 1) region.times.reset();
    }
    return regions;
}

void numberRegions(std::span<Region> regions) {
    std::set<std::tuple<std::uint32_t, double, Index>> places;
    const auto keepsItsNumber = [&](const Region& region) {
        return region.label != 0 &&
               places.emplace(region.label, region.depth.value_or(Interval{}).low, region.times.value_or(Range{}).begin)
                   .second;
    };
    if (std::ranges::all_of(regions, keepsItsNumber)) return;
    for (std::uint32_t number = 0; Region& region : regions) region.label = ++number;
}

} // namespace reticle
