#pragma once

#include <string>

namespace reticle {

/// How files become the images of an experiment.
struct ImageListing {
    std::string pattern;    ///< As NamePattern takes it, or empty.
    std::string sheet;      ///< The path of a Sheet, or empty.
    bool allSeries = false; ///< Each series of a file is an image.

    bool operator==(const ImageListing&) const = default;
};

/// Where the images of an experiment are.
struct Experiment {
    std::string place;      ///< A folder, or one file or sample.
    std::string nameFilter; ///< Of a folder, only the files that pass it count.
    ImageListing listing;

    bool operator==(const Experiment&) const = default;
};

} // namespace reticle
