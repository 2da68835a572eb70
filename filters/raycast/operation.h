#pragma once

#include "core/operation.h"
#include "filters/raycast/raycast.h"

namespace reticle {

struct RaycastParameters : CameraParameters {
    RayMode mode;
    size_t preset;
    int channel;
    std::optional<double> low, high;
    std::optional<Curve> colour, opacity;
    double ambient, diffuse, specular, shininess;
};

/// Keeps a volume by its input, and a table and a map of empty space by the curves, so turning it prepares nothing.
class Raycast final : public Operation {
public:
    Raycast(RaycastParameters parameters, std::span<const ImageInfo> inputs);

    ImageInfo output() const override;
    Box inputBox(size_t, const Box&) const override { return {}; }
    Size grain() const override { return {.c = 3}; }
    void compute(Context& context, std::span<const View> inputs, const View& output) const override;
    Values automaticValues(Context& context, Index channel, Index time) const override;

    /// 40 dB. Texture units interpolate with 8-bit weights, which shows in single pixels on a steep curve.
    Tolerance tolerance() const override { return {.absolute = 0.01, .onAverage = true}; }

private:
    struct Volume;
    struct Classification;

    std::shared_ptr<const Volume> volumeAt(Context& context, Index time) const;
    Volume prepare(Context& context, const Box& box, SampleType type) const;
    Interval rangeFor(const Volume& volume) const;
    Classification classify(Context& context, const Volume& volume) const;
    Box cells() const;

    RaycastParameters parameters_;
    ImageInfo input_;
    Curve colour_, opacity_;
};

} // namespace reticle
