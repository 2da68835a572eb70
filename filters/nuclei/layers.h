#pragma once

#include "core/base/progress.h"
#include "filters/common/items.h"

namespace reticle {

// The layers of a convolutional network, for a CPU. Their maps are views of float32 with the channels along z.

/// A 3 × 3 convolution, as PyTorch's. The input holds all that the output needs of the map, beyond which lies 0.
struct ConvolutionTask {
    /// The weights of so many output channels lie side by side.
    static constexpr int group = 4;

    View input, output;
    const float* weights; ///< By group, input channel, y, x, and channel within the group.
    const float* biases;
    bool rectifies;
    const float* transformed; ///< The result of transformedWeights().

    Box domain() const { return output.box; }
    double cost() const { return 40.0 * double(input.box.z.end); }

    void operator()(int x, int y, int channel) const {
        const Grid<const float> in(input);
        const float* weight = weights + Index(channel / group) * in.z1 * 9 * group + channel % group;
        float sum = biases[channel];
        for (int from = 0; from < in.z1; ++from)
            for (int v = y - 1; v <= y + 1; ++v)
                for (int u = x - 1; u <= x + 1; ++u, weight += group)
                    if (u >= in.x0 && u < in.x1 && v >= in.y0 && v < in.y1)
                        sum = std::fma(*weight, in.at(u, v, from), sum);
        Grid<float>(output).at(x, y, channel) = rectifies && sum < 0 ? 0 : sum;
    }
};

/// The largest of each 2 × 2.
struct PoolTask {
    View input, output;

    Box domain() const { return output.box; }
    double cost() const { return 10; }

    void operator()(int x, int y, int channel) const {
        const Grid<const float> in(input);
        const auto ofRow = [&](int row) {
            return std::max(in.at(2 * x, row, channel), in.at(2 * x + 1, row, channel));
        };
        Grid<float>(output).at(x, y, channel) = std::max(ofRow(2 * y), ofRow(2 * y + 1));
    }
};

/// Adds a map of half the size to a skip connection.
struct UpsampleTask {
    View coarse, skip, output;

    Box domain() const { return output.box; }
    double cost() const { return 8; }

    void operator()(int x, int y, int channel) const {
        Grid<float>(output).at(x, y, channel) =
            Grid<const float>(skip).at(x, y, channel) + Grid<const float>(coarse).at(x >> 1, y >> 1, channel);
    }
};

using LayerTasks = ItemTasks<ConvolutionTask, PoolTask, UpsampleTask>;

/// A task's weights for each of the 16 parts of Winograd's transform.
std::vector<float> transformedWeights(const float* weights, Index inputs, Index outputs);
void convolveOnCpu(const ConvolutionTask& task, Progress& progress);

} // namespace reticle
