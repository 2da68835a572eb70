#include "ui/canvas/plane_sliders.h"

#include <QHBoxLayout>

#include "ui/style/widgets.h"
#include "ui/text.h"

namespace reticle::ui {

PlaneSliders::PlaneSliders(Document& document)
    : document_(document), series_(smallButton({}, tr("Choose another of the file's series."))) {
    auto* rows = new QHBoxLayout(this);
    rows->setContentsMargins(14, 6, 14, 6);
    rows->setSpacing(24);
    series_->setObjectName("series");
    connect(series_, &QToolButton::clicked, this, &PlaneSliders::wantsSeries);
    rows->addWidget(series_, 0, Qt::AlignLeft);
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
    if (!document_.hasImage()) return;
    const SeriesList& list = document_.scene().source.reader->header().series;
    series_->setVisible(list.offersChoice());
    if (list.offersChoice()) {
        const QString name = QString::fromStdString(list.all[list.chosen].name).simplified();
        series_->setText(tr("Series %1 of 0–%2: %3")
                             .arg(list.chosen)
                             .arg(list.all.size() - 1)
                             .arg(plainMenuText(fontMetrics().elidedText(name, Qt::ElideMiddle, 130))));
        setVisible(true);
    }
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
    setVisible(list.offersChoice() || image->size.z > 1 || image->size.t > 1);
}

} // namespace reticle::ui
