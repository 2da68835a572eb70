#pragma once

#include <QLabel>
#include <QSlider>
#include <QToolButton>

#include "ui/model/render_scheduler.h"

namespace reticle::ui {

/// The series, the slab, a slider for z and one for t; each is there only while there is a choice.
class PlaneSliders : public QWidget {
    Q_OBJECT

public:
    PlaneSliders(Document& document, const RenderScheduler& scheduler);

    /// Stops what plays; or else plays through t, or z if there is no t.
    void togglePlayback() const;

Q_SIGNALS:
    void wantsSeries();

private:
    struct Row {
        QWidget* all;
        QSlider* slider;
        QLabel* place;
        QToolButton* play;
    };

    Row makeRow(const RenderScheduler& scheduler, Axis axis, const QString& name);
    void follow();

    Document& document_;
    QToolButton* series_;
    Row z_{}, t_{};
};

} // namespace reticle::ui
