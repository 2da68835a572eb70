#pragma once

#include "core/batch/batch.h"

namespace reticle {

/// The batch's graph, with each automatic range replaced by the one that covers those of all inputs, so that their
/// pictures can be compared. An input that cannot be read plays no part.
Graph withSharedContrast(const Toolkit& toolkit, const Batch& batch, Engine& engine, Progress& progress);

} // namespace reticle
