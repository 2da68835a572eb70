#include "filters/track/frame.h"

#include <numeric>

#include "core/base/quantile.h"
#include "filters/common/metric.h"

namespace reticle {
namespace {

double medianOf(std::vector<double> values, double ifNone) {
    return values.empty() ? ifNone : quantileOf(values, 0.5);
}

std::map<std::uint32_t, std::vector<VoxelRun>> runsIn(Context& context, const Box& volume) {
    std::map<std::uint32_t, std::vector<VoxelRun>> runs;
    const Progress::Stage uncounted(context.progress(), 0, 0);
    for (const Box& slab : slabsOf(volume, std::clamp<Index>(context.preparedLimit() / 16, 1, 1 << 22))) {
        const Tile host = context.device().download(context.pull(0, slab, Keep::ForOthers));
        forEachRow(slab, [&](Index y, Index z, Index c, Index t) {
            const auto* row = host.row<std::uint32_t>(y, z, c, t);
            for (Index x = 0, end = 0; x < slab.x.end; x = end) {
                while (end < slab.x.end && row[end] == row[x]) ++end;
                if (row[x] > 0) runs[row[x]].push_back({{x, end}, y, z});
            }
        });
    }
    return runs;
}

} // namespace

TrackedFrame::TrackedFrame(Context& context, const Box& volume, const Affine& toSpace) : toIndex_(toSpace.inverse()) {
    std::vector<double> diameters, distances;
    for (auto& [label, runs] : runsIn(context, volume)) {
        Detection object{label};
        for (const auto& [x, y, z, unused] : runs) {
            object.pixels += double(x.size());
            object.centre =
                object.centre + double(x.size()) * Triple{double(x.begin + x.end - 1) / 2, double(y), double(z)};
        }
        object.centre = toSpace(1 / object.pixels * object.centre);
        objects.push_back(object);
        diameters.push_back(1.2 * std::sqrt(object.pixels / double(runs.back().z - runs.front().z + 1)));
        runs_.push_back(std::move(runs));
    }
    sortIntoBands();
    diameter = medianOf(diameters, 1);
    for (const Detection& object : objects)
        if (const std::vector<int> two = nearest(object.centre, INFINITY, 2); two.size() == 2)
            distances.push_back(norm(objects[two[1]].centre - object.centre));
    spacing = std::max(medianOf(distances, 10 * diameter), 1.0);
}

void TrackedFrame::sortIntoBands() {
    bands_.resize(size_t(std::sqrt(double(objects.size())) / 2) + 1);
    if (objects.empty()) return;
    const auto [first, last] =
        std::ranges::minmax(objects, {}, [](const Detection& object) { return object.centre[1]; });
    top_ = first.centre[1];
    bandHeight_ = (last.centre[1] - top_ + 1) / double(bands_.size());
    for (int index = 0; const Detection& object : objects)
        bands_[bandOf(object.centre[1])].emplace_back(object.centre, index++);
    for (auto& band : bands_) std::ranges::sort(band);
}

Index TrackedFrame::bandOf(double y) const {
    return Index(std::clamp((y - top_) / bandHeight_, 0.0, double(bands_.size() - 1)));
}

std::vector<int> TrackedFrame::nearest(const Triple& place, double distance, size_t most) const {
    // With their squared distances.
    std::vector<std::pair<double, int>> found;
    found.reserve(most + 1);
    double limit = distance * distance;
    // Outwards along x, until that and the band's gap alone lead farther than the farthest that is kept.
    const auto search = [&](const auto& band, double gap) {
        const auto xOf = [](const auto& entry) { return entry.first[0]; };
        auto right = std::ranges::lower_bound(band, place[0], {}, xOf), left = right;
        while (left != band.begin() || right != band.end()) {
            const bool goesRight =
                left == band.begin() || (right != band.end() && xOf(*right) - place[0] < place[0] - xOf(*(left - 1)));
            const auto& [centre, index] = goesRight ? *right++ : *--left;
            const Triple offset = centre - place;
            if (offset[0] * offset[0] + gap * gap > limit) return;
            const std::pair entry(dot(offset, offset), index);
            if (entry.first > limit) continue;
            found.insert(std::ranges::upper_bound(found, entry), entry);
            if (found.size() > most) found.pop_back();
            if (found.size() == most) limit = found.back().first;
        }
    };
    const Index own = bandOf(place[1]);
    search(bands_[own], 0);
    for (Index apart = 1; apart < std::ssize(bands_); ++apart) {
        const double above = place[1] - top_ - double(own - apart + 1) * bandHeight_,
                     below = top_ + double(own + apart) * bandHeight_ - place[1];
        if (std::pow(std::max(std::min(above, below), 0.0), 2) > limit) break;
        if (own - apart >= 0) search(bands_[own - apart], above);
        if (own + apart < std::ssize(bands_)) search(bands_[own + apart], below);
    }
    std::vector<int> indices(found.size());
    std::ranges::transform(found, indices.begin(), &std::pair<double, int>::second);
    return indices;
}

double TrackedFrame::shared(int object, const Triple& shift, const TrackedFrame& other, int otherObject) const {
    const Triple steps = toIndex_.along(shift);
    const Index dx = std::lround(steps[0]), dy = std::lround(steps[1]), dz = std::lround(steps[2]);
    const std::vector<VoxelRun>&own = runs_[object], &theirs = other.runs_[otherObject];
    Index count = 0;
    for (auto a = own.begin(), b = theirs.begin(); a != own.end() && b != theirs.end();) {
        if (a->z + dz == b->z && a->y + dy == b->y)
            count += Range{std::max(a->x.begin + dx, b->x.begin), std::min(a->x.end + dx, b->x.end)}.size();
        ++(std::tuple(a->z + dz, a->y + dy, a->x.end + dx) < std::tuple(b->z, b->y, b->x.end) ? a : b);
    }
    return double(count);
}

} // namespace reticle
