#include "core/engine.h"

#include <utility>

#include "core/fallback.h"
#include "core/schedule.h"
#include "core/units.h"

namespace reticle {
namespace {

/// Larger units gain no speed, and would make a modest job take all the memory that it is allowed.
constexpr Index largestUnit = Index(2) << 30;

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
    StepContext(Engine& engine, const Port& port, Job& job) : engine_(engine), port_(port), job_(job) {}

    Device& device() override { return engine_.device_; }
    Job& job() override { return job_; }
    Index preparedLimit() const override { return engine_.preparedLimit(); }
    Exposure* exposure() override {
        return engine_.lent_.first == port_.step().key ? engine_.lent_.second.get() : nullptr;
    }

    void load(const View& into, const std::function<void(const View&)>& fill) override {
        const bool direct = device().traits().usesHostMemory;
        const Tile host = direct ? Tile{into} : device().stage(into.box, into.type);
        const auto start = Job::Clock::now();
        fill(host);
        engine_.timings_[port_.step().key].kernelSeconds +=
            std::chrono::duration<double>(Job::Clock::now() - start).count();
        if (!direct) engine_.timed(port_.step().key, &Timing::transferSeconds, [&] { device().send(host, into); });
    }

    void scan(size_t port, const Box& box, const Size& grain, const Visit& visit) override {
        engine_.allowPass(box);
        engine_.stream(port_.input(port), box, job_, visit, grain);
        job_.setStep(int(port_.index));
    }

    Tile pull(size_t port, const Box& box) override {
        Tile tile = engine_.pull(port_.input(port), box, job_);
        job_.setStep(int(port_.index));
        return tile;
    }

private:
    void timed(const std::function<void()>& work) override {
        engine_.timed(port_.step().key, &Timing::kernelSeconds, work);
    }

    Anything recall(const std::string& name, Index bytes, const std::function<Prepared()>& make) override {
        Key key = Key{}.with(name);
        for (const size_t input : port_.step().inputs) key = key.with(port_.plan.steps[input].key);
        Anything value = engine_.cache_.prepared(key);
        if (!value) {
            // What weighs nothing on the device is found out from a whole volume, if slab by slab.
            if (const Size& size = port_.input(0).image().size; bytes == 0)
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
    const Port& port_;
    Job& job_;
};

void Engine::stream(const Port& port, const Box& box, Job& job, const Visit& visit, const Size& grain, Keep keep) {
    // A quarter each for this unit and for a scan inside it leaves half for prepared data. Deeper scans get less.
    std::optional<Tile> tile =
        tryUnit(port, box, job, keep, std::min({budget_ / 4, (budget_ - inUse_) / 3, largestUnit}));
    std::optional<std::array<Box, 2>> parts;
    // Margins can make smaller units cost nearly as much as large ones: then take what the budget allows.
    if (!tile) parts = halves(port, box, grain, 0.8);
    if (!tile && !parts) tile = tryUnit(port, box, job, keep, budget_ - inUse_);
    if (tile) {
        visit(*tile);
        return;
    }
    if (!parts) parts = halves(port, box, grain, 0.98);
    if (!parts) {
        const Index bytes = inUse_ + Schedule(port, box, nullptr).bytes;
        if (bytes > budget_ || device_.traits().usesHostMemory) refuse(port.step(), bytes);
        // Other programs hold it, so the units round this one would fare no better.
        throw DeviceError(GpuFull().message());
    }
    const double middle = double(parts->front().count()) / double(box.count());
    for (const int half : {0, 1}) {
        const Job::Stage stage(job, half == 0 ? 0 : middle, half == 0 ? middle : 1);
        stream(port, (*parts)[half], job, visit, grain, keep);
    }
}

Tile Engine::pull(const Port& port, const Box& box, Job& job, Keep keep) {
    Tile whole;
    const auto gather = [&](const Tile& unit) {
        if (unit.box == box) {
            whole = unit;
            return;
        }
        if (!whole.memory) whole = device_.allocate(box, unit.type);
        device_.copy(unit, whole);
    };
    stream(port, box, job, gather, {}, keep);
    return whole;
}

Tile Engine::download(const Port& port, const Tile& tile) {
    if (device_.traits().usesHostMemory) return tile;
    Tile host;
    timed(port.step().key, &Timing::transferSeconds, [&] { host = device_.download(tile); });
    return host;
}

void Engine::ask(const Port& port, Job& job, const std::function<void(Context&)>& question) {
    StepContext context(*this, port, job);
    question(context);
}

Values Engine::automaticValues(const Port& port, Index channel, Index time, Job& job) {
    Values values;
    for (const Port& own : port.ownSteps()) {
        StepContext context(*this, own, job);
        values.merge(Values(own.step().automatic));
        values.merge(own.step().operation->automaticValues(context, channel, time));
    }
    return values;
}

std::optional<Message> Engine::shortfall(const Port& port) const {
    const std::vector<bool> leads = port.plan.leadingTo(port.index);
    for (size_t index = 0; index <= port.index; ++index)
        if (auto message = leads[index] ? port.plan.steps[index].operation->shortfall(preparedLimit()) : std::nullopt)
            return message;
    return std::nullopt;
}

void Engine::requireRoom(const Port& port) const {
    const std::vector<bool> leads = port.plan.leadingTo(port.index);
    const Step* neediest = &port.step();
    Index most = 0;
    for (size_t index = 0; index <= port.index; ++index)
        if (const Index bytes = leads[index] ? Schedule({port.plan, index}, Box::whole({}), nullptr).bytes : 0;
            bytes > most) {
            // The steps after the one that is the cause add only a little.
            if (bytes > most + most / 2) neediest = &port.plan.steps[index];
            most = bytes;
        }
    if (most > budget_) refuse(*neediest, most);
}

bool Engine::inHaste(Index samples, const std::function<void()>& work) try {
    const Scoped limited(longestPass_, samples);
    work();
    return true;
} catch (const TakesLong&) {
    return false;
}

std::map<Key, Timing> Engine::takeTimings() {
    settleLaps(0);
    return std::exchange(timings_, {});
}

void Engine::refuse(const Step& step, Index bytes) const {
    // Twice as much leaves room for what scans the step, and for keeping its result.
    throw OverBudget(TR("core",
                        "%1 needs %2 of memory at once, which is not free within the budget of %3. Raise it with "
                        "--memory %4M, crop the image, or lower the node's radius if it has one."),
                     step.name, formatBytes(bytes), formatBytes(budget_), divideUp(2 * bytes, 1 << 20));
}

void Engine::allowPass(const Box& box) const {
    if (box.count() > longestPass_) throw TakesLong();
}

void Engine::makeRoom(Index bytes) {
    cache_.trimTo(budget_ - inUse_ - bytes);
}

std::optional<Tile> Engine::tryUnit(const Port& port, const Box& box, Job& job, Keep keep, Index limit) {
    // The device may have less to give than the budget says; the second try is with an empty cache.
    for (int tries = 0;; ++tries) {
        job.check();
        Schedule schedule(port, box, &cache_);
        for (const Need& need : schedule.needs)
            if (need.missing.count() > 2 * need.wanted.count()) allowPass(need.missing);
        if (schedule.bytes > limit) return std::nullopt;
        makeRoom(schedule.bytes);
        try {
            const Scoped reserved(inUse_, inUse_ + schedule.bytes);
            return carryOut(port.plan, schedule, job, keep).crop(box);
        } catch (const OutOfMemory&) {
            if (tries > 0 || cache_.bytes() == 0) return std::nullopt;
            cache_.trimTo(0);
        }
    }
}

Tile Engine::carryOut(const Plan& plan, Schedule& schedule, Job& job, Keep keep) {
    const size_t toCompute = std::ranges::count_if(schedule.needs, [](auto& need) { return !need.missing.empty(); });
    size_t computed = 0;
    std::vector<Tile> results(schedule.needs.size());
    for (size_t index = 0; index < results.size(); ++index) {
        Need& need = schedule.needs[index];
        const Step& step = plan.steps[index];
        if (need.wanted.empty()) continue;
        const bool assembles = need.assembles();
        if (!need.missing.empty()) {
            const auto stage = job.part(computed++, toCompute);
            need.cached.push_back(compute({plan, index}, need.missing, results, job));
            // What a large grain made beyond the need, the next units will ask for.
            if (keep == Keep::Yes || need.missing.count() >= 2 * need.wanted.count())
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

Tile Engine::compute(const Port& port, const Box& box, const std::vector<Tile>& results, Job& job) {
    const Step& step = port.step();
    std::vector<View> inputs;
    for (size_t input = 0; input < step.inputs.size(); ++input)
        inputs.push_back(results[step.inputs[input]].crop(inputBox(port.plan, step, input, box)));
    Tile output = device_.allocate(box, step.image.type);
    job.setStep(int(port.index));
    StepContext context(*this, port, job);
    step.operation->compute(context, inputs, output);
    timings_[step.key].samples += box.count();
    job.setStep(-1);
    job.report(1);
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
