#pragma once

#include "core/graph/dataset.h"
#include "core/graph/view_settings.h"
#include "core/operation/filter.h"

namespace reticle {

struct Drawing;

/// The name by which nodes refer to the opened image.
inline const std::string sourceName = "input";

/// Says that a node's levels were automatic, and are now the same for every image.
struct HeldLevels {
    Values before;      ///< The values that they have replaced.
    std::string origin; ///< A hash of the nodes that they were found after.

    bool operator==(const HeldLevels&) const = default;
};

struct Node {
    std::string name, filter;
    std::vector<std::string> inputs; ///< A node's name for each port that is wired.
    Values values;                   ///< One for every parameter.
    bool bypassed = false;           ///< The node passes on its first input.
    std::vector<Values> keyFrames;   ///< The values that a camera's movie passes through.
    /// Code in it may run. This is never saved: the code of a graph that is read needs the user's consent anew.
    bool trusted = true;
    std::optional<HeldLevels> held;
    /// Takes the place of what the image's data would give it, in a copy of the node for a preview or a comparison.
    std::shared_ptr<const Drawing> drawing;
    bool corrects = false; ///< As in its Filter.
    std::string title;     ///< What the window calls it, if the user has said so.

    /// What takes its place when it is bypassed or removed.
    const std::string& firstInput() const { return inputs.empty() ? sourceName : inputs.front(); }
    /// A held level that is set by hand is an ordinary value from then on.
    void stopHolding(const std::string& key) {
        if (held && held->before.contains(key)) held.reset();
    }
    bool operator==(const Node&) const = default;
};

/// What the user builds and saves: the nodes, which are a recipe for any image, and beside them what belongs to the
/// images and to the view. Edits that cannot be made throw UsageError.
struct Graph {
    std::vector<Node> nodes;         ///< Each comes after its inputs.
    std::string output = sourceName; ///< The node that is shown and saved.
    /// The node that the user has made the result, whichever is shown. Empty for the graph's natural end.
    std::string result;
    Dataset data;
    ViewSettings view;

    const Node* find(std::string_view name) const;
    Node& operator[](std::string_view name);
    bool has(std::string_view name) const { return name == sourceName || find(name); }
    /// The node itself or, if it is bypassed, the one whose output it passes on.
    std::string behindBypass(std::string name) const;
    /// The opened image as it lies at a node: the last correction of it on the way there, or else itself.
    std::string correctedImageAt(const std::string& name) const;
    /// The node whose display settings apply to this one. With none of its own, a node that keeps the scale of its
    /// input shares that one's.
    std::string displayOwner(std::string name, const Catalog& catalog) const;
    Display displayOf(const std::string& name, const Catalog& catalog) const;
    /// The same graph with only the nodes that the output depends on and, if it is `drawn`, those of its layers.
    Graph pruned(bool drawn) const;
    /// Those that the output depends on, in order and without the bypassed ones.
    std::vector<Node> nodesInUse() const;

    /// Starts a branch at `input`, and returns the new node's name: `median`, then `median2`.
    std::string branch(const Filter& filter, const std::string& input);
    /// As branch(), but whatever read `input` now reads the new node; except for the later ports that
    /// read the opened image, since they want its own values. Those follow its corrections, in this and the next edits.
    std::string insert(const Filter& filter, const std::string& input);
    /// Whatever read the node now reads its first input.
    void remove(const std::string& name);
    /// The port may be the first that is not wired yet.
    void connect(const std::string& from, const std::string& to, size_t port);
    /// Takes the node out of its place, and inserts it after another.
    void moveAfter(const std::string& name, const std::string& input);

    /// Puts each node after its inputs, moving as little as it can; refuses loops and inputs that do not exist.
    void sort();

    bool operator==(const Graph&) const = default;
};

} // namespace reticle
