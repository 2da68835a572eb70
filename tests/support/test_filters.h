#pragma once

#include "core/operation/filter.h"

/// Filters of the kinds that the engine and the window must handle, and that no built-in filter is yet.
/// They run on the CPU, and take float32.
namespace reticle::test {

/// The first input less the second.
Filter subtractFilter();

/// Sums along x, so it needs whole lines.
Filter runningSumFilter();

/// Passes its input on, once the gate is open; until then it only waits, and can be cancelled.
Filter gatedFilter(const std::atomic<bool>& open);

} // namespace reticle::test
