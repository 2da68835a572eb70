#pragma once

#include <QComboBox>

#include "core/image/image_info.h"

namespace reticle::ui {

inline constexpr QSize swatchSize(40, 12);

QIcon swatchOf(const std::vector<Rgb>& colours);

/// A choice of all colour maps, each with its name as its data.
QComboBox* colourMapBox(const QString& name);

} // namespace reticle::ui
