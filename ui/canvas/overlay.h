#pragma once

#include <QWidget>

#include "ui/model/renderer.h"

namespace reticle::ui {

struct ScaleBar {
    double pixels = 0;
    QString label;

    /// The longest round length that is no longer than `longest`; in image pixels where there is no calibration.
    static ScaleBar fitting(const ImageInfo& image, const Mapping& mapping, double longest);
};

/// What is drawn over the frame: the scale bar, and why a frame is not to be trusted.
class Overlay : public QWidget {
    Q_OBJECT

public:
    Overlay(const Document& document, const Renderer& renderer);

private:
    void paintEvent(QPaintEvent* event) override;
    void paintScaleBar(QPainter& painter, const ImageInfo& image) const;
    void paintNotice(QPainter& painter, const QString& text) const;

    const Document& document_;
    const Renderer& renderer_;
};

} // namespace reticle::ui
