#include "ui/canvas/plane_sliders.h"

#include <QHBoxLayout>

#include "ui/text.h"

namespace reticle::ui {

PlaneSliders::PlaneSliders(Document& document) : document_(document) {
    auto* rows = new QHBoxLayout(this);
    rows->setContentsMargins(14, 6, 14, 6);
    rows->setSpacing(24);
    z_ = addRow("z", tr("Plane"), "z");
    t_ = addRow("t", tr("Time point"), "t");
    connect(z_.slider, &QSlider::valueChanged, this, [this](int z) { document_.setPlane(z, document_.scene().t); });
    connect(t_.slider, &QSlider::valueChanged, this, [this](int t) { document_.setPlane(document_.scene().z, t); });
    connect(&document, &Document::graphChanged, this, &PlaneSliders::follow);
    connect(&document, &Document::planeChanged, this, &PlaneSliders::follow);
    hide();
}

PlaneSliders::Row PlaneSliders::addRow(const QString& letter, const QString& name, const char* objectName) {
    const Row row{new QWidget, new QSlider(Qt::Horizontal), plainLabel()};
    row.slider->setObjectName(objectName);
    row.slider->setAccessibleName(name);
    row.place->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* line = new QHBoxLayout(row.all);
    line->setContentsMargins({});
    line->setSpacing(10);
    line->addWidget(plainLabel(letter, "quiet"));
    line->addWidget(row.slider, 1);
    line->addWidget(row.place);
    layout()->addWidget(row.all);
    return row;
}

void PlaneSliders::follow() {
    const ImageInfo* image = document_.shownImage();
    if (!image) return;
    const auto show = [this](const Row& row, Index at, Index size) {
        const QSignalBlocker quiet(row.slider);
        row.slider->setRange(0, int(size - 1));
        row.slider->setValue(int(at));
        // Counted from 0, as in the status bar and on the command line.
        const QString pattern = tr("%1 of 0–%2");
        row.place->setText(pattern.arg(row.slider->value()).arg(size - 1));
        row.place->setMinimumWidth(fontMetrics().horizontalAdvance(pattern.arg(size - 1).arg(size - 1)) + 4);
        row.all->setVisible(size > 1);
    };
    show(z_, document_.scene().z, image->size.z);
    show(t_, document_.scene().t, image->size.t);
    setVisible(image->size.z > 1 || image->size.t > 1);
}

} // namespace reticle::ui
