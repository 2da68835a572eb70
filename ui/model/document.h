#pragma once

#include <QUndoStack>

#include "core/project/project.h"
#include "core/view/look.h"

namespace reticle::ui {

/// An object of the table that the canvas points out.
struct Mark {
    double label = 0;
    Box bounds;

    bool operator==(const Mark&) const = default;
};

/// What the user works on: an image, a graph and a figure with their history, and the view. It reads no
/// pixels. Its edits are in document_history.cpp.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(const Toolkit& toolkit) : toolkit_(toolkit) {}

    const Toolkit& toolkit() const { return toolkit_; }
    const Scene& scene() const { return scene_; }
    const Graph& graph() const { return scene_.graph; }
    const Figure& figure() const { return figure_; }
    Project project() const { return {scene_, figure_}; }
    QUndoStack& history() { return history_; }
    /// Whether there is work that is saved nowhere. Contrast alone does not count.
    bool modified() const;

    bool hasImage() const { return scene_.source.reader != nullptr; }
    /// Those that apply to the open image.
    const MetadataOverrides& overrides() const { return graph().overridesOf(scene_.source); }
    /// Whether these are the ones for every image.
    bool sharesOverrides() const;
    /// What is in doubt about the open image, and about the files that the graph reads.
    std::vector<Message> warnings() const;
    /// That its file states a pixel size which is not applied.
    std::optional<Message> doubtOfScale() const;
    /// Whether the open image has been through the graph's filters already.
    bool sourceIsResult() const { return sourceIsResult_; }
    /// The node that a saved graph or a project stands for.
    std::string result() const;
    /// Nothing without an image.
    const Step* stepOf(const std::string& node) const { return hasImage() ? &plan_[node] : nullptr; }
    const Plan& plan() const { return plan_; }
    /// Nothing for the source.
    const Filter* filterOf(const std::string& node) const;
    /// The filter's label, numbered as the node is; or the image's name.
    QString titleOf(const std::string& node) const;

    const std::string& shown() const { return graph().output; }
    /// The same, unless the view is pinned.
    const std::string& selected() const { return scene_.selected; }
    bool pinned() const { return pinned_; }
    /// Nothing without an image, or while the shown node has an error.
    const ImageInfo* shownImage() const;
    /// Needs an image.
    Look look() const { return Look::of(graph(), plan_, shown()); }
    /// The node whose table goes with the view: the shown one, or the first after it, or else the last. May be empty.
    std::string tableNode() const;
    /// Whether the pixels in view are those that the table counts in.
    bool showsTablesGrid() const;
    const std::optional<Mark>& mark() const { return mark_; }
    /// The shown node's filter, if it is a camera that is not bypassed.
    const Filter* shownCamera() const;
    /// The one that is drawn, alone or beside the slices; nothing in 2D.
    const Node* camera() const { return scene_.camera(toolkit_.catalog); }
    /// That camera at the size of its pane; nothing if there is none, or it has an error.
    std::optional<CameraPlan> cameraPlan() const;
    Guides guides() const;
    /// The camera to draw a node with: its own, or else any.
    const Node* cameraFor(const std::string& volume) const;
    /// What the crosshair lies in: the shown image, or the input of a camera that is shown.
    const ImageInfo* volume() const;
    /// The centre of its voxel.
    Triple crosshair() const;
    bool showsCrosshair() const { return scene_.isOrtho() ? !crosshairHidden_ : picked_ && camera(); }
    bool compares() const { return hasImage() && scene_.compares(toolkit_.catalog); }
    /// Whether one plane fills the canvas, or each side of it.
    bool showsPlane() const { return shownImage() && !camera(); }
    /// Nothing, if none is selected.
    const Region* region() const;

    /// Replaces everything, and begins a new history. With a source that is not open, the image stays as it is.
    void setProject(const Project& project);
    /// A step to a neighbour keeps the plane and the channel, where the new image has them.
    void setSource(const Source& source, bool step = false, const OpenRequest& request = {});
    /// The graph stays, for the next image.
    void closeImage();
    /// What the scene would be after such a step.
    Scene sceneAfterStepTo(Source source) const;
    /// For the nodes that name them.
    void addFiles(const OtherFiles& files);
    void setMark(const std::optional<Mark>& mark);
    /// Moves the view to the mark.
    void revealMark();
    void show(const std::string& node);
    /// Also shows the node, unless the view is pinned.
    void select(const std::string& node);
    void setPinned(bool pinned);
    void setPlane(Index z, Index t);
    /// To the voxel that holds the place, or the nearest.
    void setCrosshair(const Triple& place);
    /// To what a click in 3D has found, if anything.
    void setPicked(const std::optional<Triple>& place);
    void hideCrosshair(bool hidden);
    /// The slices show while the graph has a camera, and the shown node is a volume.
    void setOrtho(bool wanted);
    void setOrthoView(const OrthoView& view);
    void setSlab(const Slab& slab);
    void setChannel(Index channel);
    void setViewport(const Viewport& viewport);
    void setComparison(const std::optional<Comparison>& comparison);
    void selectRegion(const std::string& name);

    /// Makes one step of the history, or says through refused() why it cannot.
    void edit(const QString& label, const std::function<void(Graph&)>& change);
    void editFigure(const QString& label, const std::function<void(Figure&)>& change);

    /// The edits between these two calls are one step.
    void beginGesture();
    void endGesture();

Q_SIGNALS:
    /// Follows each of the others that come before crosshairToggled().
    void sceneChanged();
    void sourceChanged();
    /// Also when the source, or the node that is shown or selected, has changed.
    void graphChanged();
    void planeChanged();
    void viewportChanged();
    void comparisonChanged();
    void crosshairToggled();
    void regionSelected();
    void figureChanged();
    /// A project has been opened, whose canvas may have had another size.
    void viewportRestored(const reticle::Viewport& viewport);
    void markChanged();
    void markRevealed();
    void refused(const QString& reason);

private:
    class Edit;
    class FigureEdit;

    void setGraph(const Graph& graph);
    void replan();
    void arrangeViews();
    /// Keeps it at its place in the specimen.
    void carryCrosshair(const ImageInfo& from, const ImageInfo& to);

    const Toolkit& toolkit_;
    Scene scene_;
    Plan plan_;
    Figure figure_;
    std::string region_;
    std::optional<ImageInfo> lastImage_; ///< The one that the contrast was set for.
    QUndoStack history_;
    std::optional<Mark> mark_;
    int gestures_ = 0;
    bool pinned_ = false, orthoWanted_ = false, crosshairHidden_ = false, picked_ = false, sourceIsResult_ = false;
};

} // namespace reticle::ui
