#pragma once

#include "core/batch/run_settings.h"
#include "core/graph/other_files.h"

namespace reticle {

/// A callback that is given the result's step before the file is committed. It may throw.
using Inspect = std::function<void(const BatchItem&, const EnginePool&, const StepOutput&, Progress&)>;

/// One result to make of an input.
struct Order {
    const RunSettings* settings;
    BatchItem item;
};

/// Opens one input, and computes and saves its results, which share their work. It uses the pool's devices and budgets,
/// and leaves nothing in its engines. Returns the number of rows of the first table, if there is one.
std::optional<size_t> process(const Toolkit& toolkit, std::span<const Order> orders, const EnginePool& engines,
                              Progress& progress, const Warn& warn, const Inspect& inspect = {});

} // namespace reticle
