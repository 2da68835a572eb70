#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "app/cli/commands.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "core/batch/run_settings.h"
#include "core/engine/engine_pool.h"
#include "core/graph/other_files.h"
#include "core/image/alignment.h"
#include "core/measure/similarity.h"

namespace reticle::cli {

void compare(const Console& console, const CompareOptions& options) {
    const auto planOf = [&](const std::string& name) {
        OpenRequest request = options.opening;
        request.name = name;
        const auto warn = [&](const Message& warning) { console.warn(warning); };
        return Plan({}, console.toolkit.catalog, openFor({}, console.toolkit, request, console.progress, warn));
    };
    const Plan first = planOf(options.image), second = planOf(options.reference);
    const StepOutput image(first, sourceName), reference(second, sourceName);
    const Size &size = image.image().size, &other = reference.image().size;
    const Alignment alignment = alignmentOf(image.image(), reference.image());
    if (alignment.assumed || (alignment.repeatsPlane && size.z > 1) ||
        isPlaneWithoutDepth(image.image(), reference.image()))
        throw UsageError(TR("core", "The sizes differ: %1 and %2."), shapeText(size), shapeText(other));
    DevicePool devicePool(console.toolkit.devices, "cpu", parseBytes(options.memory));
    const SimilarityMetrics similarity =
        similarityOf({devicePool.engines().leader(), console.progress}, {image, {0, size.z}, {0, size.t}},
                     {reference, size.z == 1 && alignment.isIdentity() ? Affine{} : alignment.transform, {0, other.t}},
                     options.range);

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
