#include "filters/classify/classify.h"

#include "filters/classify/tasks.h"
#include "filters/common/items_cpu.h"

namespace reticle {
namespace {

/// Neighbouring pixels mostly take the same way, so they go down a tree together, each as one bit.
constexpr int together = 32;
using Lanes = std::array<std::uint32_t, together>;

constexpr Lanes bits = [] {
    Lanes all{};
    for (int lane = 0; lane < together; ++lane) all[lane] = 1U << lane;
    return all;
}();

struct Branch {
    int node;
    std::uint32_t pixels;
};

/// `features` has a row of values for each. A way is left for later only if it has pixels, so no more than that wait.
[[gnu::flatten]] RETICLE_VECTORISED void countVotes(const VoteTask& task, const float* features, Lanes* votes) {
    std::array<Branch, together> waiting;
    for (int tree = 0; tree < task.treeCount; ++tree) {
        waiting[0] = {task.roots[tree], ~0U};
        for (int count = 1; count > 0;) {
            auto [index, pixels] = waiting[--count];
            for (TreeNode node = task.nodes[index]; node.feature >= 0; node = task.nodes[index]) {
                const float* values = features + Index(node.feature) * together;
                std::uint32_t low = 0;
                for (int lane = 0; lane < together; ++lane)
                    low |= bits[lane] & -std::uint32_t(values[lane] <= node.threshold);
                low &= pixels;
                if (low != 0 && low != pixels) waiting[count++] = {node.next + 1, pixels & ~low};
                index = node.next + (low == 0);
                pixels = low == 0 ? pixels : low;
            }
            Lanes& own = votes[task.nodes[index].next];
            for (int lane = 0, taken = int(pixels); lane < together; ++lane) own[lane] += (taken & bits[lane]) != 0;
        }
    }
}

void voteOnCpu(const VoteTask& task, Progress& progress) {
    constexpr int width = 8, height = together / width;
    forEachBlock(task.output.box, 256, 8, progress, [&](const Box& block) {
        const Grid<const float> in(task.features.crop(block.with(Axis::C, task.features.box.c)));
        std::vector<float> features(size_t(task.featureCount) * together);
        std::vector<Lanes> votes;
        for (int top = in.y0; top < in.y1; top += height)
            for (int left = in.x0; left < in.x1; left += width) {
                std::array<bool, together> isKnown{};
                for (int lane = 0; lane < together; ++lane) {
                    const float* first = &in.nearest(left + lane % width, top + lane / width, in.z0);
                    isKnown[lane] = true;
                    for (Index index = 0; index < task.featureCount; ++index) {
                        features[index * together + lane] = first[index * in.channelStride];
                        isKnown[lane] &= std::isfinite(first[index * in.channelStride]);
                    }
                }
                votes.assign(task.classCount, {});
                countVotes(task, features.data(), votes.data());
                for (int lane = 0; lane < together; ++lane)
                    if (const int x = left + lane % width, y = top + lane / width; x < in.x1 && y < in.y1)
                        task.store(x, y, in.z0, isKnown[lane], [&](int index) { return int(votes[index][lane]); });
            }
    });
}

} // namespace

Module classifyModule() {
    return {{classifyPixelsFilter(), classifyObjectsFilter()},
            [](Device& device) {
                addItemKernels(device, ItemTasks<FeatureTask>{});
                device.addKernel<VoteTask>(voteOnCpu);
            },
            [](Device& device) { addItemKernels(device, ClassifyTasks{}); }};
}

} // namespace reticle
