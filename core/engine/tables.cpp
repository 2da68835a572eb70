#include "core/engine/tables.h"

#include "core/engine/engine_pool.h"

namespace reticle {

std::shared_ptr<const Table> tableOf(Engine& engine, const StepOutput& stepOutput, Index time, Progress& progress) {
    return engine.table(stepOutput, time, progress);
}

void forEachTable(const EnginePool& engines, const StepOutput& stepOutput, Progress& progress,
                  const std::function<void(const Table&)>& visit) {
    engines.leader().requireRoom(stepOutput);
    const Index times = stepOutput.step().columns->isSummary ? 1 : stepOutput.image().size.t;
    for (Index first = 0; first < times; first += Index(engines.size())) {
        std::vector<std::shared_ptr<const Table>> tables(std::min(Index(engines.size()), times - first));
        const Progress::Stage round(progress, double(first) / double(times),
                                    double(first + std::ssize(tables)) / double(times));
        engines.share(std::vector(tables.size(), 1.0), progress, [&](size_t member, size_t item, Progress& own) {
            tables[item] = tableOf(engines[member], stepOutput, first + Index(item), own);
        });
        for (const auto& table : tables) visit(*table);
    }
}

} // namespace reticle
