#pragma once

#include <QFormLayout>
#include <QWidget>

#include "ui/model/document.h"

namespace reticle::ui {

/// The shown image's size, type and calibration.
class ImageFacts : public QWidget {
    Q_OBJECT

public:
    explicit ImageFacts(const Document& document);

private:
    void refresh();

    const Document& document_;
    QFormLayout* form_;
    std::optional<ImageInfo> listed_;
};

} // namespace reticle::ui
