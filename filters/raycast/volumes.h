#pragma once

#include "core/image/statistics.h"
#include "core/operation/operation.h"
#include "filters/raycast/raycast.h"

namespace reticle {

/// A channel's intensity range and histogram.
struct Survey {
    Interval range; ///< Without the outliers.
    Histogram histogram;
    double offset = 0; ///< Subtracted from the voxels, so that float32 keeps their differences.
};

/// A channel, or the labels, as a device holds them for ray casting.
struct Volume {
    std::shared_ptr<const Voxels> voxels, hues;
    Tile bounds;
    Survey survey;
};

/// The finest level of a volume that fits into memory: each of its voxels stands for a block of the input's.
class VolumeLevel {
public:
    VolumeLevel(const ImageInfo& input, size_t channels, bool labels, Index mostBytes);

    const Size& block() const { return block_; }
    const ImageInfo& input() const { return input_; }
    const Size& size() const { return size_; }
    Box cells() const;
    /// The shortest side of its voxels, in that of the input's.
    double coarseness() const;
    Key key() const { return keyOf(block_); }

    std::shared_ptr<const Volume> channel(Context& context, Index index, Index time) const;
    std::shared_ptr<const Volume> labels(Context& context, size_t port, SampleType type, Index index, Index time) const;
    /// The statistics of the first time point, so that the transfer function is constant through a series.
    std::shared_ptr<const Survey> survey(Context& context, Index index) const;

private:
    Index voxels() const { return size_.count(); }
    Index channelBytes() const;
    Index labelBytes() const;
    Tile gather(Context& context, size_t port, const Box& box, SampleType type, bool blends, double offset = 0) const;

    ImageInfo input_;
    Size size_, block_;
};

} // namespace reticle
