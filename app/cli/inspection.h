#pragma once

#include <ostream>

#include "core/engine.h"

namespace reticle::cli {

/// For each node up to the port, what the engine has spent on it.
void printTimings(std::ostream& out, Engine& engine, const Port& last);

/// Prints each node's largest difference from its reference. Throws DeviceError beyond its tolerance.
void verify(std::ostream& out, Device& device, Index budget, const Port& last, Job& job);

} // namespace reticle::cli
