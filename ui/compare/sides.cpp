#include "ui/compare/sides.h"

#include <QFileInfo>
#include <QSize>

namespace reticle::ui {

using enum Comparison::Mode;

Sides::Sides(const Document& document) : document_(document) {
    // One flash a second is well below the three that WCAG allows for those who are sensitive to them.
    flicker_.setInterval(500);
    connect(&flicker_, &QTimer::timeout, this, [this] {
        flickersOther_ = !flickersOther_;
        Q_EMIT changed();
    });
    connect(&document, &Document::sceneChanged, this, [this] {
        if (!is(Flicker))
            flicker_.stop();
        else if (!flicker_.isActive())
            flicker_.start();
    });
}

std::vector<Sides::Side> Sides::shown() const {
    if (is(SideBySide)) return {{false, 0, {0, width()}}, {true, width(), {width(), 2 * width()}}};
    if (is(Wipe)) return {{false, 0, {0, Index(*divider())}}, {true, 0, {Index(*divider()), width()}}};
    return {{is(Flicker) && flickersOther_, 0, {0, width()}}};
}

QString Sides::titleOf(bool other) const {
    const Comparison& comparison = *document_.scene().comparison;
    const std::string& node = other && !comparison.node.empty() ? comparison.node : document_.shown();
    QStringList parts;
    if (comparison.isOfFiles() || node == sourceName)
        parts << (other && comparison.isOfFiles()
                      ? QFileInfo(QString::fromStdString(comparison.request.name)).fileName()
                      : document_.titleOf(sourceName));
    if (node != sourceName) parts << document_.titleOf(node);
    return (other ? "B  " : "A  ") + parts.join(", ");
}

std::optional<double> Sides::divider() const {
    if (is(Wipe)) return std::round(wipe_ * double(width()));
    return is(SideBySide) ? std::optional(double(width())) : std::nullopt;
}

QSize Sides::viewportIn(QSize canvas) const {
    return is(SideBySide) ? QSize(canvas.width() / 2, canvas.height()) : canvas;
}

double Sides::leftAt(double x) const {
    return is(SideBySide) && x >= double(width()) ? double(width()) : 0;
}

void Sides::wipeTo(double x) {
    wipe_ = std::clamp(x / double(width()), 0.01, 0.99);
    Q_EMIT changed();
}

} // namespace reticle::ui
