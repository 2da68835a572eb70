#pragma once

#include "core/processing.h"

namespace reticle {

/// What lies under an output's name, if anything; of numbered files the first, which is the last to appear.
std::optional<std::filesystem::path> formerResultAt(const std::filesystem::path& output);

enum class Freshness {
    Current,
    Unknown,  ///< Nothing says what it was made from.
    Outdated, ///< Its input has changed since.
    Foreign,  ///< Another graph has made it, or it is of another input.
};

/// With what to tell the user, if it is outdated or foreign.
std::pair<Freshness, std::optional<Message>> judge(const std::filesystem::path& result, const Order& order,
                                                   const Processing& processing, const Toolkit& toolkit, Job& job);

} // namespace reticle
