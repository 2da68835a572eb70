#pragma once

#include <map>
#include <optional>
#include <string>

#include "core/image/image_info.h"

namespace reticle {

/// What the user chose for a channel. What is missing follows from the image.
struct ChannelDisplay {
    std::optional<bool> visible;
    std::optional<std::string> colourMap;
    std::optional<Interval> range; ///< The values at the ends of the colour map.
    std::optional<double> gamma;   ///< Above 1 brightens the middle.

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

    bool operator==(const Display&) const = default;
};

} // namespace reticle
