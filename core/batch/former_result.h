#pragma once

#include "core/batch/run_settings.h"

namespace reticle {

/// What lies under an output's name, if anything; of numbered files the first, which is the last to appear.
std::optional<std::filesystem::path> formerResultAt(const std::filesystem::path& output);

/// Whether any of the files has been written since.
bool isOlderThan(const std::filesystem::path& result, const std::vector<std::string>& files);

enum class Freshness {
    Current,
    Unknown,  ///< Nothing says what it was made from.
    Outdated, ///< These settings have made it, and its input has changed since.
    Foreign,  ///< Another graph has made it, or it is of another input, or it is older than its input and may be
              ///< anyone's.
};

/// With what to tell the user, if it is foreign.
std::pair<Freshness, std::optional<Message>> judge(const std::filesystem::path& result, const BatchItem& item,
                                                   const RunSettings& settings, const Toolkit& toolkit,
                                                   Progress& progress);

} // namespace reticle
