#pragma once

#include "core/batch/run_settings.h"

namespace reticle {

/// What made a result. It is kept in an extended attribute, so that every format has one and like results have like
/// bytes. On a file system without those, a result has none.
struct Provenance {
    Key recipe; ///< The settings, and where the input lies as seen from the result.
    Key inputs; ///< The sizes and times of all the files that are read.

    static Provenance of(const RunSettings& settings, const Toolkit& toolkit, const BatchItem& item,
                         Progress& progress);
    /// Nothing, if it has none or has been changed since.
    static std::optional<Provenance> on(const std::filesystem::path& result);
    void putOn(const std::filesystem::path& result) const;
};

/// The input, the files that the graph's nodes read beside it, and those that any of these names.
std::vector<std::string> filesRead(const RunSettings& settings, const Toolkit& toolkit, const std::string& input,
                                   Progress& progress);

/// Of all that the processing says, but for its folder.
Key recipeKeyOf(const RunSettings& settings, const Catalog& catalog);

} // namespace reticle
