#include "ui/model/track_edits.h"

#include "core/base/error.h"

namespace reticle::ui {

std::string TrackEdits::node() const {
    const Graph& graph = document_.graph();
    const std::string table = document_.tableNode();
    // A node with an error makes no table, and its edits must still be within reach.
    for (const Node* node = graph.find(table.empty() ? graph.output : table); node;
         node = graph.find(node->firstInput()))
        if (document_.hasImage() && !node->bypassed && document_.filterOf(node->name)->isLinked) return node->name;
    return {};
}

void TrackEdits::cut(const LinkEdit::Object& object) const {
    add(tr("Cut a link"), {object});
}

void TrackEdits::join(LinkEdit::Object first, LinkEdit::Object second) const {
    if (second.time < first.time) std::swap(first, second);
    add(tr("Join two objects"), {second, first});
}

void TrackEdits::add(const QString& label, const LinkEdit& link) const {
    document_.edit(label, [&](Graph& graph) {
        if (link.later.time == (link.earlier ? link.earlier->time : 0))
            throw UsageError(TR("ui", "A link leads from one time point to a later one."));
        std::vector<LinkEdit>& links = graph.data.linkEdits[document_.scene().source.id];
        std::erase_if(links, [&](const LinkEdit& other) { return other.later == link.later; });
        links.push_back(link);
    });
}

size_t TrackEdits::count() const {
    const auto& all = document_.graph().data.linkEdits;
    const auto own = all.find(document_.scene().source.id);
    return own == all.end() ? 0 : own->second.size();
}

void TrackEdits::discard() const {
    document_.edit(tr("Discard the edited links"),
                   [this](Graph& graph) { graph.data.linkEdits.erase(document_.scene().source.id); });
}

std::string TrackEdits::tailsNode() const {
    for (const Node& other : document_.graph().nodes)
        if (other.filter == "tails" && other.firstInput() == node()) return other.name;
    return {};
}

void TrackEdits::toggleTails() const {
    const std::string tracks = node(), tails = tailsNode();
    document_.edit(tr("Show or hide the tails"), [&](Graph& graph) {
        if (!tails.empty())
            graph.remove(tails);
        else if (graph.view.layers.size() < ViewSettings::mostLayers)
            graph.view.layers.push_back({.node = graph.branch(document_.toolkit().catalog["tails"], tracks),
                                         .style = LabelDisplay::Style::Fill});
    });
}

} // namespace reticle::ui
