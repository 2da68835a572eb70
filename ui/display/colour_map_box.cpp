#include "ui/display/colour_map_box.h"

#include "core/image/colour_maps.h"
#include "ui/style/widgets.h"
#include "ui/text.h"

namespace reticle::ui {

QIcon swatchOf(const std::vector<Rgb>& colours) {
    const QImage row(colours.front().data(), int(colours.size()), 1, 3 * std::ssize(colours), QImage::Format_RGB888);
    const QPixmap swatch = QPixmap::fromImage(row.scaled(2 * swatchSize));
    QIcon icon(swatch);
    icon.addPixmap(swatch, QIcon::Selected);
    return icon;
}

QComboBox* colourMapBox(const QString& name) {
    QComboBox* box = choiceBox(name);
    box->setIconSize(swatchSize);
    for (const ColourMap& map : colourMaps())
        box->addItem(swatchOf(smoothRamp(map.stops)), translated(map.label), QString::fromStdString(map.name));
    return box;
}

} // namespace reticle::ui
