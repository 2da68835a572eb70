#pragma once

#include <QFontMetrics>

namespace reticle::ui {

/// As much of a file's name as fits. What tells it from the names beside it goes last.
QString captionOf(const QString& name, const QStringList& neighbours, const QFontMetrics& metrics, int room);

} // namespace reticle::ui
