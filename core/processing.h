#pragma once

#include "core/movie.h"
#include "core/toolkit.h"

namespace reticle {

/// What is done to each input of a run.
struct Processing {
    Graph graph;
    std::string series;
    std::optional<RawFormat> raw;
    bool asDisplayed = false;
    std::optional<Movie> movie;
    Slab slab;
    /// Where relative names start; the working folder, if it is empty.
    std::filesystem::path folder;
    bool allowOutside = false; ///< As in OpenRequest, for every file that is read.

    bool makesPictures() const { return asDisplayed || movie; }
    /// What an input's name stands for.
    std::string placeOf(const std::string& input) const;
    OpenRequest requestFor(const std::string& input) const;
    /// As `reticle-cli run` takes them, but for the movie.
    std::vector<std::string> options(const Catalog& catalog) const;
};

/// One input, and where its result goes.
struct Order {
    std::string input;
    std::filesystem::path output;
    bool overwrite = false;
};

using Warn = std::function<void(const Message&)>;
/// It sees the result's step before the file appears, and may throw.
using Inspect = std::function<void(const Order&, const Team&, const Port&, Job&)>;

/// Opens an image, and the files that the graph names.
Source openFor(const Graph& graph, const Toolkit& toolkit, const OpenRequest& request, Job& job, const Warn& warn);

/// Opens those that the source does not hold yet. Throws InputError.
void addOtherFiles(Source& source, const Graph& graph, const Toolkit& toolkit, Job& job, const Warn& warn,
                   bool allowOutside = false);

/// Opens, computes and saves. It uses the team's devices and budgets, and leaves nothing in their engines.
void process(const Toolkit& toolkit, const Processing& processing, const Order& order, const Team& team, Job& job,
             const Warn& warn, const Inspect& inspect = {});

} // namespace reticle
