#pragma once

#include "core/image/display_task.h"
#include "filters/common/fast_math.h"
#include "filters/common/grid.h"

namespace reticle {

/// A DisplayTask as plain numbers, and the maths of one pixel.
class PixelPainter {
public:
    explicit PixelPainter(const DisplayTask& task)
        : image_(task.image),
          mapping_(task.mapping),
          channelCount_(int(task.channels.size())),
          alpha_(task.alpha ? int(*task.alpha - task.image.box.c.begin) : -1),
          alphaScale_(float(1 / task.opaque)),
          premultiplied_(task.premultiplied),
          blends_(task.blend),
          isCovered_(task.coverage),
          blend_(task.blend.value_or(Blend{})),
          coverage_(task.coverage.value_or(FieldOfView{})) {
        const auto taps = [&](double step) {
            return task.blendsValues ? int(std::lround(std::clamp(std::abs(step), 1.0, double(mostTaps)))) : 1;
        };
        tapsX_ = taps(mapping_.step.x);
        tapsY_ = taps(mapping_.step.y);
        for (int i = 0; i < channelCount_; ++i) {
            const DisplayTask::Shown& shown = task.channels[i];
            const double width = std::max(shown.range.width(), 1e-300);
            channels_[i] = {int(shown.channel - task.image.box.c.begin),
                            int(shown.colours.box.x.size()) - 1,
                            shown.range.low,
                            1 / width,
                            float(1 / shown.curve.gamma),
                            shown.curve.scaling,
                            shown.hidden,
                            reinterpret_cast<const Rgba*>(shown.colours.data)};
        }
    }

    /// Leaves the pixel alone if its centre is not in this part of the image.
    template <class T>
    RETICLE_SHARED void paint(int frameX, int frameY, Rgba& pixel) const {
        const Grid<const T> image(image_);
        const Point at = mapping_.toImage(Point{frameX + 0.5, frameY + 0.5});
        if (at.x < image.x0 || at.x >= image.x1 || at.y < image.y0 || at.y >= image.y1) return;

        if (isCovered_ && !coverage_.holds({std::floor(at.x), std::floor(at.y), 0})) return;
        Sum sum;
        bool shows = !blends_;
        for (int i = 0; i < channelCount_; ++i) {
            const double value = valueAt(image, at, channels_[i].channel);
            // NaN lies on neither side.
            const bool isOutside = value < channels_[i].hidden.low || value > channels_[i].hidden.high;
            if (!isOutside) continue;
            shows = true;
            sum.add(colourOf(channels_[i], value));
        }
        if (!shows) return;
        const Rgba own = alpha_ < 0 ? sum.under(255) : withAlpha(sum, valueAt(image, at, alpha_));
        pixel = blends_ ? blended(own, pixel) : own;
    }

protected:
    static constexpr int mostTaps = 4;

    struct Shown {
        int channel, lastColour;
        double low, scale;
        float exponent;
        ToneCurve::Scaling scaling;
        Interval hidden;
        const Rgba* colours;
    };

    struct Sum {
        int red = 0, green = 0, blue = 0;

        RETICLE_SHARED void add(Rgba colour) {
            red += int(colour & 255);
            green += int(colour >> 8 & 255);
            blue += int(colour >> 16 & 255);
        }
        RETICLE_SHARED Rgba under(int alpha) const {
            const auto scaled = [alpha](int colour) { return Rgba((std::min(colour, 255) * alpha + 127) / 255); };
            return scaled(red) | scaled(green) << 8 | scaled(blue) << 16 | Rgba(alpha) << 24;
        }
    };

    /// As ToneCurve does, in single precision.
    RETICLE_SHARED static float stretched(float share, ToneCurve::Scaling scaling) {
        const auto curve = [scaling](float at) {
            const float x = ToneCurve::asinhGain * at;
            return fast::log2(scaling == ToneCurve::Scaling::Log ? 1 + ToneCurve::logGain * at
                                                                 : x + std::sqrt(x * x + 1));
        };
        return curve(share) / curve(1);
    }

    /// Both are premultiplied by their alpha, and so is the result.
    RETICLE_SHARED Rgba blended(Rgba own, Rgba below) const {
        const int opacity = int(std::lround(255 * blend_.opacity));
        const auto partOf = [&](int shift) { return (int(own >> shift & 255) * opacity + 127) / 255; };
        Rgba result = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            const int upper = partOf(shift), lower = int(below >> shift & 255);
            const int mixed = blend_.mode == Blend::Mode::Over  ? upper + (lower * (255 - partOf(24)) + 127) / 255
                              : blend_.mode == Blend::Mode::Add ? upper + lower
                                                                : std::max(upper, lower);
            result |= Rgba(std::min(mixed, 255)) << shift;
        }
        return result;
    }

    RETICLE_SHARED static Rgba colourOf(const Shown& shown, double value) {
        float place = fast::clip(float((value - shown.low) * shown.scale));
        if (std::isnan(place)) return 0;
        if (shown.scaling != ToneCurve::Scaling::Linear) place = fast::clip(stretched(place, shown.scaling));
        if (shown.exponent != 1) place = fast::clip(fast::pow(place, shown.exponent));
        return shown.colours[int(std::rint(place * float(shown.lastColour)))];
    }

    RETICLE_SHARED Rgba withAlpha(const Sum& sum, double value) const {
        const int alpha = roundTo<std::uint8_t>(255 * alphaScale_ * float(value));
        if (!premultiplied_) return sum.under(alpha);
        // Such a pixel may glow where it covers nothing. A frame's colours cannot exceed its alpha, so it glows on
        // black.
        const int brightest = std::max(sum.red, std::max(sum.green, sum.blue));
        const int covered = alpha == 0 && brightest > 0 ? 255 : std::min(std::max(alpha, brightest), 255);
        return (sum.under(255) & 0xFFFFFF) | Rgba(covered) << 24;
    }

    /// The index of one of the samples that are spread across a frame pixel.
    RETICLE_SHARED static int tapAt(double centre, double stride, int tap, int taps, int begin, int end) {
        return clampTo(int(centre + (tap - 0.5 * (taps - 1)) * stride), begin, end);
    }

    /// The mean of a few samples across the frame pixel, which keeps thin lines whole when zoomed out.
    template <class T>
    RETICLE_SHARED double valueAt(const Grid<const T>& image, Point at, int channel) const {
        if (tapsX_ * tapsY_ == 1) return image.at(int(at.x), int(at.y), image.z0, channel);
        const double strideX = mapping_.step.x / tapsX_, strideY = mapping_.step.y / tapsY_;
        RealFor<T> sum = 0;
        for (int j = 0; j < tapsY_; ++j) {
            const int y = tapAt(at.y, strideY, j, tapsY_, image.y0, image.y1);
            const T* row = &image.at(image.x0, y, image.z0, channel);
            for (int i = 0; i < tapsX_; ++i) sum += row[tapAt(at.x, strideX, i, tapsX_, image.x0, image.x1) - image.x0];
        }
        return sum / RealFor<T>(tapsX_ * tapsY_);
    }

    View image_;
    PlaneTransform mapping_;
    Shown channels_[Display::mostVisible]{};
    int channelCount_, alpha_, tapsX_ = 1, tapsY_ = 1;
    float alphaScale_;
    bool premultiplied_, blends_, isCovered_;
    Blend blend_;
    FieldOfView coverage_;
};

} // namespace reticle
