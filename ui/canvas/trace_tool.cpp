#include "ui/canvas/trace_tool.h"

#include "core/edit/edit_sources.h"
#include "ui/canvas/navigation.h"
#include "ui/model/contrast_edits.h"
#include "ui/model/measurement_target.h"
#include "ui/model/region_edits.h"
#include "ui/paint/region_painter.h"

namespace reticle::ui {
namespace {

constexpr double firstShare = 0.15;

} // namespace

TraceTool::TraceTool(Document& document, RenderScheduler& scheduler)
    : document_(document), scheduler_(scheduler), wand_(scheduler) {
    // A draft is in the pixels of the pane as it was.
    for (const auto outdated : {&Document::graphChanged, &Document::planeChanged})
        connect(&document, outdated, this, [this] {
            if (armed_) arm(document_.panes().empty() ? std::nullopt : armed_);
        });
}

void TraceTool::arm(std::optional<Kind> kind) {
    armed_ = kind;
    pressedAt_.reset();
    draft_.points.clear();
    wand_.withdraw();
    Q_EMIT changed();
}

bool TraceTool::press(const Pointer& pointer) {
    const std::optional<Pane> pane = paneAt(document_, pointer.place);
    if (!armed_ || !pointer.isMain() || !pane) return false;
    arm(armed_);
    pane_ = *pane;
    pressedAt_ = pointer.place;
    drag(pointer);
    return true;
}

void TraceTool::drag(const Pointer& pointer) {
    if (!pressedAt_) return;
    if (armed_ == Kind::Wand) {
        askWand(firstShare * std::exp2((pointer.place.x() - pressedAt_->x()) / (10 * pointer.reach)));
        return;
    }
    const Point at = pane_.mapping.toImage(toPoint(pointer.place));
    const Point corner{std::clamp(std::round(at.x), 0.0, double(pane_.plane.size.x)) + 0.0,
                       std::clamp(std::round(at.y), 0.0, double(pane_.plane.size.y)) + 0.0};
    if (draft_.points.empty() || draft_.points.back() != corner) draft_.points.push_back(corner);
    Q_EMIT changed();
}

void TraceTool::release() {
    if (std::exchange(pressedAt_, std::nullopt) && !wand_.pending()) finish();
}

void TraceTool::paint(QPainter& painter) const {
    if (!draft_.points.empty()) strokeGuide(painter, outlineOf(draft_, pane_.mapping));
}

void TraceTool::askWand(double share) {
    const std::vector<MeasurementTarget> targets = MeasurementTarget::allOf(document_);
    const auto target = std::ranges::find(targets, pane_.index, &MeasurementTarget::pane);
    if (target == targets.end()) return;
    const ImageInfo& image = target->slice.output().image();
    const Point at = target->slice.fromCut.toImage(pane_.mapping.toImage(toPoint(*pressedAt_)));
    if (!at.isIn(image.box())) return;
    const Box pixel{Range::at(Index(at.x)), Range::at(Index(at.y)), target->at.z,
                    Range::at(std::min(document_.scene().channel, image.colourChannels() - 1)), target->at.t};
    const ContrastEdits contrast(document_, scheduler_);
    const double tolerance = contrast.image() && !image.isCategorical() ? share * contrast.range().width() : 0;
    wand_.ask(keyOf(pixel, tolerance), [=, this, slice = target->slice](const HostReader& reader) {
        Region outline = wandOutline(reader, slice.output(), pixel, tolerance);
        for (Point& corner : outline.points) corner = slice.fromCut.toFrame(corner);
        return [this, outline] {
            draft_ = outline;
            Q_EMIT changed();
            if (!pressedAt_) finish();
        };
    });
}

void TraceTool::finish() {
    const Region region = draft_;
    const Kind kind = *armed_;
    arm(region.points.size() < 3 ? armed_ : std::nullopt);
    if (!armed_) RegionEdits(document_).add(region, pane_, kind == Kind::Wand ? tr("Traced") : tr("Freehand"));
}

} // namespace reticle::ui
