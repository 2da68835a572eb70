#pragma once

#include "core/base/forest.h"
#include "filters/common/items.h"

namespace reticle {

/// The features of one smoothed channel, as FeatureSet::perScale() lists them. Derivatives count in sigmas.
struct FeatureTask {
    View smooth, output;
    float sigmaX, sigmaY, sigmaZ;

    Box domain() const { return output.box; }
    double cost() const { return 120; }

    RETICLE_SHARED void operator()(int x, int y, int z) const {
        const Grid<const float> in(smooth);
        const Grid<float> out(output);
        const auto at = [&](int dx, int dy, int dz = 0) { return in.nearest(x + dx, y + dy, z + dz); };
        const float own = at(0, 0);
        const float alongX = (at(1, 0) - at(-1, 0)) * sigmaX / 2, alongY = (at(0, 1) - at(0, -1)) * sigmaY / 2;
        const float alongZ = sigmaZ > 0 ? (at(0, 0, 1) - at(0, 0, -1)) * sigmaZ / 2 : 0;
        const float xx = (at(1, 0) + at(-1, 0) - 2 * own) * sigmaX * sigmaX;
        const float yy = (at(0, 1) + at(0, -1) - 2 * own) * sigmaY * sigmaY;
        const float xy = (at(1, 1) + at(-1, -1) - at(1, -1) - at(-1, 1)) * sigmaX * sigmaY / 4;
        // The eigenvalues of the Hessian lie this far to either side of their mean.
        const float mean = (xx + yy) / 2, spread = std::sqrt((xx - mean) * (xx - mean) + xy * xy);
        out.at(x, y, z, 0) = own;
        out.at(x, y, z, 1) = std::sqrt(alongX * alongX + alongY * alongY + alongZ * alongZ);
        out.at(x, y, z, 2) = mean + spread;
        out.at(x, y, z, 3) = mean - spread;
        if (sigmaZ > 0) out.at(x, y, z, 4) = (at(0, 0, 1) + at(0, 0, -1) - 2 * own) * sigmaZ * sigmaZ;
    }
};

enum class Prediction { Classes, Doubt, Probability };

/// Lets a forest in device memory vote on each pixel. One with a feature that is not finite gets no class.
struct VoteTask {
    View features, output;
    const TreeNode* nodes;
    const int* roots;
    const std::uint32_t* classes;
    int featureCount, treeCount, classCount;
    Prediction prediction;
    int chosen; ///< The index of the class whose probability is wanted.

    Box domain() const { return output.box; }
    double cost() const { return 80.0 * treeCount; }

    RETICLE_SHARED void operator()(int x, int y, int z) const {
        const Grid<const float> in(features);
        const auto featureAt = [&](int index) { return in.at(x, y, z, index); };
        std::uint8_t votes[RandomForest::mostClasses]{};
        for (int tree = 0; tree < treeCount; ++tree) ++votes[voteOf(nodes, roots[tree], featureAt)];
        bool isKnown = true;
        for (int index = 0; index < featureCount; ++index) isKnown = isKnown && std::isfinite(featureAt(index));
        store(x, y, z, isKnown, [&](int index) { return int(votes[index]); });
    }

    template <class VotesFor>
    RETICLE_SHARED void store(int x, int y, int z, bool isKnown, const VotesFor& votesFor) const {
        const Verdict verdict = verdictOf(classCount, treeCount, votesFor);
        if (prediction == Prediction::Classes)
            Grid<std::uint32_t>(output).at(x, y, z) = isKnown ? classes[verdict.winner] : 0;
        else if (prediction == Prediction::Doubt)
            Grid<float>(output).at(x, y, z) = isKnown ? verdict.doubt : NAN;
        else
            Grid<float>(output).at(x, y, z) = isKnown ? float(votesFor(chosen)) / float(treeCount) : NAN;
    }
};

using ClassifyTasks = ItemTasks<FeatureTask, VoteTask>;

} // namespace reticle
