#include "core/graph/plan.h"

#include "core/base/error.h"
#include "core/graph/other_files.h"
#include "core/graph/paintings.h"
#include "core/graph/region_grid.h"
#include "core/image/model.h"
#include "core/image/region_lists.h"
#include "core/operation/drawing.h"
#include "core/operation/regrid.h"
#include "core/operation/table.h"

namespace reticle {
namespace {

class ReadSource final : public Operation {
public:
    explicit ReadSource(ReaderPointer reader) : reader_(std::move(reader)) {}

    ImageInfo output() const override { return reader_->header().image; }
    Size grain() const override { return reader_->header().chunk; }

    void compute(Context& context, std::span<const View>, const View& output) const override {
        context.load(output, [&](const View& host) { reader_->read(host, context.progress()); }, grain());
    }

private:
    ReaderPointer reader_;
};

/// Turns a node's flow into steps.
class Unfolding {
public:
    Unfolding(std::vector<Step>& steps, std::string node, std::vector<size_t> ports)
        : steps_(steps), node_(std::move(node)), ports_(std::move(ports)), first_(Index(steps.size())) {}

    /// Adds the steps that it reads, and returns its own.
    Step stepOf(const Expression& expression) {
        Step step{.name = node_,
                  .operation = expression.operation,
                  .image = expression.image,
                  .key = expression.key,
                  .automatic = expression.automatic,
                  .isBlank = expression.isBlank};
        for (const Expression& input : expression.inputs) {
            const size_t index = indexOf(input);
            step.inputs.push_back(index);
            step.key = step.key.with(steps_[index].key);
        }
        return step;
    }

private:
    size_t indexOf(const Expression& expression) {
        if (!expression.operation) return ports_[expression.port];
        Step step = stepOf(expression);
        const size_t index =
            std::ranges::find(steps_.begin() + first_, steps_.end(), step.key, &Step::key) - steps_.begin();
        if (index == steps_.size()) steps_.push_back(std::move(step));
        return index;
    }

    std::vector<Step>& steps_;
    std::string node_;
    std::vector<size_t> ports_;
    Index first_;
};

/// Without what only warns, so that accepting a change computes nothing anew.
Key keyOfContent(const Drawing& drawing) {
    Key key = keyOf(drawing.isPreview, drawing.links);
    for (const Region& region : drawing.regions) key = key.with(region.key());
    const std::optional<Painting>& painting = drawing.painting;
    return painting ? key.with(painting->labels.key(), painting->size, painting->toFile, painting->isMask,
                               painting->planar, painting->legend)
                    : key;
}

/// It also corrects the source.
Step correctedStep(Source& source, const MetadataOverrides& overrides) {
    try {
        source = overrides.appliedTo(source);
        return sourceStep(source);
    } catch (const UsageError& error) {
        return {.name = sourceName, .error = error.message()};
    }
}

/// A message names a parameter by its key, which the window turns into its label. A single letter may be an axis.
Message withLabels(Message message, const Filter& filter) {
    for (const Parameter& parameter : filter.parameters)
        if (parameter.key.size() > 1 && parameter.kind != Kind::Text && parameter.kind != Kind::Choice)
            message = message.replacing(parameter.key, {TR("core", "[[%1|“%2”]]"), parameter.key, parameter.label});
    return message;
}

} // namespace

Step sourceStep(const Source& source) {
    return {.name = sourceName,
            .operation = std::make_shared<ReadSource>(source.reader),
            .image = describe(source),
            .key = Key{}.with(source.identity)};
}

Plan::Plan(const Graph& graph, const Catalog& catalog, const Source& source)
    : source_(source), regions_(graph.data.regionsOf(source)), indices_{{sourceName, 0}} {
    steps.push_back(correctedStep(source_, graph.data.overridesOf(source)));
    for (const Node& node : graph.nodes) {
        const Filter& filter = catalog[node.filter];
        const Painting* painting = filter.isPainted ? graph.data.paintingOf(source.id, node.name) : nullptr;
        const auto links = graph.data.linkEdits.find(source.id);
        Node edited = node;
        if (painting && !node.drawing)
            edited.drawing =
                std::make_shared<Drawing>(Drawing{{}, *painting, isOutdated(graph, node, source, catalog)});
        if (filter.isLinked && links != graph.data.linkEdits.end() && !source.id.path.empty())
            edited.drawing = std::make_shared<Drawing>(Drawing{.links = links->second});
        add(edited, catalog);
    }
}

void Plan::add(const Node& node, const Catalog& catalog) {
    if (!node.bypassed) {
        const size_t first = steps.size();
        Step step = bind(node, catalog[node.filter]);
        step.helpers = steps.size() - first;
        steps.push_back(std::move(step));
    }
    indices_[node.name] = node.bypassed ? indexOf(node.firstInput()) : steps.size() - 1;
}

void Plan::add(const std::string& name, const std::string& input, const Expression& expression) {
    if (expression.operation) {
        const size_t first = steps.size();
        Step step = Unfolding(steps, name, {indexOf(input)}).stepOf(expression);
        step.helpers = steps.size() - first;
        steps.push_back(std::move(step));
    }
    indices_[name] = expression.operation ? steps.size() - 1 : indexOf(input);
}

Step Plan::bind(const Node& node, const Filter& filter) {
    // Until it is bound, a step with no operation.
    Step step{.name = node.name, .key = keyOf(node.filter, node.values)};
    try {
        if (!node.trusted)
            throw UsageError(TR(
                "core", "It carries code, which runs only if you agree: in its editor[[, or with --allow-kernels]]."));
        std::vector<size_t> ports;
        for (const std::string& name : node.inputs) ports.push_back(indexOf(name));
        if (ports.empty()) ports.push_back(addFile(node, filter));

        std::vector<Expression> inputs;
        for (const size_t port : ports) {
            step.inputs.push_back(port);
            step.key = step.key.with(steps[port].key);
            if (!step.error) step.error = steps[port].error;
            inputs.push_back({steps[port].image, size_t(std::ranges::find(ports, port) - ports.begin())});
            inputs.back().columns = steps[port].columns;
            inputs.back().drawnFrom = steps[port].drawing;
            inputs.back().isBlank = steps[port].isBlank;
        }
        if (step.error) return step;
        for (size_t port = 0; port < node.inputs.size(); ++port)
            if (filter.inputs[port].isTable && !inputs[port].columns)
                throw UsageError(TR("core", "It needs a table, and %1 makes an image. Put measure or track before it."),
                                 node.inputs[port]);
        for (size_t port = 1; port < inputs.size(); ++port)
            if (const Input& input = filter.inputs[port]; !input.unplaced)
                inputs[port] = alignedTo(inputs[port], inputs.front().image,
                                         {.interpolation = input.wants == Content::Intensity ? Interpolation::Linear
                                                                                             : Interpolation::Nearest,
                                          .keepsOnePlane = true});
        const auto drawing =
            !node.drawing && filter.takesRegions(node.values) ? regionsFor(node, filter, ports.front()) : node.drawing;
        if (drawing) step.key = step.key.with(keyOfContent(*drawing));
        inputs.front().drawing = drawing;
        if (filter.readsModel && !fileOf(node, filter, source_.name).path.empty()) {
            inputs.front().model = otherFile(node, filter).reader->header().model;
            step.key = step.key.with(inputs.front().model->key);
        }
        Step last = Unfolding(steps, node.name, ports).stepOf(filter.bind(node.values, inputs));
        last.key = step.key;
        // Lines, landmarks and links only guide a filter, whose result does not consist of them.
        if (filter.isPainted || filter.withRole(Role::File)) last.drawing = drawing;
        describeTable(last, filter);
        return last;
    } catch (const UsageError& error) {
        step.error = Message(TR("core", "%1: %2"), node.name, withLabels(error.message(), filter));
        step.key = step.key.with(error.what());
        return step;
    }
}

void Plan::describeTable(Step& step, const Filter& filter) const {
    auto operation = std::dynamic_pointer_cast<const TableOperation>(step.operation);
    if (!operation) return;
    // A table that is made from pixels begins with its image's attributes.
    if (!filter.inputs.front().isTable) {
        Attributes attributes = source_.attributes;
        if (attributes.empty()) attributes.emplace_back(fileAttribute, std::filesystem::path(source_.name).filename());
        step.key = step.key.with(attributes);
        step.operation = operation = withAttributes(operation, std::move(attributes));
    }
    step.columns = std::make_shared<Table>(operation->columns());
}

const OtherFile& Plan::otherFile(const Node& node, const Filter& filter) const {
    const FileName name = fileOf(node, filter, source_.name);
    if (name.path.empty()) throw UsageError(TR("core", "Choose a file[[, with path]]."));
    const auto found = source_.others.find(name);
    if (found == source_.others.end()) throw UsageError(TR("core", "%1 is not open yet."), name.path);
    if (!found->second.reader) throw UsageError(found->second.error);
    return found->second;
}

std::shared_ptr<const Drawing> Plan::regionsFor(const Node& node, const Filter& filter, size_t input) const {
    const auto& list = std::get<std::string>(node.values.at(filter.keyOf(Role::Regions)));
    const RegionGrid grid(*this, input);
    Drawing drawing;
    if (!filter.withRole(Role::File) || fileOf(node, filter, source_.name).path.empty()) {
        drawing.regions = regionsListed(list, grid.placed(regions_));
    } else if (const std::vector<Region>& all = *otherFile(node, filter).reader->header().regions; !all.empty()) {
        const ImageInfo& opened = steps.front().image;
        const Size& whole = opened.file.size;
        const ImageInfo stack{.size = {whole.x, whole.y, whole.z, opened.size.c, opened.size.t}, .rgb = opened.rgb};
        drawing.regions = regionsListed(list, grid.placed(placedInStack(all, stack)));
    }
    numberRegions(drawing.regions);
    return std::make_shared<Drawing>(std::move(drawing));
}

size_t Plan::addFile(const Node& node, const Filter& filter) {
    const OtherFile& file = otherFile(node, filter);
    steps.push_back(sourceStep({fileOf(node, filter, source_.name).path, file.identity, file.reader}));
    steps.back().name = node.name;
    return steps.size() - 1;
}

std::vector<bool> Plan::leadingTo(size_t last) const {
    std::vector<bool> leads(steps.size());
    leads[last] = true;
    for (size_t index = last; index > 0; --index)
        if (leads[index])
            for (const size_t input : steps[index].inputs) leads[input] = true;
    return leads;
}

StepOutput::StepOutput(const Plan& plan, size_t index) : plan(plan), index(index) {
    if (const auto& error = step().error) throw UsageError(*error);
}

std::vector<StepOutput> StepOutput::ownSteps() const {
    std::vector<StepOutput> all;
    for (size_t own = index - step().helpers; own <= index; ++own) all.emplace_back(plan, own);
    return all;
}

bool makesTable(const Step& step) {
    return step.columns != nullptr;
}

} // namespace reticle
