#include "ui/canvas/overlay.h"

#include <QPainter>

#include "core/base/error.h"
#include "core/image/geometry.h"
#include "core/view/comparison.h"
#include "ui/canvas/navigation.h"
#include "ui/canvas/rotation_tool.h"
#include "ui/paint/captions.h"
#include "ui/paint/landmarks.h"
#include "ui/paint/region_painter.h"
#include "ui/style/theme.h"
#include "ui/text.h"

namespace reticle::ui {
namespace {

const QColor gapColour(0x34, 0x37, 0x3D);

/// That of a pane's caption, and of its plane's line in the other two.
QColor colourOf(Axis normal) {
    return std::array{QColor(0xF2, 0x6B, 0x5E), QColor(0x5C, 0xCC, 0x69), QColor(0x5C, 0x9B, 0xFF)}[size_t(normal)];
}

void paintLetters(QPainter& painter, const QRectF& area, const ImageInfo& plane, const PlaneTransform& mapping) {
    if (!plane.calibration.patient) return;
    for (const auto& [direction, alignment] :
         {std::pair<Point, Qt::Alignment>{{-1, 0}, Qt::AlignLeft | Qt::AlignVCenter},
          {{1, 0}, Qt::AlignRight | Qt::AlignVCenter},
          {{0, -1}, Qt::AlignTop | Qt::AlignHCenter},
          {{0, 1}, Qt::AlignBottom | Qt::AlignHCenter}})
        paintLabel(painter, area, alignment, Anatomy::letters(plane.calibration.directions, mapping, direction));
}

/// With a gap, so that it does not hide what it points at.
void paintThrough(QPainter& painter, QPointF middle, QPointF direction, double gap, double reach) {
    for (const double side : {-1, 1})
        painter.drawLine(middle + side * gap * direction, middle + side * reach * direction);
}

} // namespace

Overlay::Overlay(const Document& document, const RenderScheduler& scheduler, const Sides& sides,
                 const RegionTool& regions, std::vector<const Tool*> drawingTools)
    : document_(document),
      scheduler_(scheduler),
      sides_(sides),
      regions_(regions),
      drawingTools_(std::move(drawingTools)) {
    connect(&sides, &Sides::changed, this, qOverload<>(&QWidget::update));
    connect(&regions, &RegionTool::changed, this, qOverload<>(&QWidget::update));
    connect(&document, &Document::regionSelected, this, qOverload<>(&QWidget::update));
    connect(&document, &Document::sceneChanged, this, qOverload<>(&QWidget::update));
    connect(&document, &Document::crosshairToggled, this, qOverload<>(&QWidget::update));
    connect(&document, &Document::markChanged, this, qOverload<>(&QWidget::update));
    connect(&scheduler, &RenderScheduler::stateChanged, this, qOverload<>(&QWidget::update));
    connect(&scheduler, &RenderScheduler::frameDrawn, this, qOverload<>(&QWidget::update));
    newGuides_.setSingleShot(true);
    connect(&newGuides_, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    connect(&document, &Document::graphChanged, this, [this, handles = size_t(0)]() mutable {
        const size_t now = document_.guides().handles.size();
        if (std::exchange(handles, now) < now) newGuides_.start(3000);
    });
}

void Overlay::showGuides(bool shown) {
    if (std::exchange(showsGuides_, shown) != shown) update();
}

QString Overlay::remark() const {
    const FrameStatus& drawn = scheduler_.lastFrame();
    QStringList parts;
    const QString coarseness = QString::number(drawn.coarseness, 'f', 0);
    if (drawn.partial)
        parts << tr("Preview from this part alone. The result depends on the whole image.");
    else if (drawn.coarseness > 1)
        parts << (document_.graph().behindBypass(document_.shown()) == sourceName
                      ? tr("Preview at 1:%1").arg(coarseness)
                      : tr("Preview, filtered at 1:%1. Zoom in for the exact result.").arg(coarseness));
    if (drawn.warning) parts << translated(*drawn.warning);
    if (document_.camera() && !drawn.camera.finished())
        parts << (drawn.camera.draft || drawn.camera.wanted == 1
                      ? tr("Draft")
                      : tr("%1 of %2 samples").arg(drawn.camera.samples).arg(drawn.camera.wanted));
    return parts.join('\n');
}

void Overlay::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const ImageInfo* image = document_.shownImage();
    if (scheduler_.state() == RenderScheduler::State::Stopped) {
        paintNotice(painter, scheduler_.stopReason());
        return;
    }
    if (!image) return;
    if (document_.scene().isOrtho()) paintSlices(painter, *image);
    if (document_.camera())
        paintCamera(painter);
    else if (document_.compares())
        paintComparison(painter, *image);
    else
        paintSide(painter, rect(), document_.scene(), *image, {});
    paintRemark(painter);
    painter.scale(1 / devicePixelRatio(), 1 / devicePixelRatio());
    for (const Tool* tool : drawingTools_) tool->paint(painter);
}

void Overlay::paintRemark(QPainter& painter) const {
    const QString text = remark();
    if (text.isEmpty()) return;
    const FrameStatus& drawn = scheduler_.lastFrame();
    const QColor colour = drawn.warning || drawn.isPreview() ? guideColour : QColor(Qt::lightGray);
    // A plane has its caption and a letter at the top, and its scale bar and a letter at the bottom.
    if (document_.camera())
        paintLabel(painter, placeOf(cameraPane(document_.scene())), Qt::AlignTop | Qt::AlignRight, text, colour);
    else
        paintLabel(painter, rect().adjusted(0, 0, 0, -fontMetrics().height() - 32), Qt::AlignBottom | Qt::AlignLeft,
                   text, colour);
}

QRectF Overlay::placeOf(const Box& frame) const {
    return {placeOf(Point{double(frame.x.begin), double(frame.y.begin)}),
            placeOf(Point{double(frame.x.end), double(frame.y.end)})};
}

void Overlay::paintPane(QPainter& painter, const QRectF& area, const Pane& pane, const ImageInfo& plane) const {
    paintRegions(painter, document_.regionGrid(pane).shown(document_.regions()), document_.region(), pane.plane,
                 pane.mapping, regions_.draftIn(pane));
    paintMark(painter, pane);
    paintLetters(painter, area, plane, pane.mapping);
}

void Overlay::paintSide(QPainter& painter, const QRectF& area, const Scene& scene, const ImageInfo& image,
                        const QString& title) const {
    const Pane pane = document_.panes().front();
    const bool isOther = &image != document_.shownImage();
    ImageInfo plane = pane.plane;
    if (isOther) {
        Affine toOther = transformBetweenSides(*document_.shownImage(), image) * pane.toVolume;
        if (norm(toOther.steps[2]) == 0) toOther.steps[2] = unitAxes[2];
        plane.calibration = calibrationOf(toOther, image.calibration);
    }
    paintPane(painter, area, pane, plane);
    if (!sides_.is(Comparison::Mode::Wipe) || isOther) paintScaleBar(painter, area, plane, pane.mapping);
    QStringList lines = title.split('\n', Qt::SkipEmptyParts);
    const Box crosshair = scene.crosshairIn(image.size),
              shown = document_.scene().crosshairIn(document_.shownImage()->size);
    const bool otherDepth =
        image.size.z > 1 && (crosshair.z != shown.z || image.size.z != document_.shownImage()->size.z);
    // The other side may be cut across its own planes.
    const bool isParallel =
        norm(cross(orthonormal(plane.calibration.directions)[2], orthonormal(image.calibration.directions)[2])) < 1e-6;
    if (isParallel && (scene.z < 0 || scene.z >= image.size.z) && isOther && image.size.z > 1)
        lines << tr("It does not reach this plane.");
    else if (isParallel && (scene.slab.around(scene.z, image, Axis::Z).size() > 1 || otherDepth))
        lines << planesText(image, scene, Axis::Z);
    if (crosshair.t != shown.t) lines << QString("t %1").arg(crosshair.t.begin);
    if (!lines.empty()) paintLabel(painter, area, Qt::AlignTop | Qt::AlignLeft, lines.join('\n'));
}

void Overlay::paintComparison(QPainter& painter, const ImageInfo& image) const try {
    const Scene& scene = document_.scene();
    const Catalog& catalog = document_.toolkit().catalog;
    if (scene.comparison->mode == Comparison::Mode::Difference) {
        const QString reach = shortText(scheduler_.lastFrame().differenceReach);
        const QString channel =
            image.size.c > 1 ? ", " + channelName(image, std::min(scene.channel, image.colourChannels() - 1)) : "";
        Scene plane = scene;
        plane.slab = {};
        const QString depth = image.size.z > 1 ? ", " + planesText(image, plane, Axis::Z) : "";
        paintSide(painter, rect(), plane, image,
                  "A − B" + channel + depth + '\n' + tr("Blue is −%1, white 0 and red +%1").arg(reach));
        return;
    }
    const Scene other = otherSideOf(scene, catalog);
    const Plan plan(other.graph, catalog, other.source);
    for (const Sides::Side& side : sides_.shown()) {
        const QRectF area =
            placeOf(Box{side.visible, {0, scene.viewport.height}}).translated(-placeOf(Point{double(side.left), 0}));
        painter.save();
        painter.translate(placeOf(Point{double(side.left), 0}));
        painter.setClipRect(area);
        paintSide(painter, area, side.isOther ? other : scene, side.isOther ? plan[other.graph.output].image : image,
                  sides_.titleOf(side.isOther));
        painter.restore();
    }
    if (const auto divider = sides_.divider()) {
        const QPointF middle(placeOf(Point{*divider, 0}).x(), height() / 2.0);
        const bool wipes = scene.comparison->mode == Comparison::Mode::Wipe;
        painter.setPen(QPen(wipes ? QColor(Qt::white) : gapColour, wipes ? 1.5 : 3));
        painter.drawLine(QPointF(middle.x(), 0), QPointF(middle.x(), height()));
        painter.setBrush(plateColour);
        if (wipes) painter.drawEllipse(middle, 9, 9);
    }
} catch (const UsageError& error) {
    paintNotice(painter, translated(error.message()));
}

void Overlay::paintSlices(QPainter& painter, const ImageInfo& volume) const {
    const Scene& scene = document_.scene();
    const std::vector<Pane> panes = document_.panes();
    if (panes.empty()) return;
    QRegion gaps = QRegion(rect()) - placeOf(cameraPane(scene)).toRect();
    for (const Pane& pane : panes) gaps -= placeOf(pane.frame).toRect();
    for (const QRect& gap : gaps) painter.fillRect(gap, gapColour);

    for (const Pane& pane : panes) {
        const QRectF area = placeOf(pane.frame);
        painter.setClipRect(area);
        if (document_.showsCrosshair()) paintCrosshair(painter, pane, volume);
        paintPane(painter, area, pane, pane.plane);
        auto axes = axesAcross(pane.normal);
        if (pane.mapping.transposed) std::swap(axes[0], axes[1]);
        QStringList lines{volume.calibration.patient ? Anatomy::planeName(pane.axes)
                          : pane.oblique             ? tr("Oblique")
                                                     : QString(letterOf(axes[0])) + letterOf(axes[1])};
        if (!pane.oblique) lines << planesText(volume, scene, pane.normal);
        paintLabel(painter, area, Qt::AlignTop | Qt::AlignLeft, lines.join('\n'), colourOf(pane.normal));
    }
    painter.setClipping(false);
    paintScaleBar(painter, placeOf(panes.front().frame), panes.front().plane, panes.front().mapping);
}

void Overlay::paintCamera(QPainter& painter) const {
    if (document_.scene().isOrtho() && !document_.scene().orthoView.shows(OrthoView::cameraIndex)) return;
    const std::optional<CameraPlan> cameraPlan = document_.cameraPlan();
    if (!cameraPlan) return;
    const QRectF area = placeOf(cameraPane(document_.scene()));
    painter.save();
    painter.setClipRect(area);
    painter.translate(area.topLeft());
    if (showsGuides_ || newGuides_.isActive()) paintGuides(painter, cameraPlan->operation().guides());
    if (const auto place = document_.showsCrosshair() ? cameraPlan->project(document_.crosshair()) : std::nullopt)
        for (const QPen& pen : {QPen(plateColour, 3.5), QPen(Qt::white, 1.5)}) {
            painter.setPen(pen);
            for (const QPointF direction : {QPointF(1, 0), QPointF(0, 1)})
                paintThrough(painter, placeOf(*place), direction, 4, 12);
        }
    painter.restore();
}

void Overlay::paintCrosshair(QPainter& painter, const Pane& pane, const ImageInfo& volume) const {
    const Triple crosshair = document_.crosshair();
    constexpr double reach = 1e4;
    const Slab& slab = document_.scene().slab;
    for (const auto& [slice, direction, handles] : CrossLine::allIn(document_, pane)) {
        const QColor colour = colourOf(slice.normal);
        painter.setPen(QPen(withAlpha(colour, 200), 1));
        paintThrough(painter, placeOf(pane.toFrame(crosshair)), direction, 9, reach);
        painter.setBrush(colour);
        for (const QPointF handle : handles) painter.drawEllipse(placeOf(toPoint(handle)), 2.5, 2.5);

        // The slab's faces, counted in the planes behind the slice.
        const auto own = Index(crosshair[size_t(slice.normal)]);
        const Range planes = slab.around(own, volume, slice.normal);
        const double depth = slab.planesIn(slice.plane, Axis::Z);
        if (slice.oblique ? depth <= 1 : planes.size() == 1) continue;
        painter.setPen(QPen(withAlpha(colour, 130), 1, Qt::DashLine));
        for (const Index edge : {planes.begin, planes.end}) {
            const double behind = slice.oblique ? (edge == planes.begin ? -depth : depth) / 2
                                                : double(edge) - crosshair[size_t(slice.normal)];
            paintThrough(painter, placeOf(pane.toFrame(crosshair + behind * slice.toVolume.steps[2])), direction, 0,
                         reach);
        }
    }
}

void Overlay::paintMark(QPainter& painter, const Pane& pane) const {
    const std::optional<Box> inVolume = document_.markInView();
    if (!inVolume) return;
    const Box bounds = boundsOn(pane.toVolume.inverse(), *inVolume);
    const auto corner = [&](Index Range::* end) {
        return placeOf(pane.mapping.toFrame(Point{double(bounds.x.*end), double(bounds.y.*end)}));
    };
    const QRectF place = QRectF(corner(&Range::begin), corner(&Range::end)).normalized().adjusted(-5, -5, 5, 5);
    const bool inPlane = bounds.z.contains(0);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(plateColour, 4), QPen(Qt::white, 1.6, inPlane ? Qt::SolidLine : Qt::DotLine)}) {
        painter.setPen(pen);
        painter.drawRoundedRect(place, 4, 4);
    }
    paintLabel(painter, QRectF(place.left() - 6, place.top() - 100, 300, 103), Qt::AlignBottom | Qt::AlignLeft,
               shortText(document_.mark()->label));
}

void Overlay::paintGuides(QPainter& painter, const Guides& guides) const {
    painter.setPen(QPen(withAlpha(guideColour, 170), 1.2));
    for (const auto& [from, to] : guides.lines) painter.drawLine(placeOf(from), placeOf(to));
    for (const bool hidden : {true, false})
        for (const DragHandle& handle : guides.handles) {
            if (handle.hidden != hidden) continue;
            painter.setPen(QPen(hidden ? guideColour : plateColour, 1.5));
            painter.setBrush(hidden ? plateColour : handle.pulls.size() > 1 ? QColor(Qt::white) : guideColour);
            painter.drawEllipse(placeOf(handle.place), hidden ? 4.5 : 6, hidden ? 4.5 : 6);
        }
}

void Overlay::paintScaleBar(QPainter& painter, const QRectF& area, const ImageInfo& image,
                            const PlaneTransform& mapping) const {
    const double ratio = devicePixelRatio();
    const ScaleBar bar = ScaleBar::fitting(image, mapping, std::min(140.0, area.width() / 4) * ratio);
    const double length = bar.pixels / ratio, text = fontMetrics().height();
    const double across = std::max<double>(length, fontMetrics().horizontalAdvance(bar.label)) + 20;
    const QRectF plate(area.right() - across - 14, area.bottom() - text - 32, across, text + 18);
    painter.setPen(Qt::NoPen);
    painter.setBrush(plateColour);
    painter.drawRoundedRect(plate, 5, 5);
    painter.fillRect(QRectF(plate.center().x() - length / 2, plate.bottom() - 10, length, 3), Qt::white);
    painter.setPen(Qt::white);
    painter.drawText(plate.adjusted(0, 4, 0, 0), Qt::AlignHCenter | Qt::AlignTop, bar.label);
}

void Overlay::paintNotice(QPainter& painter, const QString& text) const {
    // The picture beneath is old or half done.
    painter.fillRect(rect(), QColor(0, 0, 0, 190));
    const int side = std::max((width() - 460) / 2, 20);
    painter.setPen(Qt::white);
    painter.drawText(rect().adjusted(side, 0, -side, 0), Qt::AlignCenter | Qt::TextWordWrap, text);
}

QString Overlay::planesText(const ImageInfo& volume, const Scene& scene, Axis normal) const {
    const Range planes = scene.slab.around(scene.crosshairIn(volume.size)[normal].begin, volume, normal);
    const QString first = QString("%1 %2").arg(letterOf(normal)).arg(planes.begin);
    return planes.size() == 1 ? first : QString("%1–%2").arg(first).arg(planes.end - 1);
}

} // namespace reticle::ui
