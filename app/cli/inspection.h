#pragma once

#include <ostream>

#include "core/engine/engine.h"

namespace reticle::cli {

/// Prints the time that the engine has spent on each node up to `last`.
void printTimings(std::ostream& out, Engine& engine, const StepOutput& last);

/// Prints each node's largest difference from its reference. Throws DeviceError beyond its tolerance.
void verify(std::ostream& out, Device& device, Index budget, const StepOutput& last, Progress& progress);

} // namespace reticle::cli
