#include "app/cli/inspection.h"

#include <fmt/format.h>

#include "core/base/error.h"
#include "core/engine/verify.h"
#include "filters/catalog.h"

namespace reticle::cli {
namespace {

std::vector<StepOutput> portsUpTo(const StepOutput& last) {
    const std::vector<bool> leads = last.plan.leadingTo(last.index);
    std::vector<StepOutput> ports;
    for (size_t index = 0; index <= last.index; ++index)
        if (leads[index]) ports.emplace_back(last.plan, index);
    return ports;
}

} // namespace

void printTimings(std::ostream& out, Engine& engine, const StepOutput& last) {
    auto timings = engine.takeTimings();
    out << fmt::format("{:16}{:8}{:>12}{:>14}\n", "node", "device", "kernel ms", "transfer ms");
    const std::vector<StepOutput> ports = portsUpTo(last);
    Timing sum;
    for (size_t index = 0; index < ports.size(); ++index) {
        const Step& step = ports[index].step();
        sum.kernelSeconds += timings[step.key].kernelSeconds;
        sum.transferSeconds += timings[step.key].transferSeconds;
        if (index + 1 < ports.size() && ports[index + 1].step().name == step.name) continue;
        out << fmt::format("{:15} {:8}{:12.3f}{:14.3f}\n", step.name, engine.device().traits().id,
                           1000 * sum.kernelSeconds, 1000 * sum.transferSeconds);
        sum = {};
    }
}

void verify(std::ostream& out, Device& device, Index budget, const StepOutput& last, Progress& progress) {
    const auto plain = openReference();
    Engine engine(device, budget), reference(*plain, std::min(budget, plain->traits().memory));
    for (const StepOutput& stepOutput : portsUpTo(last)) {
        const Step& step = stepOutput.step();
        if (step.inputs.empty()) continue;
        const Box whole = step.image.box();
        const Difference difference = compareWithReference(engine, reference, stepOutput, {&whole, 1}, progress);
        const Tolerance tolerance = step.operation->tolerance();
        const std::string average = fmt::format(", root mean square {:.3g}", difference.rootMeanSquare());
        out << fmt::format("{}: largest difference {:.3g}{} (allowed: {:.3g})\n", step.name, difference.largest(),
                           tolerance.onAverage ? average : "", difference.allowedBy(tolerance));
        if (!difference.within(tolerance))
            throw DeviceError(TR("app",
                                 "%1 differs from its reference on %2, so nothing was saved. Please report it, and "
                                 "try another --device."),
                              step.name, device.traits().id);
    }
}

} // namespace reticle::cli
