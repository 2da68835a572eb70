#pragma once

#include <QTimer>

#include "ui/model/document.h"

namespace reticle::ui {

/// Where on the canvas the two sides of a comparison lie, in the screen's own pixels. One frame holds both, so a wipe
/// or a flicker computes nothing.
class Sides : public QObject {
    Q_OBJECT

public:
    struct Side {
        bool isOther = false;
        Index left = 0; ///< Of its viewport.
        Range visible;
    };

    explicit Sides(const Document& document);

    /// Just the shown node's, while nothing is compared.
    std::vector<Side> shown() const;
    /// Such as `B  treated.tif, Median`.
    QString titleOf(bool other) const;
    std::optional<double> divider() const;
    bool is(Comparison::Mode mode) const { return document_.compares() && document_.scene().comparison->mode == mode; }

    QSize viewportIn(QSize canvas) const;
    /// The left of the viewport that a place is in.
    double leftAt(double x) const;
    void wipeTo(double x);

Q_SIGNALS:
    void changed();

private:
    Index width() const { return document_.scene().viewport.width; }

    const Document& document_;
    double wipe_ = 0.5;
    bool flickersOther_ = false;
    QTimer flicker_;
};

} // namespace reticle::ui
