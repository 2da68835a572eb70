#include "core/graph/graph.h"

#include <ranges>
#include <set>

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"

namespace reticle {
namespace {

void redirect(Graph& graph, const std::string& from, const std::string& to) {
    for (Node& node : graph.nodes)
        for (size_t port = 0; port < node.inputs.size() && node.name != to; ++port)
            if (node.inputs[port] == from && (port == 0 || from != sourceName)) node.inputs[port] = to;
}

/// The later ports that read the opened or corrected image before an edit read what is that after it.
void followCorrections(const Graph& before, Graph& after) {
    for (Node& node : after.nodes) {
        const Node* former = before.find(node.name);
        for (size_t port = 1; former && port < former->inputs.size(); ++port)
            if (former->inputs[port] == before.correctedImageAt(former->firstInput()))
                node.inputs[port] = after.correctedImageAt(node.firstInput());
    }
    after.sort();
}

[[noreturn]] void throwNoSuchNode(const Graph& graph, std::string_view name) {
    if (graph.nodes.empty()) throw UsageError(TR("core", "There is no node “%1”: the graph is empty."), name);
    std::vector<std::string> names(graph.nodes.size());
    std::ranges::transform(graph.nodes, names.begin(), &Node::name);
    throw UsageError(TR("core", "There is no node “%1”. %2"), name, suggestion(name, names));
}

} // namespace

const Node* Graph::find(std::string_view name) const {
    const auto found = std::ranges::find(nodes, name, &Node::name);
    return found == nodes.end() ? nullptr : &*found;
}

Node& Graph::operator[](std::string_view name) {
    const auto found = std::ranges::find(nodes, name, &Node::name);
    if (found == nodes.end()) throwNoSuchNode(*this, name);
    return *found;
}

std::string Graph::behindBypass(std::string name) const {
    for (const Node* node = find(name); node && node->bypassed; node = find(name)) name = node->firstInput();
    return name;
}

std::string Graph::correctedImageAt(const std::string& name) const {
    const Node* last = nullptr;
    for (const Node* node = find(name); node; node = find(node->firstInput())) {
        // A second file that is moved onto the opened image leaves that where it is.
        if (node->inputs.empty()) return sourceName;
        if (!last && node->corrects) last = node;
    }
    // With a third input, that is moved in the image's place, onto the second.
    return !last ? sourceName : last->inputs.size() > 2 ? last->inputs[1] : last->name;
}

std::string Graph::displayOwner(std::string name, const Catalog& catalog) const {
    for (name = behindBypass(name);
         !view.displays.contains(name) && find(name) && catalog[find(name)->filter].keepsScale;)
        name = behindBypass(find(name)->firstInput());
    return name;
}

Display Graph::displayOf(const std::string& name, const Catalog& catalog) const {
    const auto found = view.displays.find(displayOwner(name, catalog));
    return found == view.displays.end() ? Display{} : found->second;
}

Graph Graph::pruned(bool drawn) const {
    std::set<std::string> names{output};
    for (const Layer& layer : view.layers)
        if (drawn && layer.visible) names.insert(layer.node);
    if (drawn && view.labels.over) names.insert(*view.labels.over);
    for (const Node& node : std::views::reverse(nodes))
        if (names.contains(node.name))
            for (size_t port = 0; port < node.inputs.size() && (port == 0 || !node.bypassed); ++port)
                names.insert(node.inputs[port]);
    Graph kept = *this;
    std::erase_if(kept.nodes, [&](const Node& node) { return !names.contains(node.name); });
    std::erase_if(kept.view.layers, [&](const Layer& layer) { return !drawn || !layer.visible; });
    return kept;
}

std::vector<Node> Graph::nodesInUse() const {
    std::set<std::string> names{behindBypass(output)};
    for (const Node& node : std::views::reverse(nodes))
        if (names.contains(node.name))
            for (const std::string& input : node.inputs) names.insert(behindBypass(input));
    std::vector<Node> used;
    std::ranges::copy_if(nodes, std::back_inserter(used), [&](const Node& node) { return names.contains(node.name); });
    return used;
}

std::string Graph::branch(const Filter& filter, const std::string& input) {
    if (!has(input)) throwNoSuchNode(*this, input);
    if (nodes.size() >= limits::graphNodes)
        throw UsageError(TR("core", "A graph can have at most %1 nodes."), limits::graphNodes);
    std::string name = filter.name;
    for (int number = 2; has(name); ++number) name = filter.name + std::to_string(number);
    Node node{name, filter.name, {}, filter.initialValues()};
    node.corrects = filter.corrects;
    for (const Input& port : std::span(filter.inputs).first(filter.requiredInputs()))
        node.inputs.push_back(port.startsAtSource ? correctedImageAt(input) : input);
    nodes.push_back(std::move(node));
    return name;
}

std::string Graph::insert(const Filter& filter, const std::string& input) {
    const Graph before{nodes};
    std::string name = branch(filter, input);
    redirect(*this, input, name);
    followCorrections(before, *this);
    return name;
}

void Graph::remove(const std::string& name) {
    const Node gone = (*this)[name];
    const Graph before{nodes};
    std::erase(nodes, gone);
    view.displays.erase(gone.name);
    std::erase_if(view.layers, [&](const Layer& layer) { return layer.node == gone.name; });
    if (view.labels.over == gone.name) view.labels.over.reset();
    redirect(*this, gone.name, gone.firstInput());
    followCorrections(before, *this);
    if (output == gone.name) output = gone.firstInput();
    if (result == gone.name) result.clear();
}

void Graph::connect(const std::string& from, const std::string& to, size_t port) {
    Graph edited = *this;
    std::vector<std::string>& inputs = edited[to].inputs;
    if (port > inputs.size()) throw UsageError(TR("core", "Wire the earlier inputs of %1 first."), to);
    (port == inputs.size() ? inputs.emplace_back() : inputs.at(port)) = from;
    edited.sort();
    *this = std::move(edited);
}

void Graph::moveAfter(const std::string& name, const std::string& input) {
    if (name == input || (*this)[name].inputs.empty()) return;
    Graph edited = *this;
    redirect(edited, name, std::string(edited[name].inputs.front()));
    redirect(edited, input, name);
    edited.connect(input, name, 0);
    followCorrections(*this, edited);
    *this = std::move(edited);
}

void Graph::sort() {
    std::vector<Node> sorted;
    std::set<std::string> entered, placed{sourceName};
    const std::function<void(const std::string&)> place = [&](const std::string& name) {
        if (placed.contains(name)) return;
        if (!entered.insert(name).second)
            throw UsageError(TR("core", "%1 would depend on its own output. A graph cannot have loops."), name);
        const Node& node = (*this)[name];
        std::ranges::for_each(node.inputs, place);
        sorted.push_back(node);
        placed.insert(name);
    };
    for (const Node& node : nodes) place(node.name);
    nodes = std::move(sorted);
}

} // namespace reticle
