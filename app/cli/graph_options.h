#pragma once

#include "app/cli/commands.h"
#include "core/graph/graph.h"

namespace reticle::cli {

/// The graph of -g, with the nodes of -f after its output, and then the values of --set.
Graph graphFrom(const RunOptions& options, const Toolkit& toolkit);

} // namespace reticle::cli
