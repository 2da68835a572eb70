#pragma once

#include "core/graph/plan.h"
#include "core/operation/table.h"

namespace reticle {

class Engine;
class EnginePool;

/// Computes one time point's table, for a step that makesTable().
std::shared_ptr<const Table> tableOf(Engine& engine, const StepOutput& stepOutput, Index time, Progress& progress);

/// Calls `visit` with the table of each time point, in order; with a summary, once.
void forEachTable(const EnginePool& engines, const StepOutput& stepOutput, Progress& progress,
                  const std::function<void(const Table&)>& visit);

} // namespace reticle
