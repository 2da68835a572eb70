#pragma once

#include <QLabel>
#include <QSlider>

#include "ui/model/document.h"

namespace reticle::ui {

/// A slider for z and one for t, each there only while the shown image has that axis.
class PlaneSliders : public QWidget {
    Q_OBJECT

public:
    explicit PlaneSliders(Document& document);

private:
    struct Row {
        QWidget* all;
        QSlider* slider;
        QLabel* place;
    };

    Row addRow(const QString& letter, const QString& name, const char* objectName);
    void follow();

    Document& document_;
    Row z_{}, t_{};
};

} // namespace reticle::ui
