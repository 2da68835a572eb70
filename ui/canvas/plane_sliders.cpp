#include "ui/canvas/plane_sliders.h"

#include <QHBoxLayout>

#include "ui/canvas/playback.h"
#include "ui/canvas/slab_control.h"
#include "ui/style/widgets.h"
#include "ui/text.h"

namespace reticle::ui {

PlaneSliders::PlaneSliders(Document& document, const RenderScheduler& scheduler)
    : document_(document), series_(smallButton({}, tr("Choose another of the file's series."))) {
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(14, 5, 14, 5);
    rows->setSpacing(2);
    series_->setObjectName("series");
    connect(series_, &QToolButton::clicked, this, &PlaneSliders::wantsSeries);
    z_ = makeRow(scheduler, Axis::Z, tr("Plane"));
    z_.all->layout()->addWidget(new SlabControl(document));
    t_ = makeRow(scheduler, Axis::T, tr("Time point"));
    auto* first = new QHBoxLayout;
    first->setSpacing(16);
    first->addWidget(series_, 0, Qt::AlignLeft);
    first->addWidget(z_.all, 1);
    rows->addLayout(first);
    rows->addWidget(t_.all);
    connect(z_.slider, &QSlider::valueChanged, this, [this](int z) { document_.setPlane(z, document_.scene().t); });
    connect(t_.slider, &QSlider::valueChanged, this, [this](int t) { document_.setPlane(document_.scene().z, t); });
    connect(&document, &Document::graphChanged, this, &PlaneSliders::follow);
    connect(&document, &Document::planeChanged, this, &PlaneSliders::follow);
    hide();
}

void PlaneSliders::togglePlayback() const {
    const bool playing = z_.play->isChecked() || t_.play->isChecked();
    t_.play->setChecked(!playing && t_.play->isVisible());
    z_.play->setChecked(!playing && z_.play->isVisible() && !t_.play->isVisible());
}

PlaneSliders::Row PlaneSliders::makeRow(const RenderScheduler& scheduler, Axis axis, const QString& name) {
    const QString letter(letterOf(axis));
    const Row row{new QWidget, new QSlider(Qt::Horizontal), plainLabel(), new PlayButton(document_, scheduler, axis)};
    row.slider->setObjectName(letter);
    row.slider->setAccessibleName(name);
    row.place->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* line = new QHBoxLayout(row.all);
    line->setContentsMargins({});
    line->setSpacing(10);
    line->addWidget(plainLabel(letter, "quiet"));
    line->addWidget(row.play);
    line->addWidget(row.slider, 1);
    line->addWidget(row.place);
    return row;
}

void PlaneSliders::follow() {
    if (!document_.hasImage()) return;
    const SeriesList& list = document_.scene().source.reader->header().series;
    series_->setVisible(list.offersChoice());
    if (list.offersChoice()) {
        const std::string& own = list.all[list.chosen].name;
        const QString name = own == "/" ? tr("Image") : QString::fromStdString(own).simplified();
        series_->setText(tr("%3 (%1 of %2)")
                             .arg(list.chosen + 1)
                             .arg(list.all.size())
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
        const QString pattern = "%1 / %2";
        row.place->setToolTip(plainToolTip(tr("There are %1, counted from 0.").arg(size)));
        row.place->setText(pattern.arg(row.slider->value()).arg(size - 1));
        row.place->setMinimumWidth(fontMetrics().horizontalAdvance(pattern.arg(size - 1).arg(size - 1)) + 4);
        row.all->setVisible(size > 1);
    };
    show(z_, document_.scene().z, image->size.z);
    show(t_, document_.scene().t, image->size.t);
    setVisible(list.offersChoice() || image->size.z > 1 || image->size.t > 1);
}

} // namespace reticle::ui
