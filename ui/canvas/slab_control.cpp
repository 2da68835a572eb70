#include "ui/canvas/slab_control.h"

#include <QHBoxLayout>

#include "core/base/units.h"
#include "ui/style/widgets.h"
#include "ui/text.h"

namespace reticle::ui {

SlabControl::SlabControl(Document& document) : document_(document), method_(choiceBox(tr("What a slab shows"))) {
    thickness_->setObjectName("slab");
    thickness_->setAccessibleName(tr("Slab thickness"));
    thickness_->setToolTip(plainToolTip(tr("Shows several planes at once. Type a thickness, or turn the wheel.")));
    thickness_->setSpecialValueText(tr("off"));
    thickness_->setButtonSymbols(QAbstractSpinBox::NoButtons);
    thickness_->setKeyboardTracking(false);
    thickness_->setLocale(QLocale::c());
    thickness_->setAlignment(Qt::AlignRight);
    method_->setObjectName("slabMethod");
    method_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    for (const auto& [key, label] : {std::pair{"max", tr("Max")}, {"min", tr("Min")}, {"mean", tr("Mean")}})
        method_->addItem(label, key);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(6);
    for (QWidget* widget : std::initializer_list<QWidget*>{plainLabel(tr("Slab"), "quiet"), thickness_, method_})
        row->addWidget(widget);

    const auto apply = [this] {
        document_.setSlab({thickness_->value(), method_->currentData().toString().toStdString()});
    };
    connect(thickness_, &QDoubleSpinBox::valueChanged, this, apply);
    connect(method_, &QComboBox::activated, this, apply);
    connect(&document, &Document::graphChanged, this, &SlabControl::follow);
    connect(&document, &Document::planeChanged, this, &SlabControl::follow);
}

void SlabControl::follow() {
    const ImageInfo* image = document_.shownImage();
    if (!image || image->size.z == 1) return;
    const Calibration& calibration = image->calibration;
    const Triple spacing = calibration.proportions();
    const Slab& slab = document_.scene().slab;
    const QSignalBlocker quiet(thickness_);
    thickness_->setDecimals(std::clamp(int(std::ceil(0.5 - std::log10(std::ranges::min(spacing)))), 0, 15));
    thickness_->setMaximum(std::max({2 * spacing[0] * double(image->size.x), 2 * spacing[1] * double(image->size.y),
                                     2 * spacing[2] * double(image->size.z), slab.thickness}));
    thickness_->setSingleStep(2 * spacing[2]);
    thickness_->setSuffix(' ' +
                          (calibration.hasSpacing() ? QString::fromStdString(symbolOf(calibration.unit)) : tr("px")));
    if (thickness_->value() != slab.thickness) thickness_->setValue(slab.thickness);
    method_->setCurrentIndex(method_->findData(QString::fromStdString(slab.method)));
    method_->setEnabled(slab.thickness > 0);
}

} // namespace reticle::ui
