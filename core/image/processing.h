#pragma once

#include <span>
#include <vector>

#include "core/image/tile.h"

namespace reticle {

/// One step of a network's pre- or post-processing, as BioImage.IO defines them.
struct Processing {
    enum class Kind {
        Linear,   ///< value × first + second
        Clip,     ///< From first to second.
        Binarise, ///< 1 above first, and else 0.
        Truncate, ///< To a whole number, towards 0.
        Sigmoid,
        Softmax,
        // The rest need statistics.
        Standardise,     ///< To a mean of 0 and a deviation of 1.
        MatchInput,      ///< To the mean and the deviation of the network's input.
        ScaleRange,      ///< The percentiles first and second become 0 and 1.
        ClipPercentiles, ///< From the percentile first to the percentile second.
    };

    bool needsStatistics() const { return kind >= Kind::Standardise; }

    Kind kind = Kind::Linear;
    std::vector<double> first{0}, second{0}; ///< One for all channels, or one for each.
    bool perChannel = false;                 ///< Each channel has statistics of its own.
    bool ofInput = false;                    ///< It needs those of the network's input.
    double epsilon = 1e-6;
};

/// The values that statistics are taken of, by channel.
using ChannelValues = std::vector<std::vector<float>>;

/// Appends those of a host view of float32.
void addValues(ChannelValues& values, const View& host);

/// The same steps for one image, with plain numbers in place of its statistics. Values that are not finite are left
/// out.
std::vector<Processing> resolved(std::span<const Processing> steps, ChannelValues own, const ChannelValues& input);

/// Applies steps that need no statistics to a host view of float32.
void process(std::span<const Processing> steps, const View& host);

} // namespace reticle
