#pragma once

#include "core/batch/run_settings.h"
#include "core/graph/other_files.h"

namespace reticle {

/// A callback that is given the result's step before the file is committed. It may throw.
using Inspect = std::function<void(const BatchItem&, const EnginePool&, const StepOutput&, Progress&)>;

/// Opens, computes and saves one item. It uses the pool's devices and budgets, and leaves nothing in its engines.
void process(const Toolkit& toolkit, const RunSettings& settings, const BatchItem& item, const EnginePool& engines,
             Progress& progress, const Warn& warn, const Inspect& inspect = {});

} // namespace reticle
