#pragma once

#include <QUndoStack>

#include "core/graph/region_grid.h"
#include "core/project/project.h"
#include "core/view/camera_plan.h"
#include "core/view/panes.h"

namespace reticle::ui {

/// An object of the table that the canvas points out.
struct Mark {
    double label = 0;
    Box bounds; ///< In the voxels that the table counts in.

    bool operator==(const Mark&) const = default;
};

/// What the user works on: an image, a graph and a figure with their history, and the view. It reads no
/// pixels. Its edits are in document_history.cpp, and what it says of the view in document_view.cpp.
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
    const MetadataOverrides& overrides() const { return graph().data.overridesOf(scene_.source); }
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
    /// The same, but the file's name for a node that reads one.
    QString layerTitleOf(const std::string& node) const;

    const std::string& shown() const { return graph().output; }
    /// The same, unless the view is pinned.
    const std::string& selected() const { return scene_.selected; }
    bool pinned() const { return pinned_; }
    /// Nothing without an image, or while the shown node has an error.
    const ImageInfo* shownImage() const;
    /// These two need an image.
    LayerStack stack() const { return LayerStack::of(graph(), toolkit_.catalog, plan_, shown()); }
    /// The one whose contrast is edited: the selected layer, or else the bottom one.
    Layer editedLayer() const;
    /// The node whose table goes with the view: the shown one, or the first after it, or else the last. May be empty.
    std::string tableNode() const;
    /// From the voxels of volume() to those that the table counts in; nothing, if its objects have no place in view.
    std::optional<Affine> toTable() const;
    const std::optional<Mark>& mark() const { return mark_; }
    /// The mark's bounds in the voxels of volume().
    std::optional<Box> markInView() const;
    /// The shown node's filter, if it is a camera that is not bypassed.
    const Filter* shownCamera() const;
    /// The one that is drawn, alone or beside the slices; nothing in 2D.
    const Node* camera() const { return scene_.camera(toolkit_.catalog); }
    /// That camera at the size of its pane; nothing if there is none, or it has an error.
    std::optional<CameraPlan> cameraPlan() const;
    /// The same, without what lies under or over the shown labels, so that a ray ends at one of them.
    std::optional<CameraPlan> cameraPlanOfLabels() const;
    Guides guides() const;
    /// The camera to draw a node with: its own, or else any.
    const Node* cameraFor(const std::string& volume) const;
    /// What the crosshair lies in: the shown node, or the input of a camera that is shown.
    const std::string& volumeNode() const;
    const ImageInfo* volume() const { return shownImage() ? &plan_[volumeNode()].image : nullptr; }
    /// The centre of its voxel, unless the slices are oblique.
    Triple crosshair() const { return scene_.positionIn(volume() ? volume()->size : Size{}); }
    /// The planes in view: one in 2D, up to three beside a camera, and none in 3D.
    std::vector<Pane> panes() const;
    /// The scene with one picture: of four panes, the active one is enlarged.
    Scene sceneInFocus() const;
    bool showsCameraAlone() const { return scene_.showsCameraAlone(toolkit_.catalog); }
    bool showsCrosshair() const { return showsCameraAlone() ? picked_ : scene_.isOrtho() && !crosshairHidden_; }
    bool compares() const { return hasImage() && scene_.compares(toolkit_.catalog); }
    /// Whether one plane fills the canvas, or each side of it.
    bool showsPlane() const { return shownImage() && !camera(); }
    /// Those of the open image: the shared ones, and its own.
    const std::vector<Region>& regions() const { return hasImage() ? plan_.regions() : graph().data.regions; }
    /// Nothing, if none is selected.
    const Region* region() const;
    /// For the regions of a pane, at the time point in view.
    RegionGrid regionGrid(const Pane& pane) const { return {plan_, shown(), pane.toVolume, scene_.t}; }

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
    /// In 3D, the camera goes on to draw whichever volume is shown next.
    void keepCamera();
    /// Nothing stands for the bottom one.
    void selectLayer(std::optional<size_t> layer);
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
    /// The one under the pointer, or else the one that was last clicked.
    void setActivePane(size_t pane) { activePane_ = pane; }
    void setSlab(const Slab& slab);
    void setChannel(Index channel);
    void setViewport(const Viewport& viewport);
    void setComparison(const std::optional<Comparison>& comparison);
    void selectRegion(const std::string& name);

    /// Makes one step of the history, or says through refused() why it cannot. Edits that follow each other and have
    /// the same `stroke` are one step.
    void edit(const QString& label, const std::function<void(Graph&)>& change, std::optional<int> stroke = {});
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
    /// After the open image has changed, drops what was chosen for the one before.
    void forgetViewOf(const ImageId& id, const ImageInfo& before);
    void replan();
    void arrangeViews();
    /// Keeps it at its place in the world.
    void carryCrosshair(const ImageInfo& from, const ImageInfo& to);

    const Toolkit& toolkit_;
    Scene scene_;
    Plan plan_;
    Figure figure_;
    std::string region_;
    std::optional<std::pair<ImageId, ImageInfo>> lastImage_; ///< The one that the view was set for.
    std::map<std::string, ImageId> hiddenLayers_; ///< Those that were switched off on leaving an image, by their node.
    size_t activePane_ = 0;
    QUndoStack history_;
    std::optional<Mark> mark_;
    int gestures_ = 0;
    bool pinned_ = false, orthoWanted_ = false, crosshairHidden_ = false, picked_ = false, sourceIsResult_ = false;
};

} // namespace reticle::ui
