#include "ui/canvas/canvas.h"

#include <QGridLayout>
#include <QMouseEvent>

#include "ui/canvas/overlay.h"
#include "ui/canvas/surface.h"

namespace reticle::ui {
namespace {

constexpr int wheelNotch = QWheelEvent::DefaultDeltasPerStep;

} // namespace

Canvas::Canvas(Document& document, Renderer& renderer, FrameExchange& frames)
    : document_(document),
      renderer_(renderer),
      plane_(document),
      camera_(document),
      surface_(makeSurface(frames, [this](const FrameInfo& frame) { return placeOf(frame); })) {
    setAccessibleName(tr("Canvas"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
    setMinimumSize(240, 180);
    // The same in both themes: a bright surround would change how the image looks.
    surface_->setPalette(QPalette(QColor(0x10, 0x11, 0x13)));
    auto* layers = new QGridLayout(this);
    layers->setContentsMargins({});
    for (QWidget* layer : {surface_, static_cast<QWidget*>(new Overlay(document, renderer))}) {
        layer->setAttribute(Qt::WA_TransparentForMouseEvents);
        layers->addWidget(layer, 0, 0);
    }

    // A run of the wheel is one step of the history.
    wheelRest_.setSingleShot(true);
    wheelRest_.setInterval(250);
    connect(&wheelRest_, &QTimer::timeout, &document, &Document::endGesture);
    // The last picture bridges a quick step to a like image, which would otherwise blink.
    staleFrame_.setSingleShot(true);
    connect(&staleFrame_, &QTimer::timeout, this, [this, &frames] {
        frames.forgetFrame();
        surface_->update();
    });
    connect(&frames, &FrameExchange::frameArrived, &staleFrame_, &QTimer::stop);
    connect(&document, &Document::sourceChanged, this, [this, &frames, before = Size{}]() mutable {
        const Size size = document_.scene().source.reader->header().image.size;
        if (std::exchange(before, size) != size) frames.forgetFrame();
        if (!staleFrame_.isActive()) staleFrame_.start(noticeableWait);
        surface_->update();
    });
    connect(&document, &Document::graphChanged, this, &Canvas::follow);
    connect(&document, &Document::viewportChanged, surface_, qOverload<>(&QWidget::update));
    connect(&document, &Document::sceneChanged, this, [this] { pointAt(pointer_); });
}

void Canvas::zoomBy(double factor) {
    if (navigation()) navigation()->zoom(factor, QRectF(rect()).center() * devicePixelRatio());
}

void Canvas::zoomToActualSize() {
    if (navigation()) zoomBy(1 / navigation()->zoomLevel());
}

void Canvas::fit() {
    if (navigation()) navigation()->reset();
}

bool Canvas::event(QEvent* event) {
    // The last comes when the window moves to a screen of another scale.
    if (event->type() == QEvent::Resize || event->type() == QEvent::Show ||
        event->type() == QEvent::ScreenChangeInternal)
        follow();
    if (event->type() == QEvent::Leave) pointAt(std::nullopt);
    return QWidget::event(event);
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    wheelRest_.stop();
    document_.endGesture();
    document_.beginGesture();
    pointAt(placeOf(*event));
    setCursor(Qt::ClosedHandCursor);
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    const QPointF place = placeOf(*event), by = place - pointer_.value_or(place);
    pointer_ = place;
    if (event->buttons() != Qt::NoButton && navigation()) {
        if (event->buttons() == Qt::LeftButton && !event->modifiers().testFlag(Qt::ShiftModifier))
            navigation()->drag(by);
        else
            navigation()->pan(by);
    }
    pointAt(place);
}

void Canvas::mouseReleaseEvent(QMouseEvent*) {
    document_.endGesture();
    setCursor(Qt::CrossCursor);
}

void Canvas::mouseDoubleClickEvent(QMouseEvent*) {
    fit();
}

void Canvas::wheelEvent(QWheelEvent* event) {
    if (!navigation()) return;
    const int turn = event->angleDelta().y() + event->angleDelta().x();
    if (event->modifiers() != Qt::NoModifier) {
        wheelRemainder_ += turn;
        stepPlane(wheelRemainder_ / wheelNotch);
        wheelRemainder_ %= wheelNotch;
        return;
    }
    document_.beginGesture();
    wheelRest_.start();
    navigation()->zoom(std::exp2(event->angleDelta().y() / (4.0 * wheelNotch)), event->position() * devicePixelRatio());
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const QPointF arrow((key == Qt::Key_Left) - (key == Qt::Key_Right), (key == Qt::Key_Up) - (key == Qt::Key_Down));
    if (!arrow.isNull() && navigation())
        navigation()->drag(arrow * height() * devicePixelRatio() / 16);
    else if (key == Qt::Key_Comma || key == Qt::Key_Period)
        stepPlane(key == Qt::Key_Comma ? -1 : 1);
    else
        QWidget::keyPressEvent(event);
}

Navigation* Canvas::navigation() {
    if (!document_.shownImage()) return nullptr;
    return document_.shownCamera() ? static_cast<Navigation*>(&camera_) : &plane_;
}

QRectF Canvas::placeOf(const FrameInfo& frame) const {
    const Viewport& viewport = document_.scene().viewport;
    const ImageInfo* image = document_.shownImage();
    if (!frame.mapping || !image || document_.shownCamera())
        return {0, 0, double(viewport.width), double(viewport.height)};
    // The last frame follows a pan or a zoom at once, until the new one comes.
    const auto corner = [&](double x, double y) {
        const Point place = viewport.mapping(*image).toFrame(frame.mapping->toImage(Point{x, y}));
        return QPointF(place.x, place.y);
    };
    return {corner(0, 0), corner(frame.width, frame.height)};
}

QPointF Canvas::placeOf(const QMouseEvent& event) const {
    // The event's own position() is rounded to whole units, which at 150 % is up to a screen pixel off.
    const double ratio = devicePixelRatio();
    return event.scenePosition() * ratio - mapTo(window(), QPoint()) * ratio;
}

void Canvas::follow() {
    plane_.adapt(size() * devicePixelRatio());
}

void Canvas::pointAt(std::optional<QPointF> place) {
    pointer_ = place;
    std::optional<Box> pixel;
    if (const ImageInfo* image = document_.shownImage(); place && image && !document_.shownCamera()) {
        // The screen pixel under the pointer shows what lies at its centre.
        const Point centre{std::round(place->x()) + 0.5, std::round(place->y()) + 0.5};
        const Point at = document_.scene().viewport.mapping(*image).toImage(centre);
        const Box box{Range::at(Index(std::floor(at.x))), Range::at(Index(std::floor(at.y)))};
        if (image->box().contains(box)) pixel = box;
    }
    renderer_.probe(pixel);
    Q_EMIT pointedAt(pixel);
}

void Canvas::stepPlane(int steps) {
    const ImageInfo* image = document_.shownImage();
    if (!image) return;
    const Scene& scene = document_.scene();
    const auto stepped = [steps](Index at, Index size) { return std::clamp<Index>(at + steps, 0, size - 1); };
    if (image->size.z > 1)
        document_.setPlane(stepped(scene.z, image->size.z), scene.t);
    else
        document_.setPlane(scene.z, stepped(scene.t, image->size.t));
}

} // namespace reticle::ui
