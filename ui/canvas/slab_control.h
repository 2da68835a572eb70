#pragma once

#include <QComboBox>
#include <QDoubleSpinBox>

#include "ui/model/document.h"

namespace reticle::ui {

/// The thickness of the slices in view, and what a thick one shows.
class SlabControl : public QWidget {
    Q_OBJECT

public:
    explicit SlabControl(Document& document);

private:
    void follow();

    Document& document_;
    QDoubleSpinBox* thickness_ = new QDoubleSpinBox;
    QComboBox* method_;
};

} // namespace reticle::ui
