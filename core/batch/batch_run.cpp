#include "core/batch/batch_run.h"

#include <numeric>

#include "core/base/parallel.h"
#include "core/batch/shared_contrast.h"
#include "core/engine/engine_pool.h"
#include "core/engine/fallback.h"

namespace reticle {

namespace fs = std::filesystem;
using enum Outcome::State;

namespace {

/// One file of this size keeps all cores, or a GPU, busy by itself.
constexpr Index largestSmallFile = 32 << 20;

/// How many inputs a device takes at once, so that one is read or saved while another is computed.
Index lanesFor(Engine& engine, Index inputs, Index largestFile) {
    // A file may unpack to twice its size, and a watershed takes some 40 bytes for each pixel.
    const Index room = engine.budget() / std::max<Index>(64 * largestFile, 64 << 20);
    const Index useful = engine.device().traits().usesHostMemory ? coreCount() + 1 : std::min(coreCount() + 1, 8);
    return std::min({room, useful, inputs / 2});
}

} // namespace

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

Index BatchRun::bytesOf(size_t input) const {
    const Order& order = orders_.at(input).front();
    std::error_code isFolder;
    const auto bytes = Index(fs::file_size(order.settings->placeOf(order.item.input), isFolder));
    return isFolder ? 0 : bytes;
}

std::vector<size_t> BatchRun::waiting() const {
    std::vector<size_t> inputs;
    for (const auto& [index, orders] : orders_)
        if (outcomes_[index].state == Waiting) inputs.push_back(index);
    return inputs;
}

std::vector<double> BatchRun::weightsOf(std::span<const size_t> inputs) const {
    // Opening and saving cost something even for the smallest file.
    constexpr double least = 1 << 16;
    std::vector<double> sizes;
    for (const size_t input : inputs) sizes.push_back(bytesOf(input) == 0 ? 0 : least + double(bytesOf(input)));
    const auto known = double(std::ssize(sizes) - std::ranges::count(sizes, 0.0));
    std::ranges::replace(sizes, 0.0, known > 0 ? std::reduce(sizes.begin(), sizes.end()) / known : 1);
    return sizes;
}

void BatchRun::run(const std::string& device, Index memory, Progress& progress, const Inspect& inspect) {
    std::vector<size_t> inputs = waiting(), small;
    Index largest = 0;
    for (const size_t input : inputs)
        if (const Index bytes = bytesOf(input); bytes > 0 && bytes <= largestSmallFile) {
            small.push_back(input);
            largest = std::max(largest, bytes);
        }
    // The budget decides a 3D picture's resolution, and other work at the same time would falsify timings.
    const bool needsAll = inspect || std::ranges::any_of(outputs_, [this](const BatchOutput& output) {
                              const Graph& graph = output.settings().graph;
                              return std::ranges::any_of(graph.nodesInUse(), [&](const Node& node) {
                                  return isCamera(graph, node.name, toolkit_.catalog);
                              });
                          });
    std::optional<DevicePool> pool;
    double done = 0;
    if (!needsAll && small.size() > 1) {
        const EnginePool first = pool.emplace(toolkit_.devices, device, memory).engines();
        if (const Index lanes = lanesFor(first.leader(), Index(small.size() / first.size()), largest); lanes > 1) {
            done = double(small.size()) / double(inputs.size());
            const Progress::Stage stage(progress, 0, done);
            runSideBySide(*pool, small, lanes, progress);
            pool.reset();
            inputs = waiting();
        }
    }
    if (!inputs.empty()) {
        const Progress::Stage stage(progress, done, 1);
        const EnginePool all = (pool ? *pool : pool.emplace(toolkit_.devices, device, memory)).engines();
        const bool byInput = inputs.size() >= all.size();
        (byInput ? all : EnginePool(all.leader()))
            .share(weightsOf(inputs), progress, [&](size_t member, size_t place, Progress& own) {
                carryOut(inputs[place], byInput ? EnginePool(all[member]) : all, own, inspect, false);
            });
    }
    conclude(progress);
}

void BatchRun::runSideBySide(DevicePool& pool, std::span<const size_t> inputs, Index lanes, Progress& progress) {
    pool.multiply(toolkit_.devices, lanes);
    const EnginePool all = pool.engines();
    const auto cores = int(divideUp(coreCount(), Index(all.size())));
    all.share(weightsOf(inputs), progress, [&](size_t member, size_t place, Progress& own) {
        withCores(cores, [&] { carryOut(inputs[place], EnginePool(all[member]), own, {}, true); });
    });
}

void BatchRun::carryOut(size_t input, const EnginePool& engines, Progress& progress, const Inspect& inspect,
                        bool hasShare) {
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
        if (hasShare && (dynamic_cast<const OverBudget*>(&error) || dynamic_cast<const OutOfMemory*>(&error)))
            outcome = {Waiting};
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
