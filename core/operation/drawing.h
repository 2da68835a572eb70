#pragma once

#include "core/image/link_edit.h"
#include "core/image/painting.h"
#include "core/image/region.h"

namespace reticle {

/// What a node takes from the image that it is applied to, and not from its parameters.
struct Drawing {
    std::vector<Region> regions; ///< In the voxels of the node's input, each with its label.
    std::optional<Painting> painting;
    bool isOutdated = false; ///< The nodes before it have changed since the labels were first edited.
    bool isPreview = false;  ///< The labels are to be taken onto the input's grid, which is a proxy's.
    std::vector<LinkEdit> links;
};

} // namespace reticle
