#include "core/align/mutual_information.h"

#include <numbers>
#include <numeric>
#include <random>

#include "core/align/least_squares.h"
#include "core/base/parallel.h"

namespace reticle {
namespace {

constexpr int bins = 32;

/// Scales the values to the bins, with room for the window at either end. Outliers are clipped.
void toBins(Raster& raster) {
    std::vector<float> some;
    for (size_t index = 0; index < raster.values.size(); index += raster.values.size() / 50'000 | 1)
        some.push_back(raster.values[index]);
    std::ranges::sort(some);
    float low = some[some.size() / 1000], high = some[some.size() - 1 - some.size() / 1000];
    if (low == high) std::tie(low, high) = std::pair(some.front(), some.back());
    const float gain = high > low ? (bins - 3) / (high - low) : 0;
    for (float& value : raster.values) value = 1 + (std::clamp(value, low, high) - low) * gain;
}

Triple centreOfMass(const Raster& raster) {
    Triple sum{};
    double mass = 0;
    forEachRow(Box::whole(raster.size), [&](Index y, Index z, Index, Index) {
        for (Index x = 0; x < raster.size.x; ++x) {
            const double weight = std::abs(raster.at(x, y, z) - raster.values.front());
            sum = sum + weight * Triple{double(x), double(y), double(z)};
            mass += weight;
        }
    });
    return mass > 0 ? raster.toSpace(1 / mass * sum) : raster.centre();
}

double volumeOf(const Raster& raster) {
    const auto& [x, y, z] = raster.toSpace.steps;
    return double(raster.size.count()) * (raster.size.z > 1 ? std::abs(dot(cross(x, y), z)) : norm(cross(x, y)));
}

/// One level of both pyramids, with random points of the fixed image.
class Level {
public:
    Level(const Raster& fixed, const Raster& moving, size_t count)
        : moving_(moving.averaged(1)),
          step_(fixed.finestStep()),
          smallerShare_(std::min(volumeOf(moving) / volumeOf(fixed), 1.0)) {
        const Raster smooth = fixed.averaged(1);
        std::mt19937 random;
        const auto along = [&](Index length) { return double(random()) * 0x1p-32 * double(length - 1); };
        std::vector<Triple> indices(count);
        for (Triple& index : indices) index = {along(fixed.size.x), along(fixed.size.y), along(fixed.size.z)};
        // In storage order, they are quicker to read.
        std::ranges::sort(indices, {}, [](const Triple& index) { return std::pair(int(index[2]), index[1]); });
        for (const Triple& index : indices)
            points_.push_back({fixed.toSpace(index), int(std::lround(smooth.sample(index)))});
    }

    /// Fisher's scoring, with steps that are halved until the information rises.
    Registration improved(const Affine& start, const Motion& motion, int steps, const Progress& progress) const {
        Evaluation best = evaluated(start);
        for (double stretch = 1; steps-- > 0;) {
            progress.check();
            const Motion::Numbers direction = ascent(best, motion);
            const double length =
                std::sqrt(std::inner_product(direction.begin(), direction.end(), direction.begin(), 0.0));
            for (stretch = std::min(2 * stretch, 3 * step_ / length);; stretch /= 2) {
                if (!std::isfinite(length) || length == 0 || stretch * length < 0.01 * step_) return best.result;
                Motion::Numbers step = direction;
                for (double& number : step) number *= stretch;
                Evaluation tried = evaluated(best.result.transform * motion.transform(step));
                if (tried.result.information <= best.result.information) continue;
                best = std::move(tried);
                break;
            }
        }
        return best.result;
    }

    double sharpnessAt(const Registration& found, const Raster& fixed) const {
        const size_t axes = fixed.size.z > 1 ? 3 : 2;
        double kept = 0;
        for (size_t axis = 0; axis < axes; ++axis)
            for (const double sign : {-1, 1}) {
                const Triple shift =
                    sign * std::max(0.03 * double(fixed.size[Axis(axis)]), 2.0) * fixed.toSpace.steps[axis];
                kept += evaluated(found.transform * Affine{.first = shift}).result.information / double(2 * axes);
            }
        return found.information > 0 ? 1 - kept / found.information : 0;
    }

private:
    struct Point {
        Triple place;
        int bin;
    };
    struct Hit {
        const Point* point;
        float value;
        Triple slope;
    };
    struct Evaluation {
        Registration result;
        std::vector<Hit> hits;
        /// The logarithm of p(moving | fixed) / p(moving), by the fixed value's bin.
        std::array<std::array<double, bins>, bins> evidence{};
    };

    /// The weights of a quadratic B-spline on the three bins round a value, and the middle one.
    static std::pair<std::array<double, 3>, int> windowAt(float value) {
        const int middle = int(2 * value + 1) / 2;
        const double offset = value - float(middle);
        return {{(0.5 - offset) * (0.5 - offset) / 2, 0.75 - offset * offset, (0.5 + offset) * (0.5 + offset) / 2},
                middle};
    }

    Evaluation evaluated(const Affine& transform) const {
        Evaluation own{{transform}};
        own.hits.reserve(points_.size());
        const Affine toIndex = moving_.toSpace.inverse() * transform;
        auto& joint = own.evidence;
        for (const Point& point : points_) {
            const Triple index = toIndex(point.place);
            if (!moving_.holds(index)) continue;
            Hit& hit = own.hits.emplace_back(Hit{&point});
            hit.value = moving_.sample(index, &hit.slope);
            const auto [weights, middle] = windowAt(hit.value);
            for (int at = 0; at < 3; ++at) joint[point.bin][middle - 1 + at] += weights[at];
        }
        std::array<double, bins> ofFixed{}, ofMoving{};
        for (int cell = 0; cell < bins * bins; ++cell) {
            ofFixed[cell / bins] += joint[cell / bins][cell % bins];
            ofMoving[cell % bins] += joint[cell / bins][cell % bins];
        }
        const auto total = double(own.hits.size());
        for (int cell = 0; cell < bins * bins; ++cell) {
            double& entry = joint[cell / bins][cell % bins];
            const double count = entry, expected = ofFixed[cell / bins] * ofMoving[cell % bins] / std::max(total, 1.0);
            entry = std::log((count + 0.1) / (expected + 0.1));
            own.result.information += count * entry / std::max(total, 1.0) / std::numbers::ln2;
        }
        own.result.overlap = std::min(total / double(points_.size()) / smallerShare_, 1.0);
        return own;
    }

    Motion::Numbers ascent(const Evaluation& at, const Motion& motion) const {
        const Affine toIndex = moving_.toSpace.inverse() * at.result.transform;
        NormalEquations equations(motion.count());
        for (const auto& [point, value, slope] : at.hits) {
            if (slope == Triple{}) continue;
            const int middle = windowAt(value).second;
            const double offset = value - float(middle);
            const double* near = &at.evidence[point->bin][middle];
            const double score = (offset - 0.5) * near[-1] - 2 * offset * near[0] + (offset + 0.5) * near[1];
            equations.add(motion.changesAt(point->place, score * slopeInSpace(slope, toIndex)).data(), 1);
        }
        Motion::Numbers direction{};
        std::ranges::copy(equations.solve(), direction.begin());
        return direction;
    }

    Raster moving_;
    double step_, smallerShare_;
    std::vector<Point> points_;
};

std::vector<Affine> startsFor(const Raster& fixed, const Raster& moving) {
    const Triple centre = centreOfMass(fixed);
    const Affine centred{.first = centreOfMass(moving) - centre};
    const bool isVolume = fixed.size.z > 1;
    const Motion turns(Motion::Model::Rigid, isVolume, centre, 1);
    std::vector<Affine> starts{{}, centred};
    for (size_t index = isVolume ? 3 : 2; index < turns.count(); ++index)
        for (const double radians :
             isVolume ? std::vector{-0.45, 0.45} : std::vector{-0.7, -0.45, -0.2, 0.2, 0.45, 0.7}) {
            Motion::Numbers numbers{};
            numbers[index] = radians;
            starts.push_back(centred * turns.transform(numbers));
        }
    return starts;
}

/// Whether two transforms put some point halfway to a raster's side more than a twentieth of its diagonal apart.
bool differ(const Affine& first, const Affine& second, const Raster& raster) {
    const Triple size = raster.size.spatial();
    for (size_t axis = 0; axis < 3; ++axis)
        for (const double share : {-0.25, 0.25}) {
            const Triple point = raster.centre() + share * (size[axis] - 1) * raster.toSpace.steps[axis];
            if (norm(first(point) - second(point)) > norm(raster.toSpace.along(size)) / 20) return true;
        }
    return false;
}

/// The best of some tries; and, if any quite different one is nearly as good, the best of those.
std::vector<Registration> bestAndRival(std::vector<Registration> tries, const Raster& fixed) {
    // A small overlap has much information by chance.
    const auto merit = [](const Registration& own) { return own.information * std::min(2 * own.overlap, 1.0); };
    std::ranges::stable_sort(tries, std::greater(), merit);
    const Registration& best = tries.front();
    for (const Registration& other : tries)
        if (merit(other) > 0.9 * merit(best) && differ(other.transform, best.transform, fixed)) return {best, other};
    return {best};
}

/// The coarsest of the levels that is about as fine as a step.
const Raster& levelFor(const std::vector<Raster>& levels, double step) {
    const auto coarser =
        std::ranges::find_if(levels, [&](const Raster& level) { return level.finestStep() > 1.4 * step; });
    return coarser == levels.begin() ? *coarser : *(coarser - 1);
}

} // namespace

Registration registered(Raster fixed, Raster moving, Motion::Model model, const std::optional<Affine>& start,
                        Progress& progress) {
    toBins(fixed);
    toBins(moving);
    const bool isVolume = fixed.size.z > 1;
    const auto motionOf = [isVolume, centre = fixed.centre(), corner = fixed.toSpace.first](Motion::Model own) {
        return Motion(own, isVolume, centre, norm(centre - corner) / 2 + 1e-9);
    };
    const std::vector<Raster> fixedLevels = pyramidOf(std::move(fixed), isVolume ? 40'000 : 5000),
                              movingLevels = pyramidOf(std::move(moving), 500);
    const auto levelOf = [&](const Raster& own, size_t points) {
        return Level(own, levelFor(movingLevels, own.finestStep()), points);
    };

    const Raster& coarsest = fixedLevels.back();
    std::vector<Registration> tries;
    for (const Affine& own :
         start ? std::vector{*start} : startsFor(coarsest, levelFor(movingLevels, coarsest.finestStep())))
        tries.push_back({own});
    const auto improveAll = [&](const Level& level, Motion::Model own, int steps) {
        inParallel(tries.size(), progress, [&](size_t index) {
            tries[index] = level.improved(tries[index].transform, motionOf(own), steps, progress);
        });
    };
    const Registration stated = tries.front();
    const Motion::Model simplest = std::min(model, Motion::Model::Rigid);
    improveAll(levelOf(coarsest, 5000), simplest, 25);
    // The coarsest level may hold only an outline, which fits at several turns; the next one decides.
    if (tries.size() > 1 && fixedLevels.size() > 1) {
        tries.push_back(stated);
        improveAll(levelOf(fixedLevels[fixedLevels.size() - 2], 5000), simplest, 25);
    }
    for (auto level = fixedLevels.rbegin() + (fixedLevels.size() > 1); level + 1 != fixedLevels.rend(); ++level) {
        tries = bestAndRival(tries, coarsest);
        improveAll(levelOf(*level, 15'000), model, 30);
    }
    const Level last = levelOf(fixedLevels.front(), 50'000);
    tries = bestAndRival(tries, coarsest);
    improveAll(last, model, 30);
    tries = bestAndRival(tries, coarsest);
    Registration best = tries.front();
    best.hasRival = tries.size() > 1;
    best.sharpness = last.sharpnessAt(best, fixedLevels.front());
    return best;
}

} // namespace reticle
