#include "core/batch/batch_run.h"

#include <numeric>

#include "core/batch/shared_contrast.h"
#include "core/engine/engine_pool.h"
#include "core/engine/fallback.h"

namespace reticle {

namespace fs = std::filesystem;
using enum Outcome::State;

Message naming(const std::string& input, const Message& message) {
    return message.english().find(input) == std::string::npos ? Message(TR("core", "%1: %2"), input, message) : message;
}

BatchRun::BatchRun(const Toolkit& toolkit, const Batch& batch, Progress& progress, Listener listener,
                   const std::string& device, Index memory)
    : toolkit_(toolkit), listener_(std::move(listener)), outcomes_(batch.inputs.size()) {
    batch.check(toolkit_, progress);
    for (Batch& each : batch.byOutput()) {
        // A device that fails here fails again in run(), which says so.
        if (each.inputs.size() > 1 && each.settings.makesPictures())
            fallingBackToCpu(
                deviceIds(device).front(), [](const Message&) {},
                [&](const std::string& chosen) {
                    DevicePool devicePool(toolkit_.devices, chosen, memory);
                    each.settings.graph = withSharedContrast(toolkit_, each, devicePool.engines().leader(), progress);
                });
        outputs_.emplace_back(toolkit_, std::move(each), progress);
    }
    for (size_t input = 0; input < outcomes_.size(); ++input) plan(input);
}

void BatchRun::plan(size_t input) {
    std::vector<Order> orders;
    for (const BatchOutput& output : outputs_) {
        if (output.refusals().contains(input)) {
            note(input, {Failed, output.refusals().at(input)});
            return;
        }
        if (output.items().contains(input)) orders.push_back({&output.settings(), output.items().at(input)});
    }
    if (orders.empty())
        note(input, {Kept});
    else
        orders_[input] = std::move(orders);
}

std::vector<double> BatchRun::weights() const {
    // Opening and saving cost something even for the smallest file.
    constexpr double least = 1 << 16;
    std::vector<double> sizes;
    for (const auto& [index, orders] : orders_) {
        std::error_code isFolder;
        const auto bytes = double(fs::file_size(orders.front().settings->placeOf(orders.front().item.input), isFolder));
        sizes.push_back(isFolder ? 0 : least + bytes);
    }
    const auto known = double(std::ssize(sizes) - std::ranges::count(sizes, 0.0));
    std::ranges::replace(sizes, 0.0, known > 0 ? std::reduce(sizes.begin(), sizes.end()) / known : 1);
    return sizes;
}

void BatchRun::run(const std::string& device, Index memory, Progress& progress, const Inspect& inspect) {
    std::erase_if(orders_, [this](const auto& entry) { return outcomes_[entry.first].state != Waiting; });
    if (!orders_.empty()) {
        DevicePool devicePool(toolkit_.devices, device, memory);
        const EnginePool all = devicePool.engines();
        const bool byInput = orders_.size() >= all.size();
        std::vector<size_t> inputs;
        for (const auto& [index, orders] : orders_) inputs.push_back(index);
        (byInput ? all : EnginePool(all.leader()))
            .share(weights(), progress, [&](size_t member, size_t place, Progress& own) {
                carryOut(inputs[place], byInput ? EnginePool(all[member]) : all, own, inspect);
            });
    }
    conclude(progress);
}

void BatchRun::carryOut(size_t input, const EnginePool& engines, Progress& progress, const Inspect& inspect) {
    note(input, {Running});
    Outcome outcome{Done};
    try {
        const auto warn = [&](const Message& warning) { outcome.warnings.push_back(warning); };
        outcome.rows = process(toolkit_, orders_.at(input), engines, progress, warn, inspect);
    } catch (const std::exception& error) {
        if (progress.cancelled() || isGpuFault(error)) {
            note(input, {Waiting});
            throw;
        }
        outcome = {Failed, explain(error), dynamic_cast<const UsageError*>(&error) != nullptr, outcome.warnings};
    }
    note(input, std::move(outcome));
}

void BatchRun::note(size_t input, Outcome outcome) {
    for (const BatchOutput& output : outputs_) outcome.failure = output.withoutPart(outcome.failure, input);
    const std::lock_guard lock(mutex_);
    outcomes_[input] = std::move(outcome);
    if (listener_) listener_(input, outcomes_[input]);
}

void BatchRun::conclude(Progress& progress) {
    std::vector<size_t> finished;
    for (size_t index = 0; index < outcomes_.size(); ++index)
        if (outcomes_[index].state == Done || outcomes_[index].state == Kept) finished.push_back(index);
    for (BatchOutput& output : outputs_) output.conclude(finished, progress);
}

} // namespace reticle
