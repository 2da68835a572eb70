#include "core/engine/engine.h"

#include <utility>

#include "core/base/parallel.h"
#include "core/base/units.h"
#include "core/engine/fallback.h"
#include "core/engine/schedule.h"
#include "core/operation/table.h"

namespace reticle {
namespace {

/// Larger tiles gain no speed, and would make a modest computation use its whole memory budget.
constexpr Index largestUnit = Index(2) << 30;

/// The parts that a box is read in on its way to a GPU, so that each is sent while the next is read.
std::vector<Box> uploadsOf(const View& view, const Size& grain) {
    // Each should hold chunks enough for all cores to decode.
    const Index samples = std::clamp<Index>(2 * coreCount() * grain.count() * bytesOf(view.type), 16 << 20, 128 << 20) /
                          bytesOf(view.type);
    const Box& box = view.box;
    Size part{box.x.end, box.y.end, box.z.end, box.c.end, box.t.end}, size = box.size();
    for (const Axis axis : {Axis::T, Axis::Z, Axis::Y}) {
        if (size.count() <= samples) break;
        const Index across = size.count() / size[axis];
        part[axis] = std::max(roundDown(samples / across, grain[axis]), grain[axis]);
        size[axis] = std::min(size[axis], part[axis]);
    }
    return cellsOver(box, part);
}

/// Sets a variable for the length of a scope.
template <class T>
class Scoped {
public:
    Scoped(T& variable, T value) : variable_(variable), before_(std::exchange(variable, value)) {}
    ~Scoped() { variable_ = before_; }
    Scoped(const Scoped&) = delete;
    Scoped& operator=(const Scoped&) = delete;

private:
    T& variable_;
    T before_;
};

} // namespace

class Engine::StepContext final : public Context {
public:
    StepContext(Engine& engine, const StepOutput& stepOutput, Progress& progress, std::span<const Tile> results = {})
        : engine_(engine), stepOutput_(stepOutput), progress_(progress), results_(results) {}

    Device& device() override { return engine_.device_; }
    Progress& progress() override { return progress_; }
    Index preparedLimit() const override { return engine_.preparedLimit(); }
    Accumulator* accumulator() override {
        return engine_.accumulator_.first == stepOutput_.step().key ? engine_.accumulator_.second.get() : nullptr;
    }

    void load(const View& into, const std::function<void(const View&)>& fill, const Size& grain) override {
        const Key& key = stepOutput_.step().key;
        const auto timedFill = [&](const View& host) {
            const auto start = Progress::Clock::now();
            fill(host);
            engine_.timings_[key].kernelSeconds +=
                std::chrono::duration<double>(Progress::Clock::now() - start).count();
        };
        if (device().traits().usesHostMemory) {
            timedFill(into);
            return;
        }
        const std::vector<Box> parts = uploadsOf(into, grain);
        for (size_t index = 0; index < parts.size(); ++index) {
            const auto stage = progress_.part(index, parts.size());
            const View part = into.crop(parts[index]);
            const Tile host = device().stage(part.box, part.type);
            timedFill(host);
            engine_.timed(key, &Timing::transferSeconds, [&] { device().send(host, part); });
        }
    }

    void scan(size_t input, const Box& box, const Size& grain, const Visit& visit, Keep keep) override {
        engine_.allowPass(box);
        if (const Tile* tile = atHand(input, box)) {
            visit(tile->crop(box));
            return;
        }
        // Parts of this size use the same memory again and again, which is quicker than touching more.
        const Index side = device().traits().cellSide;
        const std::vector<Box> parts = partsOf(stepOutput_.input(input), box, grain, 64 * side * side);
        for (size_t index = 0; index < parts.size(); ++index) {
            const auto stage = progress_.part(index, parts.size());
            engine_.stream(stepOutput_.input(input), parts[index], progress_, visit, grain, keep);
        }
        progress_.setStep(int(stepOutput_.index));
    }

    Tile pull(size_t input, const Box& box, Keep keep) override {
        if (const Tile* tile = atHand(input, box)) return tile->crop(box);
        Tile tile = engine_.pull(stepOutput_.input(input), box, progress_, keep);
        progress_.setStep(int(stepOutput_.index));
        return tile;
    }

    void makeRoom(Index bytes) override { engine_.makeRoom(bytes); }
    void announcePass(const Box& box) override { engine_.allowPass(box); }

    std::shared_ptr<const Table> table(size_t input, Index time) override {
        return engine_.table(stepOutput_.input(input), time, progress_);
    }

private:
    /// The input's tile of the unit in progress, if it holds the box. It may be in no cache.
    const Tile* atHand(size_t input, const Box& box) const {
        const size_t step = stepOutput_.step().inputs[input];
        return step < results_.size() && results_[step].data && results_[step].box.contains(box) ? &results_[step]
                                                                                                 : nullptr;
    }

    void timed(const std::function<void()>& work) override {
        engine_.timed(stepOutput_.step().key, &Timing::kernelSeconds, work);
    }

    Anything recall(const Key& wanted, size_t firstPort, Index bytes, const std::function<Prepared()>& make) override {
        Key key = wanted;
        for (const size_t input : std::span(stepOutput_.step().inputs).subspan(firstPort))
            key = key.with(stepOutput_.plan.steps[input].key);
        Anything value = engine_.cache_.prepared(key);
        if (!value) {
            // Statistics and other results that take no device memory come from a scan of the whole volume.
            if (const Size& size = stepOutput_.input(0).image().size; bytes == 0)
                engine_.allowPass(Box::whole({size.x, size.y, size.z}));
            const Scoped reserved(engine_.inUse_, engine_.inUse_ + bytes);
            engine_.makeRoom(0);
            const Prepared made = make();
            engine_.cache_.add(key, made);
            value = made.value;
        }
        return value;
    }

    Engine& engine_;
    const StepOutput& stepOutput_;
    Progress& progress_;
    std::span<const Tile> results_;
};

void Engine::stream(const StepOutput& stepOutput, const Box& box, Progress& progress, const Visit& visit,
                    const Size& grain, Keep keep) {
    // This tile and a scan inside it get a quarter each, which leaves half for prepared data. Deeper scans get less.
    std::optional<Tile> tile =
        tryUnit(stepOutput, box, progress, keep, std::min({budget_ / 4, (budget_ - inUse_) / 3, largestUnit}));
    std::optional<std::array<Box, 2>> parts;
    // With large halos, halving a tile saves little memory: then use all that the budget allows.
    if (!tile) parts = halves(stepOutput, box, grain, 0.8);
    if (!tile && !parts) tile = tryUnit(stepOutput, box, progress, keep, budget_ - inUse_);
    if (tile) {
        visit(*tile);
        return;
    }
    if (!parts) parts = halves(stepOutput, box, grain, 0.98);
    if (!parts) {
        const Index bytes = inUse_ + Schedule(stepOutput, box, nullptr).bytes;
        if (bytes > budget_ || device_.traits().usesHostMemory) refuse(stepOutput.step(), bytes);
        // Other programs hold the GPU's memory, so the remaining tiles would fail too.
        throw DeviceError(GpuFull().message());
    }
    const double middle = double(parts->front().count()) / double(box.count());
    for (const int half : {0, 1}) {
        const Progress::Stage stage(progress, half == 0 ? 0 : middle, half == 0 ? middle : 1);
        stream(stepOutput, (*parts)[half], progress, visit, grain, keep);
    }
}

Tile Engine::pull(const StepOutput& stepOutput, const Box& box, Progress& progress, Keep keep) {
    Tile whole;
    const auto gather = [&](const Tile& unit) {
        if (unit.box == box) {
            whole = unit;
            return;
        }
        if (!whole.memory) whole = device_.allocate(box, unit.type);
        device_.copy(unit, whole);
    };
    stream(stepOutput, box, progress, gather, {}, keep);
    return whole;
}

Tile Engine::download(const StepOutput& stepOutput, const Tile& tile) {
    if (device_.traits().usesHostMemory) return tile;
    Tile host;
    timed(stepOutput.step().key, &Timing::transferSeconds, [&] { host = device_.download(tile); });
    return host;
}

void Engine::ask(const StepOutput& stepOutput, Progress& progress, const std::function<void(Context&)>& question) {
    StepContext context(*this, stepOutput, progress);
    question(context);
}

std::shared_ptr<const Table> Engine::table(const StepOutput& stepOutput, Index time, Progress& progress) {
    const Step& step = stepOutput.step();
    time = step.columns->isSummary ? 0 : std::min(time, step.image.size.t - 1);
    const Key key = step.key.with("table", time);
    if (const auto known = cache_.prepared(key)) return std::static_pointer_cast<const Table>(known);
    StepContext context(*this, stepOutput, progress);
    const auto made =
        std::make_shared<const Table>(dynamic_cast<const TableOperation&>(*step.operation).table(context, time));
    cache_.add(key, Prepared{made, 0, made->bytes()});
    return made;
}

Values Engine::automaticValues(const StepOutput& stepOutput, Index channel, Index time, Progress& progress) {
    Values values;
    for (const StepOutput& own : stepOutput.ownSteps()) {
        StepContext context(*this, own, progress);
        values.merge(Values(own.step().automatic));
        values.merge(own.step().operation->automaticValues(context, channel, time));
    }
    return values;
}

std::optional<Message> Engine::warning(const StepOutput& stepOutput) const {
    const std::vector<bool> leads = stepOutput.plan.leadingTo(stepOutput.index);
    for (size_t index = 0; index <= stepOutput.index; ++index)
        if (auto message =
                leads[index] ? stepOutput.plan.steps[index].operation->warning(preparedLimit()) : std::nullopt)
            return message;
    return std::nullopt;
}

void Engine::requireRoom(const StepOutput& stepOutput) const {
    const std::vector<bool> leads = stepOutput.plan.leadingTo(stepOutput.index);
    const Step* neediest = &stepOutput.step();
    Index most = 0;
    for (size_t index = 0; index <= stepOutput.index; ++index)
        if (const Index bytes = leads[index] ? Schedule({stepOutput.plan, index}, Box::whole({}), nullptr).bytes : 0;
            bytes > most) {
            // The steps after the one that is the cause add only a little.
            if (bytes > most + most / 2) neediest = &stepOutput.plan.steps[index];
            most = bytes;
        }
    if (most > budget_) refuse(*neediest, most);
}

bool Engine::tryWithoutFullPass(Index samples, const std::function<void()>& work) try {
    const Scoped limited(longestPass_, samples);
    work();
    return true;
} catch (const NeedsFullPass&) {
    return false;
}

std::map<Key, Timing> Engine::takeTimings() {
    settleLaps(0);
    return std::exchange(timings_, {});
}

void Engine::refuse(const Step& step, Index bytes) const {
    // Twice as much leaves room for what scans the step, and for keeping its result.
    throw OverBudget(TR("core",
                        "%1 needs %2 of memory at once, which is not free within the budget of %3. Crop the image, or "
                        "lower the node's radius if it has one.[[ Or raise the budget, with --memory %4M.]]"),
                     step.name, formatBytes(bytes), formatBytes(budget_), divideUp(2 * bytes, 1 << 20));
}

void Engine::allowPass(const Box& box) const {
    if (box.count() > longestPass_) throw NeedsFullPass();
}

void Engine::makeRoom(Index bytes) {
    cache_.trimTo(budget_ - inUse_ - bytes);
}

bool Engine::keeps(const Plan& plan, size_t index, bool isWanted, Keep keep) const {
    if (keep == Keep::No || plan.steps[index].operation->cachesItself()) return false;
    if (use_ == Use::Editing || (isWanted && keep == Keep::Yes)) return true;
    Index readers = 0;
    for (const Step& step : plan.steps) readers += std::ranges::count(step.inputs, index);
    return readers > 1;
}

std::optional<Tile> Engine::tryUnit(const StepOutput& stepOutput, const Box& box, Progress& progress, Keep keep,
                                    Index limit) {
    // The device may have less to give than the budget says; the second try is with an empty cache.
    for (int tries = 0;; ++tries) {
        progress.check();
        Schedule schedule(stepOutput, box, &cache_);
        for (const Need& need : schedule.needs)
            if (need.missing.count() > 2 * need.wanted.count()) allowPass(need.missing);
        if (schedule.bytes > limit) return std::nullopt;
        makeRoom(schedule.bytes);
        try {
            const Scoped reserved(inUse_, inUse_ + schedule.bytes);
            return carryOut(stepOutput.plan, schedule, progress, keep).crop(box);
        } catch (const OutOfMemory&) {
            if (tries > 0 || cache_.bytes() == 0) return std::nullopt;
            cache_.trimTo(0);
        }
    }
}

Tile Engine::carryOut(const Plan& plan, Schedule& schedule, Progress& progress, Keep keep) {
    const size_t toCompute = std::ranges::count_if(schedule.needs, [](auto& need) { return !need.missing.empty(); });
    size_t computed = 0;
    std::vector<Tile> results(schedule.needs.size());
    for (size_t index = 0; index < results.size(); ++index) {
        Need& need = schedule.needs[index];
        const Step& step = plan.steps[index];
        if (need.wanted.empty()) continue;
        const bool assembles = need.assembles();
        if (!need.missing.empty()) {
            const auto stage = progress.part(computed++, toCompute);
            need.cached.push_back(compute({plan, index}, need.missing, results, progress));
            // Cache a result that a large grain made much bigger than needed: the next tiles will ask for it.
            if (keeps(plan, index, index + 1 == results.size(), keep) ||
                need.missing.count() >= 2 * need.wanted.count())
                cache_.add(step.key, need.cached.back());
        }
        results[index] = assembles ? device_.allocate(need.wanted, step.image.type) : need.cached.back();
        if (assembles)
            for (const Tile& piece : need.cached) device_.copy(piece, results[index]);
        need.cached.clear();
        for (const size_t done : need.lastReaderOf) results[done] = {};
        makeRoom(0);
    }
    return results.back();
}

Tile Engine::compute(const StepOutput& stepOutput, const Box& box, const std::vector<Tile>& results,
                     Progress& progress) {
    const Step& step = stepOutput.step();
    std::vector<View> inputs;
    for (size_t input = 0; input < step.inputs.size(); ++input)
        inputs.push_back(results[step.inputs[input]].crop(inputBox(stepOutput.plan, step, input, box)));
    Tile output = device_.allocate(box, step.image.type);
    progress.setStep(int(stepOutput.index));
    StepContext context(*this, stepOutput, progress, results);
    step.operation->compute(context, inputs, output);
    timings_[step.key].samples += box.count();
    progress.setStep(-1);
    progress.report(1);
    return output;
}

void Engine::timed(const Key& key, double Timing::* account, const std::function<void()>& work) {
    auto stopwatch = device_.startStopwatch();
    work();
    stopwatch->stop();
    laps_.push_back({key, account, std::move(stopwatch)});
    // Reading a stopwatch waits for the device, so only long-finished ones are read here.
    settleLaps(1000);
}

void Engine::settleLaps(size_t leave) {
    for (; laps_.size() > leave; laps_.pop_front()) {
        const Lap& lap = laps_.front();
        timings_[lap.key].*lap.account += lap.stopwatch->seconds();
    }
}

} // namespace reticle
