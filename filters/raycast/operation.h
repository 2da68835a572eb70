#pragma once

#include "core/operation/camera_operation.h"
#include "filters/raycast/viewpoint.h"
#include "filters/raycast/volume_scene.h"

namespace reticle {

class Raycast final : public CameraOperation {
public:
    Raycast(const RaycastParameters& parameters, std::span<const ImageInfo> inputs);

    ImageInfo output() const override;
    Box inputBox(size_t, const Box&) const override { return {}; }
    Size grain() const override { return {.c = 3}; }
    Index scratchBytes(const Box& box) const override { return box.x.size() * box.y.size() * Film::Channels * 4; }
    void compute(Context& context, std::span<const View> inputs, const View& output) const override;
    Values automaticValues(Context& context, Index channel, Index time) const override;
    std::optional<Message> warning(Index preparedLimit) const override { return scene_.warning(preparedLimit); }
    Tolerance tolerance() const override;

    int samples() const override;
    std::optional<Point> project(const Triple& place) const override;
    Guides guides() const override;
    std::optional<Triple> pick(Context& context, Point pixel, Index time) const override;
    std::map<int, Histogram> histograms(Context& context) const override { return scene_.histograms(context); }

private:
    RaycastTask taskFor(const VolumeScene::Prepared& prepared, RayMode mode) const;
    /// Returns the film of a box of one time point.
    Tile expose(Context& context, const Box& box) const;

    RaycastParameters parameters_;
    ImageInfo input_;
    VolumeScene scene_;
    Viewpoint view_;
};

} // namespace reticle
