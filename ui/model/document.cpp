#include "ui/model/document.h"

#include <QFileInfo>

#include "core/error.h"
#include "ui/text.h"

namespace reticle::ui {

class Document::Edit final : public QUndoCommand {
public:
    Edit(Document& document, const QString& label, Graph after)
        : QUndoCommand(label),
          document_(document),
          gesture_(document.scene_.interacting ? document.gestures_ : -1),
          before_(document.graph()),
          after_(std::move(after)) {}

    void undo() override { document_.setGraph(before_); }
    void redo() override { document_.setGraph(after_); }
    int id() const override { return gesture_; }

    bool mergeWith(const QUndoCommand* next) override {
        after_ = static_cast<const Edit*>(next)->after_;
        setObsolete(after_ == before_);
        return true;
    }

private:
    Document& document_;
    int gesture_;
    Graph before_, after_;
};

const Filter* Document::filterOf(const std::string& node) const {
    const Node* found = graph().find(node);
    return found ? &toolkit_.catalog[found->filter] : nullptr;
}

QString Document::titleOf(const std::string& node) const {
    if (const Filter* filter = filterOf(node)) {
        if (!node.starts_with(filter->name)) return QString::fromStdString(node);
        return (translated(filter->label) + ' ' + QString::fromStdString(node.substr(filter->name.size()))).trimmed();
    }
    for (const Sample& sample : toolkit_.formats.samples)
        if (sample.name == scene_.source.name) return translated(sample.label);
    return hasImage() ? QFileInfo(QString::fromStdString(scene_.source.name)).fileName() : tr("No image");
}

const ImageInfo* Document::shownImage() const {
    const Step* step = stepOf(shown());
    return step && !step->error ? &step->image : nullptr;
}

const Filter* Document::shownCamera() const {
    const Filter* filter = filterOf(shown());
    return filter && filter->isCamera() && !graph().find(shown())->bypassed ? filter : nullptr;
}

Scene Document::sceneAfterStepTo(Source source) const {
    Scene scene = scene_;
    scene.source = std::move(source);
    const Plan plan(graph(), toolkit_.catalog, scene.source);
    const Size before = hasImage() ? plan_[sourceName].image.size : Size{}, size = plan[sourceName].image.size;
    // A single plane on the way leaves the place in the stacks as it was.
    if (size.z > 1 && (scene.z >= size.z || (before.z == 1 && scene.z == 0))) scene.z = size.z / 2;
    if (size.t > 1 && scene.t >= size.t) scene.t = 0;
    if (scene.channel >= size.c) scene.channel = 0;
    const ImageInfo& image = plan[shown()].image;
    if (size.x != before.x || size.y != before.y)
        scene.viewport = Viewport::fitting(image, image.box(), scene.viewport.width, scene.viewport.height);
    return scene;
}

void Document::setSource(Source source, bool step) {
    const ImageInfo before = (hasImage() ? scene_.source : source).reader->header().image;
    const Scene stepped = sceneAfterStepTo(source);
    scene_.source = std::move(source);
    replan();
    const ImageInfo& image = scene_.source.reader->header().image;
    const Index depth = plan_[sourceName].image.size.z;
    std::tie(scene_.z, scene_.t, scene_.channel) =
        step ? std::tuple(stepped.z, stepped.t, stepped.channel) : std::tuple(depth / 2, Index(0), Index(0));
    if (shownCamera() && depth == 1) scene_.selected = scene_.graph.output = graph().find(shown())->inputs.front();
    Q_EMIT sourceChanged();
    Q_EMIT graphChanged();
    Q_EMIT sceneChanged();
    // Like images keep the contrast, so that they can be compared; for others it would mean nothing.
    if (image.type != before.type || image.size.c != before.size.c)
        edit(tr("Reset display"), [](Graph& graph) { graph.displays.clear(); });
}

void Document::show(const std::string& node) {
    Graph edited = graph();
    edited.output = node;
    if (node != shown()) setGraph(edited);
}

void Document::select(const std::string& node) {
    if (!pinned_)
        show(node);
    else if (std::exchange(scene_.selected, node) != node)
        setGraph(graph());
}

void Document::setPinned(bool pinned) {
    pinned_ = pinned;
    setGraph(graph());
}

void Document::setPlane(Index z, Index t) {
    if (z == scene_.z && t == scene_.t) return;
    scene_.z = z;
    scene_.t = t;
    Q_EMIT planeChanged();
    Q_EMIT sceneChanged();
}

void Document::setChannel(Index channel) {
    if (std::exchange(scene_.channel, channel) == channel) return;
    Q_EMIT planeChanged();
    Q_EMIT sceneChanged();
}

void Document::setViewport(const Viewport& viewport) {
    if (std::exchange(scene_.viewport, viewport) == viewport) return;
    Q_EMIT viewportChanged();
    Q_EMIT sceneChanged();
}

void Document::edit(const QString& label, const std::function<void(Graph&)>& change) {
    Graph edited = graph();
    try {
        change(edited);
    } catch (const UsageError& error) {
        Q_EMIT refused(translated(error.message()));
        return;
    }
    if (edited != graph()) history_.push(new Edit(*this, label, std::move(edited)));
}

void Document::beginGesture() {
    if (!std::exchange(scene_.interacting, true)) ++gestures_;
}

void Document::endGesture() {
    if (std::exchange(scene_.interacting, false)) Q_EMIT sceneChanged();
}

void Document::setGraph(const Graph& graph) {
    if (!pinned_ || graph.output != shown() || !graph.has(selected())) scene_.selected = graph.output;
    scene_.graph = graph;
    replan();
    Q_EMIT graphChanged();
    Q_EMIT sceneChanged();
}

void Document::replan() {
    if (hasImage()) plan_ = Plan(graph(), toolkit_.catalog, scene_.source);
}

} // namespace reticle::ui
