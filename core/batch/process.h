#pragma once

#include "core/batch/run_settings.h"
#include "core/graph/other_files.h"

namespace reticle {

/// It sees the result's step before the file appears, and may throw.
using Inspect = std::function<void(const BatchItem&, const EnginePool&, const StepOutput&, Progress&)>;

/// Opens, computes and saves. It uses the team's devices and budgets, and leaves nothing in their engines.
void process(const Toolkit& toolkit, const RunSettings& settings, const BatchItem& item, const EnginePool& engines,
             Progress& progress, const Warn& warn, const Inspect& inspect = {});

} // namespace reticle
