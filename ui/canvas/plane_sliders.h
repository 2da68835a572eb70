#pragma once

#include <QLabel>
#include <QSlider>
#include <QToolButton>

#include "ui/model/document.h"

namespace reticle::ui {

/// The series, a slider for z and one for t; each is there only while there is a choice.
class PlaneSliders : public QWidget {
    Q_OBJECT

public:
    explicit PlaneSliders(Document& document);

Q_SIGNALS:
    void wantsSeries();

private:
    struct Row {
        QWidget* all;
        QSlider* slider;
        QLabel* place;
    };

    Row addRow(const QString& letter, const QString& name, const char* objectName);
    void follow();

    Document& document_;
    QToolButton* series_;
    Row z_{}, t_{};
};

} // namespace reticle::ui
