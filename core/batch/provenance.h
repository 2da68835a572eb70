#pragma once

#include "core/batch/run_settings.h"

namespace reticle {

/// Hashes of the settings and inputs that made a result. They are kept in an extended attribute, which works for every
/// format and leaves equal results byte-identical. A file system without such attributes stores none.
struct Provenance {
    Key recipe; ///< The settings, and where the input lies as seen from the result.
    Key inputs; ///< The sizes and times of all the files that are read.

    static Provenance of(const RunSettings& settings, const Toolkit& toolkit, const BatchItem& item,
                         Progress& progress);
    /// Reads a result's provenance; nothing if it has none or has been modified since.
    static std::optional<Provenance> on(const std::filesystem::path& result);
    void putOn(const std::filesystem::path& result) const;
};

/// The input, the files that the graph's nodes read beside it, and those that any of these names.
std::vector<std::string> filesRead(const RunSettings& settings, const Toolkit& toolkit, const std::string& input,
                                   Progress& progress);

/// A hash of all the run settings except the folder.
Key recipeKeyOf(const RunSettings& settings, const Catalog& catalog);

} // namespace reticle
