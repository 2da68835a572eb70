#pragma once

#include "filters/raycast/transfer.h"

namespace reticle {

/// The channels and labels that a ray caster draws. Volumes are cached by input, and LUTs and the map of empty space by
/// transfer function, so turning the camera recomputes none of them.
class VolumeScene {
public:
    /// Throws UsageError.
    VolumeScene(RaycastParameters parameters, std::span<const ImageInfo> inputs);

    struct Prepared {
        Size block; ///< Of the level that is drawn.
        Slots slots;
        View clearance, majorants;
        std::vector<std::shared_ptr<const void>> memory;
    };

    Prepared prepare(Context& context, Index time, RayMode mode) const;
    Values automaticValues(Context& context) const;
    std::map<int, Histogram> histograms(Context& context) const;
    std::optional<Message> warning(Index preparedLimit) const;

private:
    struct Shown {
        size_t slot;
        Index channel;
    };

    void chooseLabels();
    void chooseChannels();
    VolumeLevel levelWithin(Index bytes) const { return {input_, shown_.size(), labelChannel_.has_value(), bytes}; }
    Appearance appearanceOf(Context& context, const VolumeLevel& level, const Shown& shown) const;

    RaycastParameters parameters_;
    ImageInfo input_, labels_;
    size_t labelPort_ = 0;
    std::optional<Index> labelChannel_;
    std::vector<Shown> shown_, hidden_;
};

} // namespace reticle
