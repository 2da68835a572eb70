#include "io/dicom/passes.h"

#include <map>

#include "io/dicom/geometry.h"

namespace reticle::io {
namespace {

/// Slices by the number of their place along the normal.
using Volume = std::map<size_t, Slice>;

bool hasTiles(const std::vector<Slices>& places, double pixel) {
    return std::ranges::any_of(places, [&](const Slices& place) {
        return std::ranges::any_of(
            place, [&](const Slice& slice) { return norm(*slice.position - *place.front().position) > 2 * pixel; });
    });
}

std::vector<Slices> columnsOf(const Slices& slices, double pixel) {
    const Slice& first = slices.front();
    const auto [x, y] = first.directions.value_or(std::array<Triple, 2>{{{1, 0, 0}, {0, 1, 0}}});
    std::map<std::array<double, 2>, Slices> byCorner;
    for (const Slice& slice : slices) {
        const Triple step = *slice.position - *first.position;
        byCorner[{std::round(dot(step, y) / pixel), std::round(dot(step, x) / pixel)}].push_back(slice);
    }
    std::vector<Slices> columns;
    for (auto& [corner, column] : byCorner) columns.push_back(std::move(column));
    return columns;
}

bool samePlaces(const Volume& a, const Volume& b) {
    return std::ranges::equal(a, b, {}, &Volume::value_type::first, &Volume::value_type::first);
}

/// In the order in which they were taken. A volume ends with its acquisition, or where a place comes again.
/// None, if so many are mixed up that this cannot tell them apart.
std::vector<Volume> volumesOf(const std::vector<Slices>& places) {
    std::map<std::pair<double, double>, std::vector<std::pair<size_t, const Slice*>>> acquisitions;
    for (size_t number = 0; number < places.size(); ++number)
        for (const Slice& slice : places[number])
            acquisitions[{slice.order.timePoint, slice.acquisition}].emplace_back(number, &slice);
    std::vector<Volume> volumes;
    for (auto& [key, taken] : acquisitions) {
        std::ranges::stable_sort(taken, {},
                                 [](const auto& each) { return std::tie(each.second->order, each.second->frame); });
        const size_t first = volumes.size();
        volumes.emplace_back();
        for (const auto& [place, slice] : taken)
            (volumes.back().contains(place) ? volumes.emplace_back() : volumes.back()).emplace(place, *slice);
        for (size_t i = first + 1; i + 1 < volumes.size(); ++i)
            if (!samePlaces(volumes[i], volumes[first])) return {};
    }
    return volumes;
}

/// Whether `next` goes on where `pass` ends. The two may share the slice between them.
bool continues(const Volume& pass, const Volume& next) {
    // Some scanners give each slice a number of its own, in the interleaved order in which they took them.
    if (next.size() == 1) return !pass.contains(next.begin()->first);
    return next.begin()->first >= pass.rbegin()->first || next.rbegin()->first <= pass.begin()->first;
}

void append(Slices& slices, const Volume& volume) {
    for (const auto& [place, slice] : volume) slices.push_back(slice);
}

std::vector<Slices> passesAlong(Slices slices) {
    const std::vector<Slices> places = placesOf(slices, slices.front().normal());
    const size_t count = places.front().size();
    if (count > 1 && std::ranges::all_of(places, [count](const Slices& place) { return place.size() == count; }))
        return {std::move(slices)};
    std::vector<Volume> passes;
    Slices doubled;
    for (Volume& volume : volumesOf(places)) {
        if (passes.empty() || !continues(passes.back(), volume)) passes.emplace_back();
        passes.back().merge(volume);
        append(doubled, volume);
    }
    if (passes.empty() || (passes.size() == 1 && doubled.empty())) return {std::move(slices)};
    std::vector<Slices> stacks;
    for (size_t i = 0; i < passes.size(); ++i)
        append(i > 0 && samePlaces(passes[i], passes[i - 1]) ? stacks.back() : stacks.emplace_back(), passes[i]);
    if (!doubled.empty()) stacks.push_back(std::move(doubled));
    return stacks;
}

} // namespace

std::vector<Slices> passesOf(Slices slices) {
    if (!havePositions(slices)) return {std::move(slices)};
    const double pixel = slices.front().spacing.value_or(std::array{1.0, 1.0})[0];
    if (!hasTiles(placesOf(slices, slices.front().normal()), pixel)) return passesAlong(std::move(slices));
    std::vector<Slices> stacks;
    for (Slices& column : columnsOf(slices, pixel))
        for (Slices& pass : passesAlong(std::move(column))) stacks.push_back(std::move(pass));
    return stacks;
}

} // namespace reticle::io
