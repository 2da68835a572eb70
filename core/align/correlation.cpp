#include "core/align/correlation.h"

#include <utility>

#include "core/align/least_squares.h"

namespace reticle {
namespace {

/// Of a level, no more voxels are compared.
constexpr Index mostSamples = 40'000;
/// What is left of the mean over this radius is a detail.
constexpr int slowRadius = 5;

struct Sums {
    void add(double first, double second) {
        count += 1;
        a += first;
        b += second;
        aa += first * first;
        bb += second * second;
        ab += first * second;
    }

    double correlation() const {
        const double spreads = (count * aa - a * a) * (count * bb - b * b);
        return spreads > 0 ? (count * ab - a * b) / std::sqrt(spreads) : 0;
    }

    double count = 0, a = 0, b = 0, aa = 0, bb = 0, ab = 0;
};

/// The details near a picture's edge lack their neighbours, and so differ from those of the same place in another.
bool isClearOfEdges(const Size& size, const Triple& index) {
    const auto isClear = [](double place, Index length) {
        const auto margin = double(std::clamp<Index>(length / 10, 1, slowRadius));
        return place >= margin && place <= double(length - 1) - margin;
    };
    return isClear(index[0], size.x) && isClear(index[1], size.y);
}

/// One step of Gauss and Newton, in the inverse compositional form (Baker and Matthews 2004), with a free gain and
/// offset. Returns how far it has moved the transform; the match's correlation is that before the step.
double improve(Match& match, const Raster& fixed, const Raster& moving, const Motion& motion) {
    const Affine toMoving = moving.toSpace.inverse() * match.transform * fixed.toSpace,
                 toIndex = fixed.toSpace.inverse();
    const size_t count = motion.count();
    const Index every = divideUp(fixed.size.count(), mostSamples) | 1;
    NormalEquations equations(count + 2);
    Sums sums;
    for (Index z = 0; z < fixed.size.z; ++z)
        for (Index y = 1; y < fixed.size.y - 1; ++y)
            for (Index x = 1 + (y + z) * 7919 % every; x < fixed.size.x - 1; x += every) {
                const Triple index{double(x), double(y), double(z)}, there = toMoving(index);
                if (!moving.holds(there) || !isClearOfEdges(fixed.size, index) || !isClearOfEdges(moving.size, there))
                    continue;
                Motion::Numbers factors =
                    motion.changesAt(fixed.toSpace(index), slopeInSpace(fixed.slopeAt(x, y, z), toIndex));
                factors[count] = fixed.at(x, y, z);
                factors[count + 1] = 1;
                const double value = moving.sample(there);
                equations.add(factors.data(), value);
                sums.add(factors[count], value);
            }
    match.correlation = sums.correlation();
    match.voxels = Index(sums.count) * every;
    const std::vector<double> solution = equations.solve();
    if (match.correlation <= 0 || solution[count] <= 0) return 0;

    // Noise in the slopes shortens the step by about the correlation, and the gain with it.
    Motion::Numbers step{};
    double length = 0;
    for (size_t index = 0; index < count; ++index)
        length = std::hypot(length, step[index] = solution[index] / solution[count]);
    if (!std::isfinite(length)) return 0;
    for (double& number : step) number *= std::min(1.5 * fixed.finestStep() / std::max(length, 1e-12), 1.0);
    match.transform = match.transform * motion.transform(step).inverse();
    return length;
}

/// The correlation where the second array, which is larger by the reach at each side, lies shifted. NaN is missing.
Sums correlationAt(const Raster& fixed, const Raster& wide, Index dx, Index dy, Index dz) {
    Sums sums;
    for (Index z = 0; z < fixed.size.z; ++z)
        for (Index y = 0; y < fixed.size.y; ++y) {
            const float* own = &fixed.values[(z * fixed.size.y + y) * fixed.size.x];
            const float* other = &wide.values[((z + dz) * wide.size.y + y + dy) * wide.size.x + dx];
            for (Index x = 0; x < fixed.size.x; ++x)
                if (!std::isnan(other[x])) sums.add(own[x], other[x]);
        }
    return sums;
}

Affine bestShift(const Raster& fixed, const Raster& moving, const Affine& start, const Triple& reach) {
    Triple steps{};
    Raster wide{fixed.size};
    for (size_t axis = 0; axis < 3; ++axis) {
        if (fixed.size[Axis(axis)] > 1) steps[axis] = std::ceil(reach[axis] / norm(fixed.toSpace.steps[axis]));
        wide.size[Axis(axis)] += 2 * Index(steps[axis]);
    }
    const Affine toMoving = moving.toSpace.inverse() * start * fixed.toSpace;
    forEachRow(Box::whole(wide.size), [&](Index y, Index z, Index, Index) {
        for (Index x = 0; x < wide.size.x; ++x) {
            const Triple there = toMoving(Triple{double(x), double(y), double(z)} - steps);
            wide.values.push_back(moving.holds(there) ? moving.sample(there) : NAN);
        }
    });
    Triple best{};
    double highest = 0;
    forEachRow({{0, 1}, {0, 2 * Index(steps[1]) + 1}, {0, 2 * Index(steps[2]) + 1}},
               [&](Index y, Index z, Index, Index) {
                   for (Index x = 0; x <= 2 * Index(steps[0]); ++x) {
                       // A small overlap correlates by chance.
                       const Sums sums = correlationAt(fixed, wide, x, y, z);
                       const double score = std::atanh(std::min(sums.correlation(), 0.99)) * std::sqrt(sums.count);
                       if (score > std::exchange(highest, std::max(highest, score)))
                           best = Triple{double(x), double(y), double(z)} - steps;
                   }
               });
    return start * Affine{.first = fixed.toSpace.along(best)};
}

/// A camera's hot pixels do not move with the specimen. Conservative smoothing clamps each value to its neighbours'.
Raster withoutHotPixels(Raster raster) {
    const std::vector<float> before = raster.values;
    const Index width = raster.size.x;
    for (Index row = 0; row < raster.size.y * raster.size.z; ++row) {
        if (const Index y = row % raster.size.y; y == 0 || y == raster.size.y - 1) continue;
        const float* __restrict from = &before[row * width];
        float* __restrict to = &raster.values[row * width];
        for (Index x = 1; x < width - 1; ++x) {
            const float left = from[x - 1], right = from[x + 1], above = from[x - width], below = from[x + width];
            to[x] = std::min(std::max(from[x], std::min(std::min(left, right), std::min(above, below))),
                             std::max(std::max(left, right), std::max(above, below)));
        }
    }
    return raster;
}

} // namespace

Details::Details(Raster raster) : levels(pyramidOf(withoutHotPixels(std::move(raster)), 6000)) {
    for (Raster& level : levels) {
        const Raster slow = level.averaged(slowRadius);
        level = level.averaged(1);
        std::ranges::transform(level.values, slow.values, level.values.begin(), std::minus());
    }
}

bool Match::isSure() const {
    // About so many voxels of details vary together.
    constexpr double voxelsPerFeature = 40;
    return correlation > 0.15 &&
           std::atanh(std::min(correlation, 0.999)) * std::sqrt(double(voxels) / voxelsPerFeature) > 4.5;
}

Match refined(const Details& fixed, const Details& moving, const Affine& start, Motion::Model model) {
    const Raster& finest = fixed.levels.front();
    const Motion motion(model, finest.size.z > 1, finest.centre(), norm(finest.centre() - finest.toSpace.first) + 1e-9);
    Match match{start}, best{start};
    for (size_t level = std::min(fixed.levels.size(), moving.levels.size()); level-- > 0;) {
        const Raster& own = fixed.levels[level];
        const double enough = own.finestStep() * (level == 0 ? 0.003 : 0.05);
        for (int step = 0; step < 20 && improve(match, own, moving.levels[level], motion) > enough;) ++step;
        // The finest levels of a dim or blurred picture hold nothing but noise.
        if (best.isSure() && (!match.isSure() || match.correlation < 0.4 * best.correlation)) break;
        best = match;
    }
    return best;
}

Match searched(const Details& fixed, const Details& moving, const Affine& start, Motion::Model model,
               const Triple& reach) {
    const size_t coarsest = std::min(fixed.levels.size(), moving.levels.size()) - 1;
    return refined(fixed, moving, bestShift(fixed.levels[coarsest], moving.levels[coarsest], start, reach), model);
}

} // namespace reticle
