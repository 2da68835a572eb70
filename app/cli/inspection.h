#pragma once

#include <ostream>

#include "core/engine/engine.h"

namespace reticle::cli {

/// For each node up to the port, what the engine has spent on it.
void printTimings(std::ostream& out, Engine& engine, const StepOutput& last);

/// Prints each node's largest difference from its reference. Throws DeviceError beyond its tolerance.
void verify(std::ostream& out, Device& device, Index budget, const StepOutput& last, Progress& progress);

} // namespace reticle::cli
