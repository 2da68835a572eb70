#include "ui/canvas/paint_tool.h"

#include <QPainter>

#include <QApplication>

#include "ui/canvas/navigation.h"
#include "ui/paint/region_painter.h"

namespace reticle::ui {

using enum LabelTool;

PaintTool::PaintTool(Document& document, LabelEditor& editor) : document_(document), editor_(editor) {
    connect(&editor, &LabelEditor::changed, this, &PaintTool::changed);
    connect(&document, &Document::sourceChanged, this, [this] { arm(armed_); });
    connect(&document, &Document::graphChanged, this, [this] {
        if (armed_ && editor_.node().empty()) arm(std::nullopt);
    });
}

void PaintTool::arm(std::optional<LabelTool> tool) {
    armed_ = tool;
    path_.clear();
    firstClick_.reset();
    Q_EMIT changed();
}

void PaintTool::interpolate() {
    editor_.beginStroke();
    editor_.apply({.tool = Interpolate, .plane = EditPlane(pane_ ? pane_->toVolume : Affine{})});
}

bool PaintTool::press(const Pointer& pointer) {
    const std::optional<Pane> pane = paneAt(document_, pointer.place);
    if (!armed_ || !pointer.isMain() || (!pane && armed_ != Scissors)) return false;
    pane_ = pane;
    withControl_ = pointer.modifiers.testFlag(Qt::ControlModifier);
    const std::optional<VoxelIndex> voxel = pane ? voxelAt(pointer.place) : std::nullopt;
    if (withControl_ && armed_ != Scissors) {
        if (voxel) editor_.pick(*voxel);
        return true;
    }
    editor_.beginStroke();
    path_ = {pointer.place};
    if (isBrush()) dab(pointer.place, pointer.place);
    if (voxel && takesClicks()) clickOn(*voxel);
    return true;
}

void PaintTool::drag(const Pointer& pointer) {
    hover(pointer.place);
    if (path_.empty()) return;
    const QPointF from = path_.back();
    path_.push_back(pointer.place);
    if (isBrush()) dab(from, pointer.place);
}

void PaintTool::release() {
    if (path_.size() > 2 && armed_ == Scissors) useScissors();
    const bool isDrag = std::ranges::any_of(path_, [this](QPointF place) {
        return (place - path_.front()).manhattanLength() >= QApplication::startDragDistance();
    });
    const bool joins = armed_ == Join && firstClick_ && isDrag;
    if (joins || (path_.size() > 1 && (armed_ == Outline || armed_ == Cut))) {
        LabelEdit edit{.tool = *armed_, .plane = EditPlane(pane_->toVolume)};
        if (joins) edit.clicks = {*std::exchange(firstClick_, std::nullopt)};
        for (const QPointF place : path_) edit.path.push_back(pane_->mapping.toImage(toPoint(place)));
        editor_.apply(std::move(edit));
    }
    // A drag stands for two clicks.
    if (const auto voxel = armed_ == Split && firstClick_ && isDrag ? voxelAt(path_.back()) : std::nullopt)
        addClick(*voxel);
    path_.clear();
    Q_EMIT changed();
}

void PaintTool::paint(QPainter& painter) const {
    QPainterPath lines;
    const bool isLoop = armed_ == Outline || armed_ == Scissors;
    if (isLoop || armed_ == Cut || armed_ == Join) lines.addPolygon(QList(path_.begin(), path_.end()));
    if (isLoop) lines.closeSubpath();
    if (const auto pane = pointer_ && isBrush() ? paneAt(document_, *pointer_) : std::nullopt) {
        const Triple spacing = document_.volume()->calibration.proportions();
        const double radius = editor_.settings().diameter / 2 * std::min(spacing[0], spacing[1]) /
                              (pane->plane.calibration.proportions()[0] * std::abs(pane->mapping.step.x));
        lines.addEllipse(*pointer_, radius, radius);
    }
    for (const Pane& pane : firstClick_ ? document_.panes() : std::vector<Pane>()) {
        const auto [x, y, z] = *firstClick_;
        lines.addEllipse(toQt(pane.toFrame({double(x) + 0.5, double(y) + 0.5, double(z) + 0.5})), 4, 4);
    }
    strokeGuide(painter, lines);
}

void PaintTool::hover(std::optional<QPointF> place) {
    pointer_ = place;
    if (armed_) Q_EMIT changed();
}

void PaintTool::click() {
    const std::vector<Pane> panes = document_.panes();
    if (panes.empty()) return;
    const Box frame = panes.front().frame;
    const QPointF middle = document_.scene().isOrtho() ? toQt(panes.front().toFrame(document_.crosshair()))
                                                       : QPointF(double(frame.x.end), double(frame.y.end)) / 2;
    if (press({.place = pointer_.value_or(middle), .buttons = Qt::LeftButton})) release();
}

bool PaintTool::clickInCamera(Point pixel) {
    // Growing starts in the background, and a flat fill needs a plane.
    if (!takesClicks() || armed_ == Grow || (armed_ == Fill && !editor_.settings().in3d)) return false;
    pane_.reset();
    editor_.locate(pixel, [this, tool = armed_](const VoxelIndex& voxel) {
        if (armed_ == tool) clickOn(voxel);
    });
    return true;
}

Point PaintTool::pixelAt(QPointF place) const {
    const Point at = pane_->mapping.toImage(toPoint(place));
    return {std::floor(at.x) + 0.5, std::floor(at.y) + 0.5};
}

std::optional<VoxelIndex> PaintTool::voxelAt(QPointF place) const {
    const VoxelIndex voxel = EditPlane(pane_->toVolume).voxelAt(pixelAt(place));
    const bool isInside =
        document_.volume()->box().contains({Range::at(voxel[0]), Range::at(voxel[1]), Range::at(voxel[2])});
    return isInside ? std::optional(voxel) : std::nullopt;
}

void PaintTool::dab(QPointF from, QPointF to) {
    editor_.apply({.tool = *armed_, .plane = EditPlane(pane_->toVolume), .path = {pixelAt(from), pixelAt(to)}});
}

bool PaintTool::takesClicks() const {
    return armed_ == Join || armed_ == Split || armed_ == Fill || armed_ == Grow || armed_ == Delete ||
           armed_ == KeepOne;
}

void PaintTool::clickOn(const VoxelIndex& voxel) {
    if (armed_ == Join || armed_ == Split)
        addClick(voxel);
    else
        editor_.apply({.tool = *armed_, .plane = EditPlane(pane_ ? pane_->toVolume : Affine{}), .clicks = {voxel}});
}

void PaintTool::addClick(const VoxelIndex& voxel) {
    if (const auto first = std::exchange(firstClick_, voxel); first && first != voxel) {
        firstClick_.reset();
        editor_.apply({.tool = *armed_, .clicks = {*first, voxel}});
    }
    Q_EMIT changed();
}

void PaintTool::useScissors() {
    LabelEdit edit{.tool = Scissors, .cutsOutside = withControl_};
    Point corner;
    if (pane_) {
        edit.project = [toPlane = pane_->toVolume.inverse(), mapping = pane_->mapping](const Triple& position) {
            const Triple at = toPlane.ofPosition(position);
            return std::optional(mapping.toFrame(Point{at[0], at[1]}));
        };
    } else if (const std::optional<CameraPlan> camera = document_.cameraPlan()) {
        edit.project = [camera](const Triple& position) { return camera->project(position); };
        corner = {double(cameraPane(document_.scene()).x.begin), double(cameraPane(document_.scene()).y.begin)};
    }
    for (const QPointF place : path_) edit.path.push_back({place.x() - corner.x, place.y() - corner.y});
    if (edit.project) editor_.apply(std::move(edit));
}

} // namespace reticle::ui
