#include "filters/track/linking.h"

#include "core/base/parallel.h"
#include "filters/track/assignment.h"

namespace reticle {
namespace {

constexpr size_t candidates = 10, neighbours = 8;
/// Costs are negative logarithms of odds. These are for a track's beginning and for a division; an end costs
/// as much as a beginning, unless ends turn out to be common.
constexpr double beginningCost = 4.5, divisionCost = 3;

double medianOf(std::vector<double> values) {
    std::ranges::nth_element(values, values.begin() + std::ssize(values) / 2);
    return values[values.size() / 2];
}

/// By Student's distribution with four degrees of freedom, since cells now and then do far more than is usual.
double surprise(double deviation, double usual, int dimensions) {
    return (4 + dimensions) / 2.0 * std::log1p(deviation * deviation / (4 * usual * usual));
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
          flow_(earlier.objects.size()),
          hasDivided_(earlier.objects.size()),
          mothers_(later.objects.size(), -1),
          usualStep_(reach_ / 6),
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
        // A daughter may have been linked to a neighbour, which must then look again.
        for (int round = 0; divides && round < 6 && addDivisions(); ++round) {
            assign();
            const Index ends = std::ranges::count(targets_, -1) - std::ranges::count(hasDivided_, true);
            endCost_ = std::min(std::log(double(targets_.size() + 20) / double(ends + 0.2)), beginningCost);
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
        return surprise(norm(centre - expected(from)), usualStep_, 2) +
               surprise(growth(from, pixels), usualGrowth_, 1) - (isDense_ ? std::log((overlap + 0.05) / 0.65) : 0);
    }

    double linkCost(int from, int to) const {
        return costOf(from, later_.objects[to].centre, later_.objects[to].pixels, shared(from, to));
    }

    /// Sisters are alike and side by side, and together are where their mother was. Marks of one size say nothing of
    /// growth.
    double costOfDividing(int from, int first, int second) const {
        const Detection &a = later_.objects[first], &b = later_.objects[second];
        const double pixels = a.pixels + b.pixels;
        const Triple centre = 1 / pixels * (a.pixels * a.centre + b.pixels * b.centre);
        const double size = sizesVary_ ? pixels : earlier_.objects[from].pixels;
        return divisionCost + costOf(from, centre, size, std::min(shared(from, first) + shared(from, second), size)) +
               surprise(std::log(a.pixels / b.pixels), 0.3, 1) +
               surprise(std::max(norm(a.centre - b.centre) - earlier_.diameter, 0.0),
                        earlier_.diameter / 2 + usualStep_, 2);
    }

    void assign() {
        std::vector<std::vector<Option>> rows(earlier_.objects.size());
        forEachEarlier([&](int from) {
            rows[from].reserve(candidates);
            for (const int to : optionsOf(from)) rows[from].push_back({to, linkCost(from, to)});
        });
        targets_ = cheapestAssignment(rows, int(later_.objects.size()), endCost_ + beginningCost, progress_);
    }

    /// The median step of an object's neighbours, or none if it has too few.
    Triple flowAround(int from) const {
        std::array<std::vector<double>, 3> steps;
        for (std::vector<double>& along : steps) along.reserve(neighbours + 1);
        for (const int other : around_[from])
            for (size_t axis = 0; axis < 3 && other != from && targets_[other] >= 0; ++axis)
                steps[axis].push_back(later_.objects[targets_[other]].centre[axis] -
                                      earlier_.objects[other].centre[axis]);
        return steps[0].size() < 4 ? Triple{} : Triple{medianOf(steps[0]), medianOf(steps[1]), medianOf(steps[2])};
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
        if (steps.size() < 5) return;
        // Cells that move each by itself are better expected where they were.
        if (medianOf(steps) <= medianOf(misses)) std::ranges::fill(flow_, Triple{});
        usualStep_ = std::max(std::min(medianOf(steps), medianOf(misses)), earlier_.diameter / 8);
        usualGrowth_ = std::max(1.5 * medianOf(growths), 0.1);
        sizesVary_ = medianOf(growths) > 0.002 || std::ranges::any_of(earlier_.objects, [&](const Detection& object) {
                         return object.pixels > 1.1 * earlier_.objects[targets_.size() / 2].pixels;
                     });
        isDense_ = earlier_.spacing < 1.5 * earlier_.diameter && usualStep_ < earlier_.diameter / 2;
    }

    /// Returns whether there were any. Those that gain the most come first.
    bool addDivisions() {
        const std::vector<int> origins = this->origins();
        const auto now = [&](int from) { return targets_[from] < 0 ? endCost_ : linkCost(from, targets_[from]); };
        // What it costs an object to do without its link: it takes a free one, or ends.
        std::vector<double> instead(targets_.size(), endCost_);
        for (int from = 0; from < std::ssize(targets_); ++from)
            for (const int to : optionsOf(from))
                if (origins[to] < 0) instead[from] = std::min(instead[from], linkCost(from, to) - beginningCost);
        std::vector<std::tuple<double, int, int, int>> divisions;
        for (int from = 0; from < std::ssize(targets_); ++from) {
            const std::vector<int> options = optionsOf(from);
            const auto freed = [&](int to) {
                return origins[to] < 0       ? beginningCost
                       : origins[to] == from ? 0
                                             : now(origins[to]) - instead[origins[to]];
            };
            for (const int first : options)
                for (const int second : options) {
                    if (first >= second || (targets_[from] >= 0 && targets_[from] != first && targets_[from] != second))
                        continue;
                    const double saved = now(from) + freed(first) + freed(second);
                    if (saved > divisionCost)
                        divisions.emplace_back(costOfDividing(from, first, second) - saved, from, first, second);
                }
        }
        std::ranges::sort(divisions);
        for (const auto& [loss, from, first, second] : divisions) {
            if (loss >= 0 || hasDivided_[from] || mothers_[first] >= 0 || mothers_[second] >= 0) continue;
            hasDivided_[from] = true;
            mothers_[first] = mothers_[second] = from;
        }
        return !divisions.empty() && std::get<0>(divisions.front()) < 0;
    }

    const TrackedFrame &earlier_, &later_;
    Progress& progress_;
    double reach_;
    std::vector<Triple> flow_;
    std::vector<bool> hasDivided_;
    std::vector<int> mothers_; ///< Of each later object, or -1.
    std::vector<int> targets_;
    double usualStep_, usualGrowth_ = 0.3, endCost_ = beginningCost;
    std::vector<std::vector<int>> around_; ///< Each earlier object's neighbours, and itself.
    bool isDense_ = false, sizesVary_ = true;
};

} // namespace

std::vector<int> linked(const TrackedFrame& earlier, const TrackedFrame& later, const LinkSettings& settings,
                        Progress& progress) {
    return Linker(earlier, later, settings, progress).link(settings.divides);
}

} // namespace reticle
