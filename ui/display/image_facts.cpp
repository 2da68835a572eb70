#include "ui/display/image_facts.h"

#include "core/base/units.h"
#include "ui/text.h"

namespace reticle::ui {

ImageFacts::ImageFacts(const Document& document) : document_(document), form_(new QFormLayout(this)) {
    form_->setContentsMargins({});
    form_->setHorizontalSpacing(12);
    connect(&document, &Document::graphChanged, this, &ImageFacts::refresh);
}

void ImageFacts::refresh() {
    const ImageInfo* image = document_.volume();
    if (image && listed_ == *image) return;
    while (form_->rowCount() > 0) form_->removeRow(0);
    listed_.reset();
    if (!image) return;
    listed_ = *image;

    const auto add = [this](const QString& name, const QString& value) {
        QLabel* label = plainLabel(value);
        label->setWordWrap(true);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        form_->addRow(plainLabel(name, "quiet"), label);
    };
    const Calibration& calibration = image->calibration;
    form_->addRow(plainLabel(tr("Image"), "heading"));
    add(tr("Size"), sizeText(image->size));
    add(tr("Spacing"), spacingText(*image));
    add(tr("Type"), QString::fromUtf8(nameOf(image->type)));
    if (image->size.c > 1) add(tr("Channels"), QString::number(image->size.c));
    if (image->size.t > 1) add(tr("Time points"), QString::number(image->size.t));
    if (image->size.t > 1 && calibration.frameSeconds)
        add(tr("Interval"), tr("%1 s").arg(shortText(*calibration.frameSeconds)));
    add(tr("Memory"), QString::fromStdString(formatBytes(image->size.count() * bytesOf(image->type))));
}

} // namespace reticle::ui
