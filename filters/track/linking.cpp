#include "filters/track/linking.h"

#include <numeric>

#include "core/base/parallel.h"
#include "core/base/quantile.h"
#include "filters/track/assignment.h"
#include "filters/track/beliefs.h"

namespace reticle {
namespace {

constexpr size_t candidates = 10, neighbours = 8;
/// Costs are negative logarithms of odds. These are for a track's beginning and for a division; an end costs
/// as much as a beginning. Ends and divisions get cheaper for the sizes at which they turn out to be common.
constexpr double beginningCost = 4.5, divisionCost = 3;

/// By Student's distribution with four degrees of freedom, since cells now and then do far more than is usual.
double surprise(double deviation, double usual, int dimensions) {
    return (4 + dimensions) / 2.0 * std::log1p(deviation * deviation / (4 * usual * usual));
}

/// For each object, the logarithm of how much likelier its size makes it to be among the chosen. This is linear
/// discriminant analysis, in which a few objects of the mean size join the chosen.
std::vector<double> evidenceOfSize(const std::vector<Detection>& objects, const std::vector<bool>& chosen) {
    std::vector<double> sizes(objects.size());
    std::ranges::transform(objects, sizes.begin(), [](const Detection& object) { return std::log(object.pixels); });
    const double count = double(sizes.size()), mean = std::reduce(sizes.begin(), sizes.end()) / count;
    double variance = 0.01, offset = 0;
    for (size_t index = 0; index < sizes.size(); ++index) {
        sizes[index] -= mean;
        variance += sizes[index] * sizes[index] / count;
        if (chosen[index]) offset += sizes[index];
    }
    offset /= double(std::ranges::count(chosen, true) + 5);
    for (double& size : sizes) size = std::clamp(offset * (size - offset / 2) / variance, -2.0, 2.0);
    return sizes;
}

/// Links are first made by distance alone. They tell how each neighbourhood moves, and how much steps and sizes vary;
/// with that they are made again.
class Linker {
public:
    Linker(const TrackedFrame& earlier, const TrackedFrame& later, const LinkSettings& settings, Progress& progress)
        : earlier_(earlier),
          later_(later),
          progress_(progress),
          reach_(settings.distance.value_or(std::max(2.5 * earlier.diameter, 2 * earlier.spacing))),
          leastOfFew_(settings.distance ? *settings.distance / 4 : earlier.diameter / 2),
          flow_(earlier.objects.size()),
          hasDivided_(earlier.objects.size()),
          mothers_(later.objects.size(), -1),
          usualStep_(reach_ / 6),
          endCosts_(earlier.objects.size(), beginningCost),
          divisionCosts_(earlier.objects.size(), divisionCost),
          around_(earlier.objects.size()) {
        forEachEarlier([this](int from) {
            around_[from] = earlier_.nearest(earlier_.objects[from].centre, INFINITY, neighbours + 1);
        });
    }

    std::vector<int> link(bool divides) {
        assign();
        std::vector<int> before;
        for (int round = 0; round < 12 && before != targets_; ++round) {
            before = targets_;
            learn();
            assign();
        }
        for (int round = 0; divides && round < 4; ++round) {
            const bool any = findDivisions();
            assign();
            if (!any) break;
            learn();
            learnFates();
        }
        return origins();
    }

private:
    /// On all cores.
    void forEachEarlier(const std::function<void(int)>& work) const {
        constexpr Index together = 128;
        const Index count = std::ssize(earlier_.objects);
        inParallel(divideUp(count, together), progress_, [&](size_t group) {
            for (Index from = Index(group) * together; from < std::min(Index(group + 1) * together, count); ++from)
                work(int(from));
        });
    }

    std::vector<int> origins() const {
        std::vector<int> all = mothers_;
        for (int from = 0; from < std::ssize(targets_); ++from)
            if (targets_[from] >= 0) all[targets_[from]] = from;
        return all;
    }

    Triple expected(int from) const { return earlier_.objects[from].centre + flow_[from]; }
    double growth(int from, double pixels) const { return std::log(pixels / earlier_.objects[from].pixels); }
    double shared(int from, int to) const { return isDense_ ? earlier_.shared(from, flow_[from], later_, to) : 0; }

    std::vector<int> optionsOf(int from) const {
        if (hasDivided_[from]) return {};
        std::vector<int> near = later_.nearest(expected(from), 2 * reach_, candidates);
        std::erase_if(near, [&](int to) {
            return mothers_[to] >= 0 || norm(later_.objects[to].centre - earlier_.objects[from].centre) > reach_;
        });
        return near;
    }

    /// That an object has become one with this centre and size, of which so much lies where it is expected.
    double costOf(int from, const Triple& centre, double pixels, double common) const {
        const double overlap = common / (earlier_.objects[from].pixels + pixels - common);
        // An overlap already tells of a change of size, which must not count twice.
        return surprise(norm(centre - expected(from)), usualStep_, 2) +
               (isDense_ ? -std::log((overlap + 0.05) / 0.65) : surprise(growth(from, pixels), usualGrowth_, 1));
    }

    double linkCost(int from, int to) const {
        return costOf(from, later_.objects[to].centre, later_.objects[to].pixels, shared(from, to));
    }

    /// Sisters are alike and side by side, and together are where their mother was. Marks of one size say nothing of
    /// growth.
    double costOfDividing(int from, int first, int second, double common) const {
        const Detection &a = later_.objects[first], &b = later_.objects[second];
        const double pixels = a.pixels + b.pixels;
        const Triple centre = 1 / pixels * (a.pixels * a.centre + b.pixels * b.centre);
        const double size = sizesVary_ ? pixels : earlier_.objects[from].pixels;
        return divisionCosts_[from] + costOf(from, centre, size, std::min(common, size)) +
               surprise(std::log(a.pixels / b.pixels), 0.3, 1) +
               surprise(std::max(norm(a.centre - b.centre) - earlier_.diameter, 0.0),
                        earlier_.diameter / 2 + usualStep_, 2);
    }

    void assign() {
        std::vector<std::vector<Option>> rows(earlier_.objects.size());
        forEachEarlier([&](int from) {
            rows[from].reserve(candidates);
            for (const int to : optionsOf(from))
                rows[from].push_back({to, linkCost(from, to) - endCosts_[from] + beginningCost});
        });
        targets_ = cheapestAssignment(rows, int(later_.objects.size()), 2 * beginningCost, progress_);
    }

    /// The median step of an object's neighbours, or none if it has too few.
    Triple flowAround(int from) const {
        std::array<std::vector<double>, 3> steps;
        for (std::vector<double>& along : steps) along.reserve(neighbours + 1);
        for (const int other : around_[from])
            for (size_t axis = 0; axis < 3 && other != from && targets_[other] >= 0; ++axis)
                steps[axis].push_back(later_.objects[targets_[other]].centre[axis] -
                                      earlier_.objects[other].centre[axis]);
        return steps[0].size() < 4
                   ? Triple{}
                   : Triple{quantileOf(steps[0], 0.5), quantileOf(steps[1], 0.5), quantileOf(steps[2], 0.5)};
    }

    void learn() {
        forEachEarlier([this](int from) { flow_[from] = flowAround(from); });
        std::vector<double> steps, misses, growths;
        for (int from = 0; from < std::ssize(targets_); ++from) {
            if (targets_[from] < 0) continue;
            const Detection& to = later_.objects[targets_[from]];
            steps.push_back(norm(to.centre - earlier_.objects[from].centre));
            misses.push_back(norm(to.centre - expected(from)));
            growths.push_back(std::abs(growth(from, to.pixels)));
        }
        if (steps.size() < 5) {
            // So few cannot tell how little is usual.
            if (!steps.empty()) usualStep_ = std::max(std::ranges::min(steps), leastOfFew_);
            return;
        }
        // Cells that move each by itself are better expected where they were.
        if (quantileOf(steps, 0.5) <= quantileOf(misses, 0.5)) std::ranges::fill(flow_, Triple{});
        usualStep_ = std::max(std::min(quantileOf(steps, 0.5), quantileOf(misses, 0.5)), earlier_.diameter / 8);
        usualGrowth_ = std::max(1.5 * quantileOf(growths, 0.5), 0.1);
        sizesVary_ =
            quantileOf(growths, 0.5) > 0.002 || std::ranges::any_of(earlier_.objects, [&](const Detection& object) {
                return object.pixels > 1.1 * earlier_.objects[targets_.size() / 2].pixels;
            });
        isDense_ = earlier_.spacing < 1.5 * earlier_.diameter && usualStep_ < earlier_.diameter / 2;
    }

    /// In a tissue, small cells leave and large ones divide.
    void learnFates() {
        std::vector<bool> ends(targets_.size());
        for (size_t from = 0; from < ends.size(); ++from) ends[from] = targets_[from] < 0 && !hasDivided_[from];
        const double usual = std::log(double(ends.size() + 20) / (double(std::ranges::count(ends, true)) + 0.2));
        const std::vector<double> ofEnd = evidenceOfSize(earlier_.objects, ends),
                                  ofDivision = evidenceOfSize(earlier_.objects, hasDivided_);
        for (size_t from = 0; from < ends.size(); ++from) {
            endCosts_[from] = std::min(usual - ofEnd[from], beginningCost);
            divisionCosts_[from] = divisionCost - ofDivision[from];
        }
    }

    /// With their odds against beginnings of new tracks.
    std::vector<Fate> fatesOf(int from) const {
        std::vector<Fate> fates{{.weight = std::exp(-endCosts_[from])}};
        const auto add = [&](int first, int second, double cost) {
            const double odds = std::exp((second < 0 ? 1 : 2) * beginningCost - cost);
            if (odds > fates.front().weight / 10) fates.push_back({{first, second}, odds});
        };
        const std::vector<int> options = optionsOf(from);
        std::vector<double> common;
        for (const int to : options) {
            const double own = shared(from, to);
            add(to, -1, costOf(from, later_.objects[to].centre, later_.objects[to].pixels, own));
            for (size_t sister = 0; sister < common.size(); ++sister)
                add(options[sister], to, costOfDividing(from, options[sister], to, common[sister] + own));
            common.push_back(own);
        }
        return fates;
    }

    /// Returns whether there are any. An object divides if it more likely than not leads to each of two.
    bool findDivisions() {
        hasDivided_.assign(hasDivided_.size(), false);
        std::ranges::fill(mothers_, -1);
        std::vector<std::vector<Fate>> fates(targets_.size());
        forEachEarlier([&](int from) { fates[from] = fatesOf(from); });
        weighFates(fates, mothers_.size(), progress_);
        for (int from = 0; from < std::ssize(fates); ++from) {
            std::map<int, double> chances;
            for (const auto& [successors, probability] : fates[from])
                for (const int to : successors) chances[to] += probability;
            std::erase_if(chances, [&](const auto& chance) {
                return chance.first < 0 || chance.second <= 0.5 || mothers_[chance.first] >= 0;
            });
            if (chances.size() != 2) continue;
            hasDivided_[from] = true;
            for (const auto& [daughter, probability] : chances) mothers_[daughter] = from;
        }
        return std::ranges::count(hasDivided_, true) > 0;
    }

    const TrackedFrame &earlier_, &later_;
    Progress& progress_;
    double reach_, leastOfFew_;
    std::vector<Triple> flow_;
    std::vector<bool> hasDivided_;
    std::vector<int> mothers_; ///< Of each later object, or -1.
    std::vector<int> targets_;
    double usualStep_, usualGrowth_ = 0.3;
    std::vector<double> endCosts_, divisionCosts_;
    std::vector<std::vector<int>> around_; ///< Each earlier object's neighbours, and itself.
    bool isDense_ = false, sizesVary_ = true;
};

} // namespace

std::vector<int> linked(const TrackedFrame& earlier, const TrackedFrame& later, const LinkSettings& settings,
                        Progress& progress) {
    return Linker(earlier, later, settings, progress).link(settings.divides);
}

} // namespace reticle
