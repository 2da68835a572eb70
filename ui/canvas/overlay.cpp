#include "ui/canvas/overlay.h"

#include <QPainter>

#include "core/units.h"
#include "ui/text.h"

namespace reticle::ui {

ScaleBar ScaleBar::fitting(const ImageInfo& image, const Mapping& mapping, double longest) {
    const Calibration& calibration = image.calibration;
    const std::optional<double> spacing = calibration.spacing[mapping.transposed ? 1 : 0];
    const bool calibrated = spacing && !calibration.unit.empty();
    const double perPixel =
        std::abs(mapping.transposed ? mapping.step.y : mapping.step.x) * (calibrated ? *spacing : 1);
    const double most = longest * perPixel, decade = std::pow(10, std::floor(std::log10(most)));
    const double length = decade * (most >= 5 * decade ? 5 : most >= 2 * decade ? 2 : 1);
    const QString unit = calibrated ? QString::fromStdString(symbolOf(calibration.unit)) : Overlay::tr("px");
    return {length / perPixel, shortText(length) + ' ' + unit};
}

Overlay::Overlay(const Document& document, const Renderer& renderer) : document_(document), renderer_(renderer) {
    connect(&document, &Document::viewportChanged, this, qOverload<>(&QWidget::update));
    connect(&renderer, &Renderer::stateChanged, this, qOverload<>(&QWidget::update));
}

void Overlay::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (renderer_.state() == Renderer::State::Stopped)
        paintNotice(painter, renderer_.stopReason());
    else if (document_.shownImage() && !document_.shownCamera())
        paintScaleBar(painter, *document_.shownImage());
}

void Overlay::paintScaleBar(QPainter& painter, const ImageInfo& image) const {
    const double ratio = devicePixelRatio();
    const ScaleBar bar = ScaleBar::fitting(image, document_.scene().viewport.mapping(image), 140 * ratio);
    const double length = bar.pixels / ratio, text = fontMetrics().height();
    const double across = std::max<double>(length, fontMetrics().horizontalAdvance(bar.label)) + 20;
    const QRectF plate(width() - across - 14, height() - text - 32, across, text + 18);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 150));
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

} // namespace reticle::ui
