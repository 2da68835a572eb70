#pragma once

#include "core/base/hash.h"
#include "core/graph/graph.h"
#include "core/source/reader.h"

namespace reticle {

/// An operation, bound to the descriptions of its inputs. A node has one, or several that follow each other.
struct Step {
    std::string name;
    std::shared_ptr<const Operation> operation; ///< Missing if there is an error.
    std::vector<size_t> inputs;
    ImageInfo image;
    Key key;
    std::optional<Message> error;           ///< This node's mistake, or that of one that it depends on.
    size_t helpers = 0;                     ///< How many of the steps just before it belong to its node.
    Values automatic;                       ///< As in Expression.
    std::shared_ptr<const Table> columns;   ///< Its table with no rows, if it makes one.
    std::shared_ptr<const Drawing> drawing; ///< What its node has taken from the image's data, if anything.
    bool isBlank = false;                   ///< As in Expression.
};

/// A step that reads a source.
Step sourceStep(const Source& source);

/// A graph applied to an image. Making one reads no pixels, and finds every mistake that can be found without them.
struct Plan {
    std::vector<Step> steps; ///< Each comes after its inputs.

    Plan() = default;
    Plan(const Graph& graph, const Catalog& catalog, const Source& source);

    /// Adds a node whose inputs the plan has. It takes the place of any that has its name.
    void add(const Node& node, const Catalog& catalog);
    /// The same for an expression of one node's image, for steps that the view adds by itself.
    void add(const std::string& name, const std::string& input, const Expression& expression);

    bool has(const std::string& node) const { return indices_.contains(node); }
    /// Those of the opened image.
    const std::vector<Region>& regions() const { return regions_; }

    /// The step that makes a node's output: for a bypassed node, that of its input.
    size_t indexOf(const std::string& node) const { return indices_.at(node); }
    const Step& operator[](const std::string& node) const { return steps[indexOf(node)]; }

    /// For each step, whether `last` depends on it or is it.
    std::vector<bool> leadingTo(size_t last) const;

private:
    Step bind(const Node& node, const Filter& filter);
    void describeTable(Step& step, const Filter& filter) const;
    const OtherFile& otherFile(const Node& node, const Filter& filter) const;
    size_t addFile(const Node& node, const Filter& filter);
    std::shared_ptr<const Drawing> regionsFor(const Node& node, const Filter& filter, size_t input) const;

    Source source_;
    std::vector<Region> regions_;
    std::map<std::string, size_t> indices_;
};

/// The output of one step: what the engine is asked for. The plan must outlive it.
struct StepOutput {
    /// Throws the step's error, as a UsageError.
    StepOutput(const Plan& plan, size_t index);
    StepOutput(const Plan& plan, const std::string& node) : StepOutput(plan, plan.indexOf(node)) {}

    const Step& step() const { return plan.steps[index]; }
    const ImageInfo& image() const { return step().image; }
    StepOutput input(size_t port) const { return {plan, step().inputs[port]}; }
    /// Those of its node, with this one last.
    std::vector<StepOutput> ownSteps() const;

    const Plan& plan;
    size_t index;
};

bool makesTable(const Step& step);

} // namespace reticle
