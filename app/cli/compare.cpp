#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "app/cli/commands.h"
#include "core/base/units.h"
#include "core/batch/run_settings.h"
#include "core/engine/engine_pool.h"
#include "core/graph/other_files.h"
#include "core/measure/similarity.h"

namespace reticle::cli {

void compare(const Console& console, const CompareOptions& options) {
    const auto planOf = [&](const std::string& name) {
        OpenRequest request = options.opening;
        request.name = name;
        const auto warn = [&](const Message& warning) { console.warn(warning); };
        return Plan({}, console.toolkit.catalog, openFor({}, console.toolkit, request, console.progress, warn));
    };
    const auto allOf = [](const Plan& plan) {
        const StepOutput stepOutput(plan, sourceName);
        return Planes{stepOutput, stepOutput.image().box().z, stepOutput.image().box().t};
    };
    const Plan image = planOf(options.image), reference = planOf(options.reference);
    DevicePool devicePool(console.toolkit.devices, "cpu", parseBytes(options.memory));
    const SimilarityMetrics similarity =
        similarityOf({devicePool.engines().leader(), console.progress}, allOf(image), allOf(reference), options.range);

    const nlohmann::ordered_json json{{"psnr", similarity.psnr()},
                                      {"ssim", similarity.ssim},
                                      {"range", similarity.range},
                                      {"mse", similarity.meanSquaredError},
                                      {"max_difference", similarity.largestDifference},
                                      {"nan", similarity.leftOut}};
    if (options.json)
        console.out << json.dump(2) << '\n';
    else
        for (const auto& item : json.items())
            console.out << fmt::format("{:16}{:.10g}\n", item.key(), item.value().get<double>());
}

} // namespace reticle::cli
