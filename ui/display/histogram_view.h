#pragma once

#include <QWidget>

#include "ui/model/document.h"

namespace reticle::ui {

/// A histogram over the colour map, with a handle at either end of the contrast range.
class HistogramView : public QWidget {
    Q_OBJECT

public:
    explicit HistogramView(Document& document);

    /// `shown` gives the gamma, the stretch, the exposure and the threshold.
    void display(const Histogram& histogram, const Interval& range, const std::vector<Rgb>& colours,
                 const ChannelDisplay& shown);
    const Histogram& histogram() const { return histogram_; }
    double placeOf(double value) const;

Q_SIGNALS:
    void rangeEdited(const reticle::Interval& range);

private:
    enum class Grip { None, Low, High, Both };

    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

    QRectF plot() const { return QRectF(rect()).adjusted(6, 6, -6, -22); }
    void paintColours(QPainter& painter) const;
    Grip gripAt(double x) const;

    Document& document_;
    Histogram histogram_;
    Interval range_, axis_{0, 1};
    std::vector<Rgb> colours_;
    ChannelDisplay shown_;
    Grip grip_ = Grip::None;
    double pressedAt_ = 0;
    Interval rangeAtPress_;
};

} // namespace reticle::ui
