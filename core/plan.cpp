#include "core/plan.h"

#include "core/error.h"

namespace reticle {
namespace {

class ReadSource final : public Operation {
public:
    explicit ReadSource(ReaderPointer reader) : reader_(std::move(reader)) {}

    ImageInfo output() const override { return reader_->header().image; }
    Size grain() const override { return reader_->header().chunk; }

    void compute(Context& context, std::span<const View>, const View& output) const override {
        context.load(output, [&](const View& host) { reader_->read(host, context.job()); });
    }

private:
    ReaderPointer reader_;
};

Step bindNode(const Node& node, const Filter& filter, const Plan& plan) {
    Step step{.name = node.name, .key = Key{}.with(node.filter)};
    std::vector<ImageInfo> images;
    for (const std::string& name : node.inputs) {
        const Step& input = plan[name];
        step.inputs.push_back(plan.indexOf(name));
        step.key = step.key.with(input.key);
        images.push_back(input.image);
        if (!step.error) step.error = input.error;
    }
    for (const Parameter& parameter : filter.parameters)
        step.key = step.key.with(parameter.format(node.values.at(parameter.key)));
    if (step.error) return step;
    try {
        step.operation = filter.bind(node.values, images);
        step.image = step.operation->output();
    } catch (const UsageError& error) {
        step.error = Message(TR("core", "%1: %2"), node.name, error.message());
    }
    return step;
}

Step correctedStep(const Source& source, const Corrections& corrections) {
    try {
        return sourceStep(corrections.appliedTo(source));
    } catch (const UsageError& error) {
        return {.name = sourceName, .error = error.message()};
    }
}

} // namespace

Step sourceStep(const Source& source) {
    return {.name = sourceName,
            .operation = std::make_shared<ReadSource>(source.reader),
            .image = source.reader->header().image,
            .key = Key{}.with(source.identity)};
}

Plan::Plan(const Graph& graph, const Catalog& catalog, const Source& source)
    : steps{correctedStep(source, graph.corrections)}, indices_{{sourceName, 0}} {
    for (const Node& node : graph.nodes) add(node, catalog);
}

void Plan::add(const Node& node, const Catalog& catalog) {
    if (!node.bypassed) steps.push_back(bindNode(node, catalog[node.filter], *this));
    indices_[node.name] = node.bypassed ? indexOf(node.inputs.front()) : steps.size() - 1;
}

std::vector<bool> Plan::leadingTo(size_t last) const {
    std::vector<bool> leads(steps.size());
    leads[last] = true;
    for (size_t index = last; index > 0; --index)
        if (leads[index])
            for (const size_t input : steps[index].inputs) leads[input] = true;
    return leads;
}

Port::Port(const Plan& plan, size_t index) : plan(plan), index(index) {
    if (const auto& error = step().error) throw UsageError(*error);
}

} // namespace reticle
