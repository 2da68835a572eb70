#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "app/cli/commands.h"
#include "core/likeness.h"
#include "core/processing.h"
#include "core/units.h"

namespace reticle::cli {

void compare(const Console& console, const CompareOptions& options) {
    const auto planOf = [&](const std::string& name) {
        OpenRequest request = options.opening;
        request.name = name;
        const auto warn = [&](const Message& warning) { console.warn(warning); };
        return Plan({}, console.toolkit.catalog, openFor({}, console.toolkit, request, console.job, warn));
    };
    const auto allOf = [](const Plan& plan) {
        const Port port(plan, sourceName);
        return Planes{port, port.image().box().z, port.image().box().t};
    };
    const Plan image = planOf(options.image), reference = planOf(options.reference);
    Crew crew(console.toolkit.devices, "cpu", parseBytes(options.memory));
    const Likeness likeness =
        likenessOf({crew.team().leader(), console.job}, allOf(image), allOf(reference), options.range);

    const nlohmann::ordered_json json{{"psnr", likeness.psnr()},
                                      {"ssim", likeness.ssim},
                                      {"range", likeness.range},
                                      {"mse", likeness.meanSquaredError},
                                      {"max_difference", likeness.largestDifference},
                                      {"nan", likeness.leftOut}};
    if (options.json)
        console.out << json.dump(2) << '\n';
    else
        for (const auto& item : json.items())
            console.out << fmt::format("{:16}{:.10g}\n", item.key(), item.value().get<double>());
}

} // namespace reticle::cli
