#pragma once

#include "core/batch/run_settings.h"

namespace reticle {

/// The existing result at an output path, if any. For numbered files it is the first, which is written last.
std::optional<std::filesystem::path> formerResultAt(const std::filesystem::path& output);

/// Whether any of the files was modified after the result.
bool isOlderThan(const std::filesystem::path& result, const std::vector<std::string>& files);

enum class Freshness {
    Current,
    Unknown,  ///< Nothing says what it was made from.
    Outdated, ///< These settings have made it, and its input has changed since.
    Foreign,  ///< Another graph has made it, or it is of another input, or it is older than its input and may be
              ///< anyone's.
};

/// Whether an existing result is up to date, with a message for the user if it is Foreign.
std::pair<Freshness, std::optional<Message>> judge(const std::filesystem::path& result, const BatchItem& item,
                                                   const RunSettings& settings, const Toolkit& toolkit,
                                                   Progress& progress);

} // namespace reticle
