#pragma once

#include "core/batch/image_list.h"
#include "core/export/movie.h"
#include "core/graph/toolkit.h"

namespace reticle {

/// What is done to each input of a run.
struct RunSettings {
    Graph graph;
    std::string series;
    std::optional<RawFormat> raw;
    bool asDisplayed = false;
    std::optional<Movie> movie;
    Slab slab;
    /// Where relative names start; the working folder, if it is empty.
    std::filesystem::path folder;
    bool allowOutside = false;    ///< As in OpenRequest, for every file that is read.
    std::optional<bool> compress; ///< As in WriteRequest.
    /// By their inputs' names, the images that are more than one file as it is. Copies share them.
    std::shared_ptr<const std::map<std::string, ListedImage>> images;

    /// Nothing, if the input is just a file.
    const ListedImage* imageOf(const std::string& input) const;
    Attributes attributesOf(const std::string& input) const;

    bool makesPictures() const { return asDisplayed || movie; }
    /// Without the nodes that the result does not need, such as a file that is only shown as a layer.
    Graph graphInUse() const { return graph.pruned(makesPictures()); }
    /// The path that an input's name resolves to.
    std::string placeOf(const std::string& input) const;
    OpenRequest requestFor(const std::string& input) const;
    /// The settings as options of `reticle-cli run`, except those for a movie.
    /// With `whole`, they keep every node and its name.
    std::vector<std::string> options(const Catalog& catalog, bool whole = false) const;
};

/// One input, and where its result goes.
struct BatchItem {
    std::string input;
    std::filesystem::path output;
    bool overwrite = false;
};

} // namespace reticle
