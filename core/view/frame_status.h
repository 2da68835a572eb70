#pragma once

#include "core/image/statistics.h"
#include "core/operation/parameter.h"
#include "core/view/frame_target.h"

namespace reticle {

/// How far a camera's picture has come.
struct Refinement {
    Size rays;       ///< Across and down; fewer than the view's pixels in a draft.
    int samples = 0; ///< For each ray.
    int wanted = 0;
    bool draft = false;

    bool finished() const { return !draft && samples >= wanted; }
};

/// What a drawn frame is, and what it still lacks.
struct FrameStatus {
    DisplayPath path = DisplayPath::HostCopy;
    double coarseness = 1; ///< How many of the image's pixels one of those that were filtered spans.
    bool partial = false;  ///< It was made from a part of the image, where the result depends on all.
    Refinement camera;     ///< Finished, if there is none.
    std::optional<Message> warning;
    double differenceReach = 0; ///< Where the colours of a comparison's difference end.

    bool isPreview() const { return coarseness > 1 || partial; }
    /// Whether FrameRenderer::refine() has nothing to add.
    bool finished() const { return camera.finished() && (!partial || warning); }
};

/// What the editors of a node need to know of the pixels.
struct NodeStatistics {
    Values automatic; ///< What the parameters that are Auto come to.
    Interval inputRange;
    std::map<int, Histogram> slotHistograms; ///< By a camera's slot; 0 is the input of any other node with a level.
};

} // namespace reticle
