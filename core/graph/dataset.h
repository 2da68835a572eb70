#pragma once

#include "core/graph/experiment.h"
#include "core/graph/metadata_overrides.h"
#include "core/image/link_edit.h"
#include "core/image/painting.h"
#include "core/image/region.h"

namespace reticle {

/// What the user has said of the images: where they are, and their metadata overrides, regions and edited labels. Each
/// of those belongs to one image, though overrides and regions can be shared.
struct Dataset {
    MetadataOverrides overrides; ///< For every image that has none of its own.
    std::vector<Region> regions; ///< For every image, beside its own.
    /// A saved result notes what it was made with under an empty id, and so passes none of it on.
    std::map<ImageId, MetadataOverrides> ownOverrides;
    std::map<ImageId, std::vector<Region>> ownRegions;
    /// By image and node. They outlast their node, so that no change of the graph loses them.
    std::map<ImageId, std::map<std::string, Painting>> paintings;
    std::map<ImageId, std::vector<LinkEdit>> linkEdits;
    std::map<ImageId, std::string> leftOut; ///< The images that no batch or summary takes, each with the reason.
    std::optional<Experiment> experiment;

    const MetadataOverrides& overridesOf(const Source& source) const;
    /// The shared ones, and then the image's own.
    std::vector<Region> regionsOf(const Source& source) const;
    /// Nothing, if the image has none of that name.
    Region* region(const Source& source, std::string_view name);

    /// Nothing, if the node's labels have not been edited on that image.
    const Painting* paintingOf(const ImageId& id, const std::string& node) const;
    /// Those of all images.
    std::vector<StoredLabels*> storedLabels();

    /// Gives each image's data a new id, or drops it where `change` returns none.
    void changeIds(const std::function<std::optional<ImageId>(const ImageId&)>& change);
    /// Throws UsageError if some image would have two regions of one name, or too many.
    void checkRegions() const;

    bool operator==(const Dataset&) const = default;
};

} // namespace reticle
