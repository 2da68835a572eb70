#pragma once

#include <span>

#include "filters/common/colour.h"
#include "filters/common/grid.h"

namespace reticle {

struct Module;
class Device;

enum class ToneOperator { Reinhard, Pattanaik, Aces, Log };

/// One row's sum. Summing whole rows makes the total independent of the tiling.
struct RowSum {
    double sum = 0;
    Index count = 0;
};

/// For each row of one or three channels, in storage order: the sum of Y, or of ln(Y + 1e-6), over the finite pixels.
struct LuminanceTask {
    View input;
    bool logarithmic = false;
    std::span<RowSum> rows; ///< In host memory.
};

struct TonemapTask {
    View input, output;
    Size image;
    ToneOperator toneOperator = ToneOperator::Reinhard;
    float scale = 1;      ///< The s of the global operators.
    float white = 1;      ///< Of `log`.
    float adaptation = 0; ///< Pattanaik's c · mean Y.
    float gamma = 1, delta = 0;
};

/// A sample as light: never negative, and far enough from overflow that infinity comes out white.
RETICLE_SHARED float lightOf(float sample) {
    return fast::clip(sample, 0, 1e36f);
}

template <int Channels>
RETICLE_SHARED float luminanceOf(const float (&light)[Channels]) {
    if constexpr (Channels == 1)
        return light[0];
    else
        return 0.2126f * light[0] + 0.7152f * light[1] + 0.0722f * light[2];
}

/// What a pixel adds to its row's sum; NaN, if it is not finite.
template <int Channels>
RETICLE_SHARED float luminanceTerm(const float (&samples)[Channels], bool logarithmic) {
    float light[Channels];
    // Minus infinity must stay as it is: it is not finite.
    for (int c = 0; c < Channels; ++c) light[c] = (samples[c] < 0) & isFinite(samples[c]) ? 0 : samples[c];
    const float y = luminanceOf(light), logarithm = fast::log(y + 1e-6f);
    return !isFinite(y) ? NAN : logarithmic ? logarithm : y;
}

/// Replaces a pixel's light with its tone. `around` is the mean Y of its neighbours, which only Pattanaik uses.
template <ToneOperator Operator, int Channels>
RETICLE_SHARED void mapTone(const TonemapTask& task, float (&light)[Channels], float around) {
    if constexpr (Operator == ToneOperator::Pattanaik) {
        const float y = luminanceOf(light), perY = fast::divide(1, y < 1e-37f ? 1e-37f : y);
        const float ratio = fast::clip(around * perY, 0, 1e37f);
        const float shown = fast::divide(y, y + around * fast::log(task.delta + ratio) + task.adaptation);
        for (float& channel : light) {
            const float tone = fast::clip(fast::pow(channel * perY, task.gamma) * shown);
            channel = y <= 0 ? 0 : tone;
        }
    } else {
        for (float& channel : light) channel = fast::clip(channel * task.scale, 0, 1e18f);
        const float y = luminanceOf(light);
        for (float& x : light) {
            if constexpr (Operator == ToneOperator::Reinhard) x = fast::divide(x, 1 + y);
            // Narkowicz's fit of the ACES film curve.
            if constexpr (Operator == ToneOperator::Aces)
                x = fast::divide(x * (2.51f * x + 0.03f), x * (2.43f * x + 0.59f) + 0.14f);
            if constexpr (Operator == ToneOperator::Log) {
                // 1 + y loses a small y, for which the series is exact enough.
                const float direct = fast::divide(fast::log(1 + y), y), series = 1 - y * (0.5f - y / 3);
                x = fast::divide(x * (y < 0.02f ? series : direct), fast::log(1 + task.white));
            }
            x = toSrgb(x);
        }
    }
}

RETICLE_SHARED bool onRim(const Size& image, int x, int y) {
    return (x == 0) | (y == 0) | (x == int(image.x) - 1) | (y == int(image.y) - 1);
}

/// Calls `visitor.operator()<Operator, Channels>()` for the task's.
template <class Visitor>
void visitToneKernel(const TonemapTask& task, const Visitor& visitor) {
    const auto with = [&]<ToneOperator Operator>() {
        if (task.toneOperator != Operator) return;
        if (task.output.box.c.size() == 1)
            visitor.template operator()<Operator, 1>();
        else
            visitor.template operator()<Operator, 3>();
    };
    with.template operator()<ToneOperator::Reinhard>();
    with.template operator()<ToneOperator::Pattanaik>();
    with.template operator()<ToneOperator::Aces>();
    with.template operator()<ToneOperator::Log>();
}

void addTonemapCpuKernels(Device& device);
void addTonemapReferenceKernels(Device& device);
Module tonemapModule();

} // namespace reticle
