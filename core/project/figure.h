#pragma once

#include "core/engine/host_reader.h"
#include "core/graph/toolkit.h"
#include "core/measure/chart.h"
#include "core/view/scene.h"

namespace reticle {

/// A grid of views for a paper: plain data.
struct Figure {
    /// It keeps the graph as it was when the view was taken. Its sources may be unopened. If it compares, it shows
    /// the difference, or else the other side on this one's plane. Of four panes, it shows the enlarged one.
    struct Panel {
        Scene scene;
        std::string caption;
        std::optional<Chart> chart; ///< If it has one, that takes the scene's place.
    };
    enum class Contrast { Shared, ByRow, Own };
    static constexpr std::array contrastNames{"shared", "by_row", "own"};
    static constexpr Interval allowedWidth{20, 500}, allowedDpi{50, 1200}, allowedPoints{4, 36};

    std::vector<Panel> panels;
    int columns = 2;
    Contrast contrast = Contrast::Shared;
    bool scaleBars = true, colourBars = true, letters = true, regions = true;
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
};

/// The views of a scene as panels: one, or two where it shows two sides.
std::vector<Scene> panelsOf(const Scene& scene, const Catalog& catalog);

/// Each panel so many pixels wide, from exact values. Panels that share their contrast get, for each channel, the range
/// that covers all of theirs, and the first one's gamma. Channels are matched by name, if all have one.
std::vector<DrawnPanel> drawPanels(const HostReader& hostReader, const Toolkit& toolkit, const Figure& figure,
                                   int width);

} // namespace reticle
