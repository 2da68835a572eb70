#include "ui/model/label_editor.h"

#include "core/batch/training.h"
#include "core/edit/edit_sources.h"
#include "core/graph/paintings.h"
#include "core/view/label_pick.h"
#include "ui/model/contrast_edits.h"
#include "ui/text.h"

namespace reticle::ui {
namespace {

/// Does one job, and returns the label that it has painted.
std::uint32_t perform(LabelEdit edit, const std::optional<Legend::Entry>& entry, const EditSubject& subject,
                      Painting& painting, const Progress& progress) {
    std::uint32_t& label = edit.settings.label;
    if (label == 0 && (entry || edit.paints())) {
        const Legend::Entries& named = painting.legend.entries();
        label = painting.isMask
                    ? 1
                    : std::max(subject.labels.highestLabel(), named.empty() ? 0 : named.rbegin()->first) + 1;
    }
    if (entry) painting.legend = painting.legend.with(label, *entry);
    const LabelMap labels = entry ? subject.labels : edited(subject, edit, progress);
    if (labels.key() != painting.labels.key()) painting.labels = StoredLabels(labels);
    return label;
}

} // namespace

LabelEditor::LabelEditor(Document& document, RenderScheduler& scheduler)
    : document_(document), scheduler_(scheduler), picking_(scheduler) {
    connect(&document, &Document::sourceChanged, this, [this] {
        dropJobs();
        notice_.clear();
        // A class has the same number on every image.
        if (!paintsStrokes()) change([](ToolSettings& settings) { settings.label = 0; });
    });
    connect(&scheduler, &RenderScheduler::cancelled, this, &LabelEditor::dropJobs);
    connect(&scheduler, &RenderScheduler::deviceChanged, this, &LabelEditor::runNext);
    connect(&document, &Document::graphChanged, this, &LabelEditor::watchGraph);
    connect(&document, &Document::markChanged, this, [this] {
        if (const auto& mark = document_.mark(); mark && !node().empty())
            change([&](ToolSettings& settings) { settings.label = std::uint32_t(mark->label); });
    });
}

QString LabelEditor::titleOf(LabelTool tool) {
    return std::array{
        tr("Brush"), tr("Eraser"), tr("Outline"),       tr("Fill"),     tr("Grow"),     tr("Join"),
        tr("Cut"),   tr("Split"),  tr("Delete Object"), tr("Keep One"), tr("Scissors"), tr("Interpolate")}[size_t(
        tool)];
}

std::string LabelEditor::node() const {
    const ImageInfo* volume = document_.volume();
    if (!volume || document_.scene().source.id.path.empty()) return {};
    const Graph& graph = document_.graph();
    for (const Node* node = graph.find(document_.volumeNode()); node; node = graph.find(node->firstInput())) {
        if (node->bypassed || !document_.filterOf(node->name)->isPainted) continue;
        const ImageInfo& own = document_.plan()[node->name].image;
        const bool onItsGrid = own.size.spatial() == volume->size.spatial() && own.calibration == volume->calibration;
        return onItsGrid && own.file.id != Key{} ? node->name : "";
    }
    return {};
}

void LabelEditor::begin() {
    if (!document_.volume() || !node().empty()) return;
    const Catalog& catalog = document_.toolkit().catalog;
    const Plan& plan = document_.plan();
    std::string input = document_.volumeNode();
    while (makesTable(plan[input]) && document_.filterOf(input)->tabular)
        input = document_.graph().find(input)->firstInput();
    const bool hasObjects = showsAsLabels(plan[input]), isMask = plan[input].image.content == Content::Mask;
    const bool isMeasured = hasObjects && !document_.tableNode().empty();
    const Filter& filter = *std::ranges::find_if(catalog.filters, &Filter::isPainted);
    document_.keepCamera();
    document_.edit(tr("Add %1").arg(translated(filter.label)), [&](Graph& graph) {
        for (Node& next : graph.nodes)
            if (next.filter == filter.name && next.firstInput() == input) {
                next.bypassed = false;
                graph.output = next.name;
                return;
            }
        graph.output = hasObjects ? graph.insert(filter, input) : graph.branch(filter, input);
        if (isMeasured || isMask) return;
        const std::string table = graph.branch(catalog["measure"], graph.output);
        if (!hasObjects) graph.connect(input, table, 1);
    });
}

void LabelEditor::change(const std::function<void(ToolSettings&)>& change) {
    change(settings_);
    Q_EMIT changed();
}

double LabelEditor::tolerance() const {
    const ContrastEdits contrast(document_, scheduler_);
    return settings_.tolerance > 0 || !contrast.image() ? settings_.tolerance : contrast.range().width() / 10;
}

Legend::Entry LabelEditor::entry() const {
    return withClassNames(document_.plan()[node()].image.legend.value_or(Legend()))[settings_.label];
}

bool LabelEditor::paintsStrokes() const {
    return holdsStrokes(document_.graph(), node(), document_.toolkit().catalog);
}

Legend LabelEditor::withClassNames(Legend legend) const {
    if (!paintsStrokes()) return legend;
    for (const auto& [image, paintings] : document_.graph().data.paintings)
        if (const auto other = paintings.find(node()); other != paintings.end() && image != document_.scene().source.id)
            for (const auto& [label, entry] : other->second.legend.entries())
                if (legend[label] == Legend::Entry()) legend = legend.with(label, entry);
    return legend;
}

void LabelEditor::apply(LabelEdit edit) {
    edit.settings = settings_;
    edit.settings.tolerance = tolerance();
    edit.t = document_.volume() ? document_.scene().crosshairIn(document_.volume()->size).t.begin : 0;
    submit({std::move(edit)});
}

void LabelEditor::describe(const Legend::Entry& entry) {
    beginStroke();
    submit({{.settings = settings_}, entry});
}

void LabelEditor::pick(const VoxelIndex& voxel) {
    const Box box{Range::at(voxel[0]),
                  Range::at(voxel[1]),
                  Range::at(voxel[2]),
                  {0, 1},
                  document_.scene().crosshairIn(document_.plan()[node()].image.size).t};
    picking_.ask(keyOf(++stroke_), [this, box, plan = document_.plan(), name = node()](const HostReader& reader) {
        return [this, label = *reinterpret_cast<const double*>(reader.fetch({plan, name}, box).data)] {
            change([&](ToolSettings& settings) { settings.label = std::uint32_t(label); });
        };
    });
}

void LabelEditor::locate(Point pixel, const std::function<void(const VoxelIndex&)>& found) {
    const std::optional<CameraPlan> camera = document_.cameraPlanOfLabels();
    if (!camera) return;
    const Index t = document_.scene().crosshairIn(document_.plan()[node()].image.size).t.begin;
    picking_.ask(keyOf(++stroke_), [=, plan = document_.plan(), name = node()](const HostReader& reader) {
        return [found, voxel = labelledVoxelAt(reader, *camera, {plan, name}, pixel, t)] {
            if (voxel) found(*voxel);
        };
    });
}

bool LabelEditor::hasEdits() const {
    return std::ranges::any_of(document_.graph().nodes, [this](const Node& node) { return paintingOf(node.name); });
}

void LabelEditor::discardEdits() {
    // A node whose edits do not suit the image has an error, and so is not in view.
    const std::vector<Node>& nodes = document_.graph().nodes;
    const auto first = std::ranges::find_if(nodes, [this](const Node& node) { return paintingOf(node.name); });
    if (first != nodes.end()) discard(paintingOf(node()) ? node() : std::string(first->name));
}

const Painting* LabelEditor::paintingOf(const std::string& node) const {
    return document_.graph().data.paintingOf(document_.scene().source.id, node);
}

void LabelEditor::submit(Job job) {
    job.stroke = stroke_;
    job.node = node();
    if (job.node.empty()) return;
    waiting_.push_back(std::move(job));
    if (waiting_.size() == 1) runNext();
}

void LabelEditor::runNext() {
    if (waiting_.empty()) return;
    const Job job = waiting_.front();
    if (job.node != node()) {
        dropJobs();
        return;
    }
    const Catalog& catalog = document_.toolkit().catalog;
    const StepOutput output(document_.plan(), job.node);
    const std::optional<Painting> before = paintingOf(job.node) ? std::optional(*paintingOf(job.node)) : std::nullopt;
    const bool freezes = !before && !startsEmpty(output);
    Painting start = before ? *before : emptyPainting(output.image());
    start.legend = withClassNames(start.legend);
    if (freezes)
        start.origin =
            originOfLabels(document_.graph(), *document_.graph().find(job.node), document_.scene().source, catalog);

    if (job.edit.isInstant() && !freezes && start.labels.isLoaded()) {
        const std::uint32_t label =
            perform(job.edit, job.entry, {start.labels.get(), output.image()}, start, Progress());
        finish(before, start, label);
        return;
    }
    const std::string bottom = LayerStack::of(document_.graph(), catalog, document_.plan(), job.node).bottom().node;
    const auto work = [=, this, &catalog, plan = document_.plan(),
                       channel = document_.scene().channel](const HostReader& reader) {
        EditSubject subject =
            subjectFor(reader, catalog, plan, job.node, bottom == job.node ? sourceName : bottom, channel);
        Painting painting = start;
        if (freezes) painting.labels = StoredLabels(frozenLabels(reader, {plan, job.node}));
        subject.labels = painting.labels.get();
        const Painting unedited = painting;
        const std::uint32_t label = perform(job.edit, job.entry, subject, painting, reader.progress);
        // A stroke that changes nothing must not cut the labels off from their nodes.
        const bool changesNothing = freezes && painting == unedited;
        return [=, this] { finish(before, changesNothing ? emptyPainting(plan[job.node].image) : painting, label); };
    };
    scheduler_.askFirst(work, [this](const QString& reason) {
        dropJobs();
        Q_EMIT document_.refused(reason);
    });
    Q_EMIT changed();
}

void LabelEditor::finish(const std::optional<Painting>& before, const Painting& after, std::uint32_t label) {
    const Job job = std::move(waiting_.front());
    const Painting* now = paintingOf(job.node);
    // An undo may have come in between.
    const bool stillApplies = job.node == node() && (now ? before == *now : !before);
    if (stillApplies && (before || after != emptyPainting(document_.plan()[job.node].image)))
        document_.edit(
            job.entry ? tr("Name a label") : titleOf(job.edit.tool),
            [&](Graph& graph) { graph.data.paintings[document_.scene().source.id].insert_or_assign(job.node, after); },
            job.stroke);
    waiting_.pop_front();
    if (job.edit.settings.label == 0) {
        if (settings_.label == 0) settings_.label = label;
        for (Job& next : waiting_)
            if (next.stroke == job.stroke) next.edit.settings.label = label;
    }
    Q_EMIT changed();
    runNext();
}

void LabelEditor::dropJobs() {
    if (waiting_.empty()) return;
    waiting_.clear();
    scheduler_.withdrawFirst();
    Q_EMIT changed();
}

void LabelEditor::discard(const std::string& node) {
    document_.edit(tr("Discard the edits"), [&](Graph& graph) {
        const auto own = graph.data.paintings.find(document_.scene().source.id);
        if (own == graph.data.paintings.end()) return;
        own->second.erase(node);
        if (own->second.empty()) graph.data.paintings.erase(own);
    });
}

void LabelEditor::watchGraph() {
    const Graph& graph = document_.graph();
    const Source& source = document_.scene().source;
    const Catalog& catalog = document_.toolkit().catalog;
    Offer offer;
    if (const auto own = graph.data.paintings.find(source.id); own != graph.data.paintings.end())
        for (const std::string& name : std::views::keys(own->second)) {
            const Node* node = graph.find(name);
            const auto follow = [this, name] { discard(name); };
            const auto keep = [this, name, &catalog] {
                document_.edit(tr("Keep the edits"), [&](Graph& edited) {
                    if (const Source& open = document_.scene().source; edited.find(name) && paintingOf(name))
                        edited.data.paintings[open.id].at(name).origin =
                            originOfLabels(edited, edited[name], open, catalog);
                });
            };
            if (!node)
                offer = {tr("The labels that you edited on this image are kept, and come back with Edit Labels."),
                         tr("Discard Them"), follow};
            else if (!node->bypassed && isOutdated(graph, *node, source, catalog))
                offer = {tr("A node before %1 has changed. This image keeps the labels that you edited, so the change "
                            "does not reach it, unless you discard your edits.")
                             .arg(document_.titleOf(name)),
                         tr("Keep My Edits"), keep, tr("Discard Them"), follow};
        }
    if (offer.message == notice_) return;
    Q_EMIT withdrawn(std::exchange(notice_, offer.message));
    if (!notice_.isEmpty()) Q_EMIT offered(offer);
}

} // namespace reticle::ui
