#include "core/engine/verify.h"

#include "core/operation/table.h"

namespace reticle {
namespace {

/// Presents one engine's result as another's source.
class Relay final : public Reader {
public:
    Relay(Engine& engine, const StepOutput& stepOutput, Difference* noting)
        : engine_(engine), stepOutput_(stepOutput), noting_(noting), header_{.image = stepOutput.image()} {}

    const Header& header() const override { return header_; }
    void read(const View& into, Progress& progress) const override {
        engine_.stream(stepOutput_, into.box, progress,
                       [&](const Tile& unit) { copyOverlap(engine_.device().download(unit), into); });
        if (noting_) noting_->addInput(into);
    }

private:
    Engine& engine_;
    StepOutput stepOutput_;
    Difference* noting_;
    Header header_;
};

/// Gives a relayed image the table that goes with it.
class TableRelay final : public TableOperation {
public:
    TableRelay(Engine& engine, const StepOutput& stepOutput) : engine_(engine), stepOutput_(stepOutput) {}

    ImageInfo output() const override { return stepOutput_.image(); }
    Box inputBox(size_t, const Box& box) const override { return box; }
    void compute(Context& context, std::span<const View> inputs, const View& output) const override {
        context.device().copy(inputs.front(), output);
    }
    Table columns() const override { return *stepOutput_.step().columns; }
    Table table(Context& context, Index time) const override {
        return *engine_.table(stepOutput_, time, context.progress());
    }

private:
    Engine& engine_;
    StepOutput stepOutput_;
};

} // namespace

void Difference::add(const View& actual, const View& expected) {
    forEachRow(expected.box, [&](Index y, Index z, Index c, Index t) {
        for (Index x = expected.box.x.begin; x < expected.box.x.end; ++x) {
            const double is = actual.at(x, y, z, c, t), should = expected.at(x, y, z, c, t);
            const bool same = is == should || (std::isnan(is) && std::isnan(should));
            const double gap = same ? 0 : std::isnan(is - should) ? INFINITY : std::abs(is - should);
            largest_ = std::max(largest_, gap);
            squares_ += gap * gap;
            if (std::isfinite(should)) magnitude_ = std::max(magnitude_, std::abs(should));
        }
    });
    count_ += expected.box.count();
}

void Difference::addInput(const View& input) {
    forEachRow(input.box, [&](Index y, Index z, Index c, Index t) {
        for (Index x = input.box.x.begin; x < input.box.x.end; ++x)
            if (const double value = input.at(x, y, z, c, t); std::isfinite(value))
                inputMagnitude_ = std::max(inputMagnitude_, std::abs(value));
    });
}

double Difference::rootMeanSquare() const {
    return std::sqrt(squares_ / double(count_));
}

bool Difference::within(const Tolerance& tolerance) const {
    return (tolerance.onAverage ? rootMeanSquare() : largest_) <= allowedBy(tolerance);
}

Difference compareWithReference(Engine& engine, Engine& reference, const StepOutput& stepOutput,
                                std::span<const Box> boxes, Progress& progress) {
    Plan alone;
    Step step = stepOutput.step();
    step.helpers = 0;
    Difference difference;
    Difference* noting = step.operation->tolerance().ofInput ? &difference : nullptr;
    for (size_t input = 0; input < step.inputs.size(); ++input) {
        const StepOutput relayed = stepOutput.input(input);
        alone.steps.push_back(sourceStep({.reader = std::make_shared<Relay>(engine, relayed, noting)}));
        alone.steps.back().key = relayed.step().key;
        if (relayed.step().columns)
            alone.steps.push_back({.operation = std::make_shared<TableRelay>(engine, relayed),
                                   .inputs = {alone.steps.size() - 1},
                                   .image = relayed.image(),
                                   .key = relayed.step().key.with("with its table"),
                                   .columns = relayed.step().columns});
        step.inputs[input] = alone.steps.size() - 1;
    }
    alone.steps.push_back(step);

    const auto compare = [&](const Tile& expected) {
        difference.add(engine.device().download(engine.pull(stepOutput, expected.box, progress)), expected);
    };
    for (const Box& box : boxes)
        reference.stream({alone, alone.steps.size() - 1}, box, progress, compare, {}, Keep::No);
    return difference;
}

} // namespace reticle
