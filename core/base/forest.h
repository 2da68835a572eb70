#pragma once

#include <cstdint>
#include <vector>

#include "core/base/box.h"
#include "core/base/portable.h"
#include "core/base/progress.h"

namespace reticle {

/// A pixel or an object whose class is known.
struct Example {
    std::vector<float> features;
    std::uint32_t label = 0;
};

/// Sorts by the features' bits and drops repeats, so that a forest depends on neither order nor number of copies.
void sortExamples(std::vector<Example>& examples);

/// Sorted examples with newer ones, which replace those that have the same features. Nothing, if all are known.
std::optional<std::vector<Example>> withNewer(std::vector<Example> examples, const std::vector<Example>& newer);

struct TreeNode {
    int feature = -1; ///< -1 in a leaf.
    float threshold = 0;
    /// In a leaf, the index of its class. Otherwise that of the node for values up to the threshold; the other follows.
    int next = 0;
};

/// The index of the class that a tree gives. `featureAt` takes a feature's index.
template <class FeatureAt>
RETICLE_SHARED int voteOf(const TreeNode* nodes, int root, const FeatureAt& featureAt) {
    const TreeNode* node = nodes + root;
    while (node->feature >= 0) node = nodes + node->next + (featureAt(node->feature) <= node->threshold ? 0 : 1);
    return node->next;
}

/// How the trees have voted.
struct Verdict {
    int winner = 0;  ///< The index of the class with the most votes; the first, in a tie.
    float doubt = 1; ///< 0 if all agree, and 1 if two classes tie.
};

template <class VotesFor>
RETICLE_SHARED Verdict verdictOf(int classes, int trees, const VotesFor& votesFor) {
    int winner = 0, most = 0, second = 0;
    for (int index = 0; index < classes; ++index) {
        const int votes = votesFor(index);
        second = votes > most ? most : votes > second ? votes : second;
        winner = votes > most ? index : winner;
        most = votes > most ? votes : most;
    }
    return {winner, float(trees - most + second) / float(trees)};
}

/// A random forest of extremely randomised trees (Geurts, Ernst and Wehenkel 2006).
struct RandomForest {
    static constexpr int mostClasses = 32, mostTrees = 255;

    /// The same examples give the same trees on every computer. Throws UsageError for too many classes.
    static RandomForest grownFrom(const std::vector<Example>& examples, Progress& progress);

    Verdict classify(const std::vector<float>& features) const;

    std::vector<std::uint32_t> classes; ///< Their labels, ascending.
    std::vector<int> roots;
    std::vector<TreeNode> nodes; ///< Each comes before its children.
};

} // namespace reticle
