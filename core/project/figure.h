#pragma once

#include "core/engine/host_reader.h"
#include "core/graph/toolkit.h"
#include "core/measure/chart.h"
#include "core/view/scene.h"

namespace reticle {

/// A mark on a panel. Its places are shares of the panel's width and height.
struct Annotation {
    enum class Kind { Arrow, Text, Inset };
    static constexpr std::array kindNames{"arrow", "text", "inset"};
    /// An inset fills this share of the panel, so the part that it enlarges must be smaller.
    static constexpr Interval insetSides{0.01, 0.42};

    /// Throws UsageError if it lies outside the panel, or is an inset that would enlarge nothing.
    void check() const;
    /// How many times an inset enlarges its detail.
    double zoom() const { return insetSides.high / std::max(to.x - from.x, to.y - from.y); }

    Kind kind = Kind::Arrow;
    Point from, to; ///< An arrow's tail and tip, where a text begins, or the top left and bottom right of a detail.
    std::string text;
};

/// A grid of views for a paper: plain data.
struct Figure {
    /// It keeps the graph as it was when the view was taken. Its sources may be unopened. If it compares, it shows
    /// the difference, or else the other side on this one's plane. Of four panes, it shows the enlarged one.
    struct Panel {
        Scene scene;
        std::string caption;
        std::optional<Chart> chart;          ///< If it has one, that takes the scene's place.
        std::vector<Annotation> annotations; ///< At most one is an inset.
    };
    enum class Contrast { Shared, ByRow, Own };
    static constexpr std::array contrastNames{"shared", "by_row", "own"};
    static constexpr Interval allowedWidth{20, 500}, allowedDpi{50, 1200}, allowedPoints{4, 36};

    std::vector<Panel> panels;
    int columns = 2;
    Contrast contrast = Contrast::Shared;
    bool scaleBars = true, colourBars = true, letters = true, regions = true, channelNames = false, timeStamps = false;
    Length barLength;   ///< Of the scale bars; 0 gives each panel a round one that suits it.
    double width = 180; ///< In millimetres.
    int dpi = 300;
    double textPoints = 8;

    /// Reads and writes `barLength`.
    static const Parameter& barLengthRow();
    int columnsInUse() const { return std::clamp(int(panels.size()), 1, columns); }
};

/// Which colour stands for which value of a channel.
struct ColourBar {
    Index channel = 0;
    Interval range;
    ToneCurve curve;
    std::vector<Rgb> colours;
    std::string layer; ///< Its name, if the channel is one of a layer's.
    Interval hidden;   ///< As in ChannelDisplay.

    bool operator==(const ColourBar&) const = default;
};

struct DrawnPanel {
    Size size;
    Tile pixels; ///< Rgba, in host memory; none for a chart.
    ImageInfo image;
    std::optional<PlaneTransform> mapping; ///< From those pixels into the image; nothing for a camera's picture.
    std::vector<ColourBar> bars;
    std::optional<Message> warning;
    std::vector<Region> regions; ///< In the image's pixels.
    Tile inset;                  ///< As the pixels, if it has one.
};

/// The views of a scene as panels: one, or two where it shows two sides.
std::vector<Scene> panelsOf(const Scene& scene, const Catalog& catalog);

/// Each panel so many pixels wide, from exact values. Panels that share their contrast get, for each channel, the range
/// that covers all of theirs, and the first one's gamma. Channels are matched by name, if all have one.
std::vector<DrawnPanel> drawPanels(const HostReader& hostReader, const Toolkit& toolkit, const Figure& figure,
                                   int width);

} // namespace reticle
