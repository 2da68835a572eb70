#pragma once

#include <deque>

#include "core/edit/label_edit.h"
#include "ui/model/async_query.h"
#include "ui/model/offer.h"

namespace reticle::ui {

/// Applies the tools to the labels of the open image, one after another, each as a step of the document's history.
class LabelEditor : public QObject {
    Q_OBJECT

public:
    LabelEditor(Document& document, RenderScheduler& scheduler);

    static QString titleOf(LabelTool tool);

    /// The node whose labels are edited: the shown one, or one before it on the same grid. It may be empty.
    std::string node() const;
    /// Shows such a node, and adds one if there is none.
    void begin();

    const ToolSettings& settings() const { return settings_; }
    void change(const std::function<void(ToolSettings&)>& change);
    /// That of the settings, or else a tenth of the contrast range.
    double tolerance() const;
    /// The label that is painted, with its name and colour. There must be a node.
    Legend::Entry entry() const;

    /// The edits until the next call are one step.
    void beginStroke() { ++stroke_; }
    /// It gets the settings, and the time point in view.
    void apply(LabelEdit edit);
    void describe(const Legend::Entry& entry);
    /// Takes the label of a voxel for painting.
    void pick(const VoxelIndex& voxel);
    /// Calls `found` with a voxel of the object at a pixel of the 3D view, if there is one.
    void locate(Point pixel, const std::function<void(const VoxelIndex&)>& found);
    bool isBusy() const { return !waiting_.empty(); }

    bool hasEdits() const;
    void discardEdits();

Q_SIGNALS:
    void changed();
    void offered(const reticle::ui::Offer& offer);
    /// An offer with this message is out of date.
    void withdrawn(const QString& message);

private:
    /// An edit, or else a new entry for its label.
    struct Job {
        LabelEdit edit;
        std::optional<Legend::Entry> entry;
        int stroke = 0;
        std::string node;
    };

    const Painting* paintingOf(const std::string& node) const;
    /// Whether the labels are a classifier's strokes.
    bool paintsStrokes() const;
    /// For strokes, with the names and colours that their classes have on other images.
    Legend withClassNames(Legend legend) const;
    void submit(Job job);
    void runNext();
    /// With the label that was painted. `before` is what the job began with.
    void finish(const std::optional<Painting>& before, const Painting& after, std::uint32_t label);
    void dropJobs();
    void discard(const std::string& node);
    /// Tells what a change of the graph means for the edits.
    void watchGraph();

    Document& document_;
    RenderScheduler& scheduler_;
    AsyncQuery picking_;
    ToolSettings settings_;
    std::deque<Job> waiting_; ///< The first is running.
    int stroke_ = 0;
    QString notice_;
};

} // namespace reticle::ui
