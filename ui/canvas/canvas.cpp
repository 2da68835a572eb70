#include "ui/canvas/canvas.h"

#include <QGridLayout>
#include <QMouseEvent>

namespace reticle::ui {
namespace {

constexpr int wheelNotch = QWheelEvent::DefaultDeltasPerStep;

} // namespace

Canvas::Canvas(Document& document, RenderScheduler& scheduler, FrameExchange& frames, LabelEditor& labels)
    : document_(document),
      scheduler_(scheduler),
      plane_(document),
      camera_(document),
      slices_{{{document, 0}, {document, 1}, {document, 2}}},
      sides_(document),
      regions_(document),
      trace_(document, scheduler),
      paint_(document, labels),
      surface_(makeSurface(frames, [this](const FrameInfo& frame) { return blitsOf(frame); })),
      overlay_(new Overlay(document, scheduler, sides_, regions_, {&trace_, &paint_})) {
    setAccessibleName(tr("Canvas"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
    setMinimumSize(240, 180);
    // The same in both themes: a bright surround would change how the image looks.
    surface_->setPalette(QPalette(QColor(0x10, 0x11, 0x13)));
    auto* layers = new QGridLayout(this);
    layers->setContentsMargins({});
    for (QWidget* layer : {surface_, static_cast<QWidget*>(overlay_)}) {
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
        frames.forgetOutdatedFrame();
        surface_->update();
    });
    connect(&frames, &FrameExchange::frameArrived, &staleFrame_, &QTimer::stop);
    connect(&document, &Document::sourceChanged, this, [this, &frames, before = Size{}]() mutable {
        const Size size = document_.hasImage() ? document_.scene().source.reader->header().image.size : Size{};
        frames.outdateFrame();
        if (std::exchange(before, size) != size) frames.forgetOutdatedFrame();
        if (!staleFrame_.isActive()) staleFrame_.start(noticeableWait);
        surface_->update();
    });
    connect(&trace_, &TraceTool::changed, overlay_, qOverload<>(&QWidget::update));
    connect(&paint_, &PaintTool::changed, overlay_, qOverload<>(&QWidget::update));
    connect(&document, &Document::graphChanged, this, &Canvas::follow);
    connect(&document, &Document::comparisonChanged, this, &Canvas::follow);
    connect(&document, &Document::viewportRestored, this, [this](const Viewport& viewport) {
        // After the docks and bars that come with the project have taken their room.
        QTimer::singleShot(0, this, [this, viewport] { plane_.restore(viewport); });
    });
    connect(&sides_, &Sides::changed, surface_, qOverload<>(&QWidget::update));
    connect(&document, &Document::markRevealed, this, [this] {
        if (navigation() == &plane_) plane_.bringIntoView(*document_.markInView());
    });
    connect(&document, &Document::viewportChanged, surface_, qOverload<>(&QWidget::update));
    for (const auto changed : {&Document::sceneChanged, &Document::crosshairToggled})
        connect(&document, changed, this, [this] { pointAt(pointer_); });
}

void Canvas::zoomBy(double factor) {
    if (!navigation()) return;
    const Box frame = navigation()->frame();
    navigation()->zoom(factor, QPointF(double(frame.x.begin + frame.x.end), double(frame.y.begin + frame.y.end)) / 2);
}

void Canvas::zoomToActualSize() {
    if (navigation()) zoomBy(1 / navigation()->zoomLevel());
}

void Canvas::fit() {
    if (navigation()) navigation()->reset();
}

void Canvas::toggleEnlarged() {
    if (!document_.scene().isOrtho() || !document_.shownImage()) return;
    OrthoView view = document_.scene().orthoView;
    view.enlarged = view.enlarged ? std::nullopt : std::optional(paneIndexAt(anchor_));
    document_.setOrthoView(view);
}

bool Canvas::disarm() {
    const bool wasArmed = regions_.armed() || trace_.armed() || paint_.armed();
    regions_.arm(std::nullopt);
    trace_.arm(std::nullopt);
    paint_.arm(std::nullopt);
    return wasArmed;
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
    pressedAt_.reset();
    pointAt(placeOf(*event));
    pressedAt_ = pointer_;
    dragged_ = false;
    crosshairAtPress_ = document_.crosshair();
    clickedPane_ = paneIndexAt(*pressedAt_);
    held_ = nullptr;
    if (!navigation()) return;
    const Pointer pointer = pointerAt(*pressedAt_, event);
    for (Tool* tool : tools())
        if (!held_ && tool->press(pointer)) held_ = tool;
    if (!held_ && pointer.isMain()) navigation()->press(*pressedAt_);
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    const QPointF place = placeOf(*event);
    QPointF by = place - pointer_.value_or(place);
    pointer_ = place;
    if (pressedAt_ && !dragged_) {
        // A click may tremble, and must not move the view.
        by = place - *pressedAt_;
        const bool movesCrosshair = !held_ && navigation() != &camera_ && navigation() != &plane_;
        dragged_ = movesCrosshair || held_ == &wipe_ || (held_ == &paint_ && paint_.isBrush()) ||
                   by.manhattanLength() > 3 * devicePixelRatio();
    }
    if (!pressedAt_) regions_.hover(place);
    if (pressedAt_ && dragged_ && held_) held_->drag(pointerAt(place, event));
    if (pressedAt_ && dragged_ && !held_ && navigation()) {
        if (pointerAt(place, event).isMain())
            navigation()->drag(by, place);
        else
            navigation()->pan(by);
    }
    pointAt(place);
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    document_.endGesture();
    if (held_) held_->release();
    if (pressedAt_ && !dragged_ && !held_ && event->button() == Qt::LeftButton && navigation()) click(*pressedAt_);
    pressedAt_.reset();
    pointAt(pointer_);
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event) {
    // Whoever paints or counts may well click twice in quick succession.
    if (paint_.armed() || trace_.armed() || regions_.armed() == Region::Shape::Points) {
        mousePressEvent(event);
        return;
    }
    if (regions_.doubleClick()) return;
    if (!document_.scene().isOrtho()) {
        fit();
        return;
    }
    // The first of the two clicks was not meant to move it.
    scheduler_.cancelPick();
    document_.setCrosshair(crosshairAtPress_);
    toggleEnlarged();
}

void Canvas::wheelEvent(QWheelEvent* event) {
    const QPointF place =
        event->position() * devicePixelRatio() - QPointF(sides_.leftAt(event->position().x() * devicePixelRatio()), 0);
    pointAt(place);
    if (!navigation()) return;
    const int turn = event->angleDelta().y() + event->angleDelta().x();
    if (event->modifiers() != Qt::NoModifier) {
        wheelRemainder_ += turn;
        navigation()->step(wheelRemainder_ / wheelNotch);
        wheelRemainder_ %= wheelNotch;
        return;
    }
    document_.beginGesture();
    wheelRest_.start();
    navigation()->zoom(std::exp2(event->angleDelta().y() / (4.0 * wheelNotch)), place);
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    if (regions_.key(*event)) return;
    const int key = event->key();
    const QPointF arrow((key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up));
    if (arrow.x() != 0 && event->modifiers().testFlag(Qt::ShiftModifier) && sides_.is(Comparison::Mode::Wipe))
        sides_.wipeTo(*sides_.divider() + arrow.x() * document_.scene().viewport.width / 32);
    else if (!arrow.isNull() && navigation())
        navigation()->nudge(arrow);
    else if ((key == Qt::Key_Comma || key == Qt::Key_Period) && navigation())
        navigation()->step(key == Qt::Key_Comma ? -1 : 1);
    else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && paint_.armed())
        paint_.click();
    else if (key == Qt::Key_Space)
        Q_EMIT wantsPlayback();
    else
        QWidget::keyPressEvent(event);
}

Navigation* Canvas::navigation() {
    if (!document_.shownImage()) return nullptr;
    if (!document_.camera()) return &plane_;
    if (const std::optional<Pane> pane = paneAt(document_, anchor_)) return &slices_[pane->index];
    return &camera_;
}

std::vector<Blit> Canvas::blitsOf(const FrameInfo& frame) const {
    const Viewport& viewport = document_.scene().viewport;
    const QRect whole(0, 0, viewport.width, viewport.height);
    if (!frame.mapping || !document_.showsPlane()) return {{whole, whole}};
    // The last frame follows a pan or a zoom at once, until the new one comes.
    const auto corner = [&](double x, double y) {
        const Point place = viewport.mapping(*document_.shownImage()).toFrame(frame.mapping->toImage(Point{x, y}));
        return QPointF(place.x, place.y);
    };
    const QRectF first(corner(0, 0), corner(frame.paired ? frame.width / 2.0 : frame.width, frame.height));
    std::vector<Blit> blits;
    for (const Sides::Side& side : sides_.shown()) {
        if (side.isOther && !frame.paired) continue;
        const QRectF own = first.translated(double(side.left), 0);
        blits.push_back(
            {own.adjusted(side.isOther ? -own.width() : 0, 0, frame.paired && !side.isOther ? own.width() : 0, 0),
             own.toRect() & QRect(int(side.visible.begin), 0, int(side.visible.size()), viewport.height)});
    }
    return blits;
}

QPointF Canvas::placeOf(const QMouseEvent& event) {
    // The event's own position() is rounded to whole units, which at 150 % is up to a screen pixel off.
    // Its scenePosition() is exact, unless Qt 6.4 has overwritten it in telling another widget that the pointer left.
    const QPoint corner = mapTo(window(), QPoint());
    const QPointF rough = event.position() + corner, exact = event.scenePosition();
    const bool overwritten = (exact - rough).manhattanLength() > 2;
    const double ratio = devicePixelRatio();
    const QPoint firstPixel = corner * ratio; // The canvas begins on a whole screen pixel.
    const QPointF place = (overwritten ? rough : exact) * ratio - firstPixel;
    if (!pressedAt_) sideLeft_ = sides_.leftAt(place.x());
    return place - QPointF(sideLeft_, 0);
}

Pointer Canvas::pointerAt(QPointF place, const QMouseEvent* event) const {
    return {place, 6 * devicePixelRatio(), event ? event->buttons() : Qt::NoButton,
            event ? event->modifiers() : Qt::NoModifier};
}

std::vector<Tool*> Canvas::tools() {
    if (paint_.armed()) return {&paint_, &windowLevel_};
    if (trace_.armed()) return {&trace_, &windowLevel_};
    if (regions_.armed()) return {&regions_, &windowLevel_};
    return {&wipe_, &rotation_, &regions_, &windowLevel_};
}

Qt::CursorShape Canvas::cursorAt(QPointF place) {
    if (pressedAt_ && dragged_ && !held_ && (navigation() == &camera_ || navigation() == &plane_))
        return Qt::ClosedHandCursor;
    if (navigation() == &camera_) return camera_.handleAt(place) ? Qt::OpenHandCursor : Qt::CrossCursor;
    for (const Tool* tool : tools())
        if (const auto cursor = tool->cursorAt(pointerAt(place))) return *cursor;
    return Qt::CrossCursor;
}

size_t Canvas::paneIndexAt(QPointF place) const {
    const std::optional<Pane> pane = paneAt(document_, place);
    return pane ? pane->index : OrthoView::cameraIndex;
}

void Canvas::click(QPointF place) {
    if (navigation() != &camera_) document_.selectRegion({});
    if (navigation() == &camera_) {
        const Point pixel = camera_.inPane(place + QPointF(0.5, 0.5));
        if (!camera_.handleAt(place) && !paint_.clickInCamera(pixel)) scheduler_.pick(pixel);
    } else if (const auto voxel = navigation()->voxelAt(place)) {
        scheduler_.identify(*voxel);
    }
}

void Canvas::follow() {
    plane_.adapt(sides_.viewportIn(size() * devicePixelRatio()));
}

void Canvas::pointAt(std::optional<QPointF> place) {
    pointer_ = place;
    if (place && !pressedAt_) anchor_ = *place;
    document_.setActivePane(place ? paneIndexAt(anchor_) : clickedPane_);
    const Navigation* pointed = place ? navigation() : nullptr;
    const std::optional<Box> pixel = pointed ? pointed->voxelAt(*place) : std::nullopt;
    paint_.hover(place);
    overlay_->showGuides(pointed == &camera_);
    setCursor(pointed ? cursorAt(*place) : Qt::CrossCursor);
    scheduler_.probe(pixel);
    Q_EMIT pointedAt(pixel);
}

} // namespace reticle::ui
