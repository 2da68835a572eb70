#include "filters/track/beliefs.h"

#include <algorithm>
#include <cmath>

namespace reticle {
namespace {

/// The odds with which an object claims a successor, if no other did.
struct Claim {
    int successor;
    double odds = 0;
};

/// Sets an object's probabilities, and renews its claims. `demand` has the sum of all claims on each successor.
/// Returns the greatest change of a probability.
double update(const std::vector<Fate>& odds, std::vector<Fate>& fates, std::vector<Claim>& claims,
              std::vector<double>& demand, std::vector<double>& free) {
    for (const auto& [successor, own] : claims) free[successor] = 1 / (1 + std::max(demand[successor] - own, 0.0));
    const auto weightOf = [&](const Fate& fate) {
        const auto [first, second] = fate.successors;
        return fate.weight * (first < 0 ? 1 : free[first]) * (second < 0 ? 1 : free[second]);
    };
    double total = 0, change = 0;
    for (const Fate& fate : odds) total += weightOf(fate);
    for (size_t index = 0; index < odds.size(); ++index) {
        const double probability = weightOf(odds[index]) / total;
        change = std::max(change, std::abs(probability - fates[index].weight));
        fates[index].weight = probability;
    }
    for (auto& [successor, own] : claims) {
        double with = 0, without = 0;
        for (const auto& [both, probability] : fates)
            (both[0] == successor || both[1] == successor ? with : without) += probability;
        const double renewed = with / without / free[successor];
        demand[successor] += renewed - own;
        own = renewed;
    }
    return change;
}

} // namespace

void weighFates(std::vector<std::vector<Fate>>& objects, size_t successors, const Progress& progress) {
    const std::vector<std::vector<Fate>> odds = objects;
    std::vector<std::vector<Claim>> claims(objects.size());
    for (size_t object = 0; object < objects.size(); ++object)
        for (const Fate& fate : objects[object])
            for (const int successor : fate.successors)
                if (successor >= 0 && std::ranges::count(claims[object], successor, &Claim::successor) == 0)
                    claims[object].push_back({successor});
    std::vector<double> demand(successors), free(successors);
    double change = 1;
    for (int round = 0; round < 50 && change > 0.005; ++round) {
        progress.check();
        change = 0;
        for (size_t object = 0; object < objects.size(); ++object)
            change = std::max(change, update(odds[object], objects[object], claims[object], demand, free));
    }
}

} // namespace reticle
