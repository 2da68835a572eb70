#pragma once

#include "core/source/formats.h"

namespace reticle {

/// One image of an experiment.
struct ListedImage {
    std::string name; ///< Its file or its first, with its series if the file gives several images.
    FileStack stack;  ///< It has one file at least.
    std::string series;
    Attributes attributes;
    std::optional<Message> failure; ///< Why it cannot be used, such as a channel that it lacks.
};

/// How files become the images of an experiment.
struct ImageListing {
    std::string pattern;    ///< As NamePattern takes it, or empty.
    std::string sheet;      ///< The path of a Sheet, or empty.
    bool allSeries = false; ///< Each series of a file is an image.

    bool operator==(const ImageListing&) const = default;
};

/// In the order of their first files. `opening` says how files are opened for their series. Throws UsageError for a
/// wrong pattern, and InputError for a sheet that cannot be read.
std::vector<ListedImage> listImages(const std::vector<std::string>& files, const ImageListing& listing,
                                    const Formats& formats, const OpenRequest& opening, Progress& progress);

} // namespace reticle
