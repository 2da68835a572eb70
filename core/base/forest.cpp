#include "core/base/forest.h"

#include <bit>
#include <cmath>
#include <numeric>
#include <random>
#include <set>
#include <span>

#include "core/base/error.h"
#include "core/base/parallel.h"

namespace reticle {
namespace {

constexpr size_t treeCount = 100;
/// Where there are more examples, each tree takes a random share, which keeps a stroke quick.
constexpr size_t examplesPerTree = 3000;

/// Unlike the numbers, their bits are ordered even where some are NaN.
bool featuresBefore(const Example& a, const Example& b) {
    const auto bits = [](float value) { return std::bit_cast<std::uint32_t>(value); };
    return std::ranges::lexicographical_compare(a.features, b.features, {}, bits, bits);
}

bool exampleBefore(const Example& a, const Example& b) {
    return featuresBefore(a, b) || (!featuresBefore(b, a) && a.label < b.label);
}

/// The examples by feature, with the indices of their classes.
struct Columns {
    std::vector<std::vector<float>> features;
    std::vector<int> classes;
};

class TreeGrower {
public:
    TreeGrower(const Columns& columns, size_t seed)
        : columns_(columns), random_(seed + 1), order_(columns.features.size()) {
        std::iota(order_.begin(), order_.end(), 0);
    }

    std::vector<TreeNode> grow() {
        std::vector<int> all;
        for (size_t row = 0; row < columns_.classes.size(); ++row)
            if (random_() % columns_.classes.size() < examplesPerTree) all.push_back(int(row));
        std::vector<TreeNode> nodes(1);
        for (std::vector<std::pair<size_t, std::span<int>>> open{{0, all}}; !open.empty();) {
            const auto [index, rows] = open.back();
            open.pop_back();
            const TreeNode node = nodes[index] = bestSplit(rows);
            if (node.feature < 0) continue;
            const auto isLow = [&](int row) { return columns_.features[node.feature][row] <= node.threshold; };
            const size_t high = std::ranges::partition(rows, isLow).size();
            nodes[index].next = int(nodes.size());
            open.insert(open.end(),
                        {{nodes.size(), rows.first(rows.size() - high)}, {nodes.size() + 1, rows.last(high)}});
            nodes.resize(nodes.size() + 2);
        }
        return nodes;
    }

private:
    using Counts = std::array<int, RandomForest::mostClasses>;

    /// Of a few random features, each with a random threshold, the one that leaves the least Gini impurity; or a leaf.
    TreeNode bestSplit(std::span<const int> rows) {
        Counts all{};
        for (const int row : rows) ++all[columns_.classes[row]];
        auto* const commonest = std::ranges::max_element(all);
        TreeNode best{.next = int(commonest - all.begin())};
        if (*commonest == std::ssize(rows)) return best;

        double highest = 0;
        auto wanted = size_t(std::ceil(std::sqrt(double(order_.size()))));
        for (size_t tried = 0; tried < order_.size() && wanted > 0; ++tried) {
            std::swap(order_[tried], order_[tried + random_() % (order_.size() - tried)]);
            const std::vector<float>& values = columns_.features[order_[tried]];
            const float threshold = randomThreshold(values, rows);
            Counts low{}, high{};
            for (const int row : rows) low[columns_.classes[row]] += values[row] <= threshold;
            std::ranges::transform(all, low, high.begin(), std::minus());
            if (low == Counts{} || high == Counts{}) continue;
            --wanted;
            if (const double purity = purityOf(low) + purityOf(high); purity > highest) {
                highest = purity;
                best = {order_[tried], threshold};
            }
        }
        return best;
    }

    float randomThreshold(const std::vector<float>& values, std::span<const int> rows) {
        float least = INFINITY, most = -INFINITY;
        for (const int row : rows) {
            least = std::min(least, values[row]);
            most = std::max(most, values[row]);
        }
        // The standard's distributions differ between libraries, but its generator does not.
        return float(least + double(random_()) * 0x1p-32 * (double(most) - least));
    }

    static double purityOf(const Counts& counts) {
        return double(std::inner_product(counts.begin(), counts.end(), counts.begin(), Index(0))) /
               std::accumulate(counts.begin(), counts.end(), 0);
    }

    const Columns& columns_;
    std::mt19937 random_;
    std::vector<int> order_;
};

} // namespace

void sortExamples(std::vector<Example>& examples) {
    std::ranges::sort(examples, exampleBefore);
    const auto repeats = std::ranges::unique(examples, std::not_fn(exampleBefore));
    examples.erase(repeats.begin(), repeats.end());
}

std::optional<std::vector<Example>> withNewer(std::vector<Example> examples, const std::vector<Example>& newer) {
    if (std::ranges::includes(examples, newer, exampleBefore)) return std::nullopt;
    std::erase_if(examples, [&](const Example& old) { return std::ranges::binary_search(newer, old, featuresBefore); });
    examples.insert(examples.end(), newer.begin(), newer.end());
    sortExamples(examples);
    return examples;
}

RandomForest RandomForest::grownFrom(const std::vector<Example>& examples, Progress& progress) {
    std::set<std::uint32_t> labels;
    for (const Example& example : examples) labels.insert(example.label);
    if (labels.size() > mostClasses)
        throw UsageError(TR("core", "The strokes have %1 labels, and there can be at most %2 classes."), labels.size(),
                         mostClasses);
    RandomForest forest{{labels.begin(), labels.end()}};
    if (examples.empty()) return forest;

    Columns columns{std::vector<std::vector<float>>(examples.front().features.size())};
    for (const Example& example : examples) {
        for (size_t index = 0; const float value : example.features) columns.features[index++].push_back(value);
        columns.classes.push_back(int(std::ranges::find(forest.classes, example.label) - forest.classes.begin()));
    }
    std::vector<std::vector<TreeNode>> trees(treeCount);
    inParallel(treeCount, progress, [&](size_t tree) { trees[tree] = TreeGrower(columns, tree).grow(); });
    for (const std::vector<TreeNode>& tree : trees) {
        const int root = forest.roots.emplace_back(int(forest.nodes.size()));
        for (const TreeNode& node : tree)
            forest.nodes.push_back({node.feature, node.threshold, node.next + (node.feature < 0 ? 0 : root)});
    }
    return forest;
}

Verdict RandomForest::classify(const std::vector<float>& features) const {
    std::array<int, mostClasses> votes{};
    for (const int root : roots) ++votes[voteOf(nodes.data(), root, [&](int index) { return features[index]; })];
    return verdictOf(int(classes.size()), int(roots.size()), [&](int index) { return votes[index]; });
}

} // namespace reticle
