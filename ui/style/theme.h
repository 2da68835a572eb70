#pragma once

#include <QColor>
#include <QIcon>

#include "core/base/sample_type.h"

namespace reticle::ui {

/// The colours that widgets which paint themselves share with the style sheet.
struct Theme {
    QColor panel, raised, field, line, text, quiet, accent, danger;

    static const Theme& current();
    /// Restyles the whole application.
    static void apply(bool dark);
};

/// One of resources/icons, in the colour of the text around it.
QIcon icon(const QString& name);

/// The sunken ground of a plot, as a field has it.
void paintWell(QPainter& painter, const QRect& place);

/// The colour of a value in a heat map.
QColor shadeOf(double value, const Interval& span);

QColor withAlpha(QColor colour, int alpha);

} // namespace reticle::ui
