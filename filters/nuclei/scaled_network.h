#pragma once

#include "core/operation/operation.h"

namespace reticle {

/// The network on one volume of the first input, in grey or RGB, rescaled in its planes.
class ScaledNetwork {
public:
    /// The nuclei that it finds best have from so many pixels to so many across.
    static constexpr Interval diameters{22, 40};
    /// The factor that brings nuclei of this diameter within those.
    static double scaleFor(double diameter);

    /// It finds the volume's contrast, which may take a pass over it.
    ScaledNetwork(Context& context, const Box& volume, SampleType type, double scale);

    /// Fills a view of one plane, as LeaveTask does.
    void findHeights(const View& output, bool weighsBySize) const;
    /// On the host, the maps of a window that is taken for a whole image.
    Tile mapsOfWindow(const Box& window) const;

private:
    /// The squares of the network's map that a box of the image's pixels reads.
    Box squaresOf(const Box& pixels) const;
    Tile run(const Box& map, const Box& squares, Range plane) const;

    Context& context_;
    Box volume_;
    double scale_;
    Interval contrast_;
};

} // namespace reticle
