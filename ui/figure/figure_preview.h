#pragma once

#include <QWidget>

#include "core/project/figure.h"

namespace reticle::ui {

/// A picture of the figure, on whose panels marks are dragged.
class FigurePreview : public QWidget {
    Q_OBJECT

public:
    /// About how many it is drawn with, across.
    static constexpr double pixels = 1400;

    FigurePreview();

    /// The panels' places are shares of the picture.
    void display(const QImage& image, std::vector<QRectF> panels);
    void remark(const QString& text);
    /// Where a panel is in the widget.
    QRectF placeOf(size_t panel) const;

Q_SIGNALS:
    /// The places are shares of that panel.
    void dragged(size_t panel, reticle::Point from, reticle::Point to);

private:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    QRect room() const { return rect().adjusted(24, 24, -24, -24); }
    QRect page() const;

    QImage image_;
    std::vector<QRectF> panels_;
    QString remark_;
    std::optional<QLineF> drag_;
};

} // namespace reticle::ui
