#pragma once

#include "core/batch/run_settings.h"

namespace reticle {

/// One more result of a batch, which is made in the same pass over its inputs.
struct FurtherOutput {
    std::string node, path;
    bool asDisplayed = false;
};

/// The description of a batch: one graph applied to many inputs.
struct Batch {
    RunSettings settings;
    std::vector<std::string> inputs;
    /// {name} stands for an input's name, and {well} for its attribute of that name. A .csv with none gathers the rows
    /// of all.
    std::string output;
    /// With neither, an output that exists is an error. With both, those are kept that are known to be up to date.
    bool overwrite = false, resume = false;
    /// Only for a single input: after an interrupted batch, nobody could tell which inputs are still originals.
    bool mayReplaceInput = false;

    /// How the inputs, while they are files, become images. By default it is that of the graph's experiment.
    ImageListing listing;
    std::vector<FurtherOutput> further;

    /// Replaces the inputs by the images that they make, without those that are left out. Returns a note on each of
    /// those.
    std::vector<Message> list(const Toolkit& toolkit, Progress& progress);
    /// A batch for each output, with no further ones.
    std::vector<Batch> byOutput() const;

    /// Whether the output has a field that stands for something of each input.
    bool namesEach() const;
    bool gathers() const;
    /// A path with the fields filled in for an input.
    std::string filled(std::string path, const std::string& input) const;
    std::filesystem::path outputOf(const std::string& input) const;
    /// Throws UsageError if an output would replace another, or a file that is read.
    void check(const Toolkit& toolkit, Progress& progress) const;
    /// The line that does the same in a POSIX shell, for a batch that has not been listed.
    std::string command(const Catalog& catalog, const std::string& device) const;
};

} // namespace reticle
