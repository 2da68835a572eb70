#pragma once

#include "ui/canvas/tool.h"
#include "ui/model/label_editor.h"

namespace reticle::ui {

/// Turns presses and drags in any pane into edits of labels.
class PaintTool : public QObject, public Tool {
    Q_OBJECT

public:
    PaintTool(Document& document, LabelEditor& editor);

    void arm(std::optional<LabelTool> tool);
    std::optional<LabelTool> armed() const { return armed_; }
    bool isBrush() const { return armed_ == LabelTool::Brush || armed_ == LabelTool::Eraser; }
    /// Between the planes of the pane that was last painted in.
    void interpolate();

    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release() override;
    void paint(QPainter& painter) const override;
    /// For a move with no button down. Nothing stands for leaving the canvas.
    void hover(std::optional<QPointF> place);
    /// A click where the pointer is, or else at the middle of the view, for the keyboard.
    void click();
    /// A click on a pixel of the 3D view. Returns whether the tool takes one.
    bool clickInCamera(Point pixel);

Q_SIGNALS:
    void changed();

private:
    /// The centre of the pane's pixel at a place.
    Point pixelAt(QPointF place) const;
    /// Nothing, outside the image.
    std::optional<VoxelIndex> voxelAt(QPointF place) const;
    void dab(QPointF from, QPointF to);
    bool takesClicks() const;
    void clickOn(const VoxelIndex& voxel);
    /// The first of two is remembered.
    void addClick(const VoxelIndex& voxel);
    void useScissors();

    Document& document_;
    LabelEditor& editor_;
    std::optional<LabelTool> armed_;
    std::optional<Pane> pane_;  ///< The one of the last press; nothing for the 3D view.
    std::vector<QPointF> path_; ///< Of the drag in progress.
    bool withControl_ = false;
    std::optional<VoxelIndex> firstClick_;
    std::optional<QPointF> pointer_;
};

} // namespace reticle::ui
