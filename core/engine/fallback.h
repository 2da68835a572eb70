#pragma once

#include "core/base/error.h"

namespace reticle {

/// Whether the CPU may well succeed where this has happened.
bool isGpuFault(const std::exception& error);
/// What to tell the user when it takes over.
Message cpuTakesOver(const std::exception& fault);

/// Does the work on the chosen device or, after a fault of that and a warning, on the CPU.
void fallingBackToCpu(const std::string& choice, const std::function<void(const Message&)>& warn,
                      const std::function<void(const std::string& device)>& work);

} // namespace reticle
