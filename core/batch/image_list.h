#pragma once

#include "core/graph/experiment.h"
#include "core/source/formats.h"

namespace reticle {

/// One image of an experiment.
struct ListedImage {
    std::string name;   ///< Its file or its first, with its series if the file gives several images.
    FileStack stack;    ///< It has one file at least.
    std::string series; ///< Its number, if the file holds several.
    ImageId id;
    Attributes attributes;
    std::optional<Message> failure; ///< Why it cannot be used, such as a channel that it lacks.
};

/// In the order of their first files, whose relative names start at `folder`. `opening` says how files are opened for
/// their series. Throws UsageError for a wrong pattern, and InputError for a sheet that cannot be read.
std::vector<ListedImage> listImages(const std::vector<std::string>& files, const std::filesystem::path& folder,
                                    const ImageListing& listing, const Formats& formats, const OpenRequest& opening,
                                    Progress& progress);

/// The path that a file's name stands for. A sample's name stays as it is.
std::string placeIn(const std::filesystem::path& folder, const std::string& file);

} // namespace reticle
