#include "ui/figure/figure_preview.h"

#include <QMouseEvent>
#include <QPainter>

#include "ui/paint/captions.h"
#include "ui/style/theme.h"

namespace reticle::ui {

FigurePreview::FigurePreview() {
    setMinimumSize(360, 260);
    setAccessibleName(tr("Preview of the figure"));
}

void FigurePreview::display(const QImage& image, std::vector<QRectF> panels) {
    image_ = image;
    panels_ = std::move(panels);
    remark_.clear();
    update();
}

void FigurePreview::remark(const QString& text) {
    display({}, {});
    remark_ = text;
}

QRect FigurePreview::page() const {
    QRect place({}, image_.size().scaled(room().size(), Qt::KeepAspectRatio));
    place.moveCenter(room().center());
    return place;
}

QRectF FigurePreview::placeOf(size_t panel) const {
    return QTransform::fromTranslate(page().left(), page().top())
        .scale(page().width(), page().height())
        .mapRect(panels_.at(panel));
}

void FigurePreview::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    paintWell(painter, rect());
    painter.setPen(Theme::current().quiet);
    painter.drawText(room(), Qt::AlignCenter | Qt::TextWordWrap, remark_);
    if (image_.isNull()) return;
    painter.setPen(Theme::current().line);
    painter.setBrush(Qt::white);
    painter.drawRect(page().adjusted(-10, -10, 10, 10));
    painter.drawImage(
        page(), image_.scaled(page().size() * devicePixelRatio(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    painter.setPen(QPen(guideColour, 2));
    if (drag_) painter.drawLine(*drag_);
}

void FigurePreview::mousePressEvent(QMouseEvent* event) {
    drag_ = {event->position(), event->position()};
}

void FigurePreview::mouseMoveEvent(QMouseEvent* event) {
    if (drag_) drag_->setP2(event->position());
    update();
}

void FigurePreview::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<QLineF> drag = std::exchange(drag_, std::nullopt);
    update();
    for (size_t panel = 0; drag && panel < panels_.size(); ++panel) {
        const QRectF place = placeOf(panel);
        if (!place.contains(drag->p1())) continue;
        const auto sharesOf = [&](QPointF point) {
            return Point{std::clamp((point.x() - place.left()) / place.width(), 0.0, 1.0),
                         std::clamp((point.y() - place.top()) / place.height(), 0.0, 1.0)};
        };
        Q_EMIT dragged(panel, sharesOf(drag->p1()), sharesOf(event->position()));
        return;
    }
}

} // namespace reticle::ui
