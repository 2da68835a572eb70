#pragma once

#include "core/base/error.h"

namespace reticle {

/// Whether the CPU may well succeed where this has happened.
bool isGpuFault(const std::exception& error);
/// The warning to show when the CPU takes over after this fault.
Message cpuTakesOver(const std::exception& fault);

/// Runs the work on the chosen device; after a GPU fault, warns and runs it again on the CPU.
void fallingBackToCpu(const std::string& choice, const std::function<void(const Message&)>& warn,
                      const std::function<void(const std::string& device)>& work);

} // namespace reticle
