#pragma once

#include <map>
#include <optional>
#include <string>

#include "core/image/image_info.h"

namespace reticle {

/// How a value's share of the contrast range, from 0 to 1, becomes a place in the colour map.
struct ToneCurve {
    /// The last two bring out faint values beside bright ones. Their constants are those of SAOImage DS9.
    enum class Scaling { Linear, Log, Asinh };
    static constexpr std::array scalingNames{"linear", "log", "asinh"};
    static constexpr float logGain = 1000, asinhGain = 10;

    double gamma = 1;
    Scaling scaling = Scaling::Linear;

    double operator()(double share) const;
    bool operator==(const ToneCurve&) const = default;
};

/// How a layer's colours join those below it.
struct Blend {
    enum class Mode { Over, Add, Lighten, Chequerboard };
    static constexpr std::array modeNames{"over", "add", "lighten", "chequerboard"};

    Mode mode = Mode::Over;
    double opacity = 1;

    bool operator==(const Blend&) const = default;
};

/// What the user chose for a channel. What is missing follows from the image.
struct ChannelDisplay {
    std::optional<bool> visible;
    std::optional<std::string> colourMap;
    std::optional<Interval> range; ///< The values at the ends of the colour map.
    std::optional<double> gamma;   ///< Above 1 brightens the middle.
    ToneCurve::Scaling scaling = ToneCurve::Scaling::Linear;
    double exposure = 0; ///< In stops: each halves the part of the range that is shown.
    /// Values up to this are hidden; with a diverging colour map, those that lie no further from 0.
    std::optional<double> threshold;

    /// The values at the ends of the colour map, once the exposure is applied to `chosen`.
    Interval exposed(const Interval& chosen) const;
    /// The values that the threshold hides, with both ends. Its width is negative if there are none.
    Interval hidden() const;

    bool operator==(const ChannelDisplay&) const = default;
};

/// How masks and labels are shown, whichever node they come from.
struct LabelDisplay {
    enum class Style { Both, Fill, Outline };
    static constexpr std::array styleNames{"both", "fill", "outline"};

    /// The node whose image lies under them; empty for none. By default it is the one that they were found in.
    std::optional<std::string> over;
    Style style = Style::Both;
    double opacity = 0.3; ///< Of the fill.

    bool operator==(const LabelDisplay&) const = default;
};

/// How a node's output is shown. It is saved with the graph, and changes no filter's result.
struct Display {
    static constexpr int mostVisible = 8;

    std::map<Index, ChannelDisplay> channels;

    ChannelDisplay chosen(Index channel) const;

    /// At most `mostVisible`, and never alpha.
    std::vector<Index> visibleChannels(const ImageInfo& image) const;
    /// The name of the channel's map; nothing, where the file's own applies.
    std::optional<std::string> colourMapOf(const ImageInfo& image, Index channel) const;
    std::vector<Rgb> coloursOf(const ImageInfo& image, Index channel) const;
    double gammaOf(const ImageInfo& image, Index channel) const;
    ToneCurve curveOf(const ImageInfo& image, Index channel) const {
        return {gammaOf(image, channel), chosen(channel).scaling};
    }

    bool operator==(const Display&) const = default;
};

} // namespace reticle
