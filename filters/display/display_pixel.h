#pragma once

#include <cfloat>

#include "core/image/display_task.h"
#include "filters/common/fast_math.h"
#include "filters/common/grid.h"

namespace reticle {

/// A DisplayTask as plain numbers, and the maths of one pixel. What needs float64 is worked out for each column and
/// each row of the frame, and for each pixel only if the samples need it.
class PixelPainter {
public:
    static constexpr int mostTaps = 4;

    /// Where a column or a row of the frame lies along one of the image's axes.
    struct Footing {
        bool isInside;
        int taps[mostTaps];       ///< The indices of the samples that are spread across a frame pixel.
        std::int64_t coverage[3]; ///< Its part of the place in the field of view, in fixed point.
    };

    explicit PixelPainter(const DisplayTask& task)
        : image_(task.image),
          mapping_(task.mapping),
          channelCount_(int(task.channels.size())),
          alpha_(task.alpha ? int(*task.alpha - task.image.box.c.begin) : -1),
          alphaScale_(float(1 / task.opaque)),
          premultiplied_(task.premultiplied),
          blends_(task.blend),
          isCovered_(task.coverage),
          mode_(task.blend.value_or(Blend{}).mode),
          opacity_(int(std::lround(255 * task.blend.value_or(Blend{}).opacity))),
          coverage_(task.coverage.value_or(FieldOfView{})) {
        const auto taps = [&](double step) {
            return task.blendsValues ? int(std::lround(std::clamp(std::abs(step), 1.0, double(mostTaps)))) : 1;
        };
        tapsX_ = taps(mapping_.step.x);
        tapsY_ = taps(mapping_.step.y);
        for (size_t axis = 0; axis < 3; ++axis) coveredSize_[axis] = fixed(coverage_.size[axis]);
        for (int i = 0; i < channelCount_; ++i) {
            const DisplayTask::Shown& shown = task.channels[i];
            const double width = std::max(shown.range.width(), 1e-300);
            channels_[i] = {int(shown.channel - task.image.box.c.begin),
                            int(shown.colours.box.x.size()) - 1,
                            {shown.range.low, 0, 1 / width, shown.hidden.low, shown.hidden.high},
                            inFloat(shown.range.low, 1 / width, shown.hidden),
                            float(1 / shown.curve.gamma),
                            shown.curve.scaling,
                            reinterpret_cast<const Rgba*>(shown.colours.data)};
        }
    }

    RETICLE_SHARED bool isTransposed() const { return mapping_.transposed; }

    RETICLE_SHARED Footing footingOf(int pixel, bool imagesX) const {
        const Point at = mapping_.toImage(Point{pixel + 0.5, pixel + 0.5});
        const Range range = imagesX ? image_.box.x : image_.box.y;
        const int taps = imagesX ? tapsX_ : tapsY_;
        const double centre = imagesX ? at.x : at.y, stride = (imagesX ? mapping_.step.x : mapping_.step.y) / taps;
        Footing footing{centre >= double(range.begin) && centre < double(range.end)};
        for (int tap = 0; tap < taps && footing.isInside; ++tap)
            footing.taps[tap] =
                clampTo(int(centre + (tap - 0.5 * (taps - 1)) * stride), int(range.begin), int(range.end));
        for (size_t axis = 0; axis < 3 && isCovered_; ++axis)
            footing.coverage[axis] = fixed(std::floor(centre) * coverage_.toImage.steps[imagesX ? 0 : 1][axis] +
                                           (imagesX ? coverage_.toImage.first[axis] + 0.5 : 0));
        return footing;
    }

    /// Leaves the pixel alone if its centre is not in this part of the image.
    template <class T>
    RETICLE_SHARED void paint(const Footing& xs, const Footing& ys, Rgba& pixel) const {
        if (!xs.isInside || !ys.isInside) return;
        // Each part was rounded.
        for (size_t axis = 0; axis < 3 && isCovered_; ++axis)
            if (const std::int64_t at = xs.coverage[axis] + ys.coverage[axis]; at < -1 || at > coveredSize_[axis] + 1)
                return;
        Sum sum;
        bool shows = !blends_;
        for (int i = 0; i < channelCount_; ++i) {
            const RealFor<T> value = valueAt<T>(xs, ys, channels_[i].channel);
            const auto& levels = channels_[i].levelsFor(value);
            // NaN lies on neither side.
            const bool isOutside = value < levels.hiddenFrom || value > levels.hiddenTo;
            if (!isOutside) continue;
            shows = true;
            sum.add(colourOf(channels_[i], value));
        }
        if (!shows) return;
        const Rgba own = alpha_ < 0 ? sum.under(255) : withAlpha(sum, float(valueAt<T>(xs, ys, alpha_)));
        pixel = blends_ ? blended(own, pixel) : own;
    }

protected:
    template <class Real>
    struct Levels {
        Real low, lowRest; ///< The second is what rounding has taken from the first.
        Real scale, hiddenFrom, hiddenTo;
    };

    struct Shown {
        RETICLE_SHARED const Levels<double>& levelsFor(double) const { return wide; }
        RETICLE_SHARED const Levels<float>& levelsFor(float) const { return narrow; }

        int channel, lastColour;
        Levels<double> wide;
        Levels<float> narrow;
        float exponent;
        ToneCurve::Scaling scaling;
        const Rgba* colours;
    };

    static Levels<float> inFloat(double low, double scale, const Interval& hidden) {
        const auto finite = [](double value) { return float(std::clamp<double>(value, -FLT_MAX, FLT_MAX)); };
        const auto below = [](double value) {
            return float(value) > value ? std::nextafter(float(value), -INFINITY) : float(value);
        };
        return {finite(low), finite(low - finite(low)), finite(scale), -below(-hidden.low), below(hidden.high)};
    }

    RETICLE_SHARED static std::int64_t fixed(double voxels) {
        return std::int64_t(std::rint(std::clamp(voxels, -0x1p36, 0x1p36) * 0x1p24));
    }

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
        const auto partOf = [&](int shift) { return (int(own >> shift & 255) * opacity_ + 127) / 255; };
        Rgba result = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            const int upper = partOf(shift), lower = int(below >> shift & 255);
            const int mixed = mode_ == Blend::Mode::Over  ? upper + (lower * (255 - partOf(24)) + 127) / 255
                              : mode_ == Blend::Mode::Add ? upper + lower
                                                          : std::max(upper, lower);
            result |= Rgba(std::min(mixed, 255)) << shift;
        }
        return result;
    }

    template <class Real>
    RETICLE_SHARED static Rgba colourOf(const Shown& shown, Real value) {
        const Levels<Real>& levels = shown.levelsFor(value);
        float place = fast::clip(float((value - levels.low - levels.lowRest) * levels.scale));
        if (std::isnan(place)) return 0;
        if (shown.scaling != ToneCurve::Scaling::Linear) place = fast::clip(stretched(place, shown.scaling));
        if (shown.exponent != 1) place = fast::clip(fast::pow(place, shown.exponent));
        return shown.colours[int(std::rint(place * float(shown.lastColour)))];
    }

    RETICLE_SHARED Rgba withAlpha(const Sum& sum, float value) const {
        const int alpha = roundTo<std::uint8_t>(255 * alphaScale_ * value);
        if (!premultiplied_) return sum.under(alpha);
        // Such a pixel may glow where it covers nothing. A frame's colours cannot exceed its alpha, so it glows on
        // black.
        const int brightest = std::max(sum.red, std::max(sum.green, sum.blue));
        const int covered = alpha == 0 && brightest > 0 ? 255 : std::min(std::max(alpha, brightest), 255);
        return (sum.under(255) & 0xFFFFFF) | Rgba(covered) << 24;
    }

    /// The mean of a few samples across the frame pixel, which keeps thin lines whole when zoomed out.
    template <class T>
    RETICLE_SHARED RealFor<T> valueAt(const Footing& xs, const Footing& ys, int channel) const {
        const Grid<const T> image(image_);
        if (tapsX_ * tapsY_ == 1) return image.at(xs.taps[0], ys.taps[0], image.z0, channel);
        RealFor<T> sum = 0;
        for (int j = 0; j < tapsY_; ++j) {
            const T* row = &image.at(image.x0, ys.taps[j], image.z0, channel);
            for (int i = 0; i < tapsX_; ++i) sum += row[xs.taps[i] - image.x0];
        }
        return sum / RealFor<T>(tapsX_ * tapsY_);
    }

    View image_;
    PlaneTransform mapping_;
    Shown channels_[Display::mostVisible]{};
    int channelCount_, alpha_, tapsX_ = 1, tapsY_ = 1;
    float alphaScale_;
    bool premultiplied_, blends_, isCovered_;
    Blend::Mode mode_;
    int opacity_;
    FieldOfView coverage_;
    std::array<std::int64_t, 3> coveredSize_{};
};

} // namespace reticle
