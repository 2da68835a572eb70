#pragma once

#include <QComboBox>

#include "ui/model/async_query.h"
#include "ui/model/measurement_target.h"
#include "ui/regions/profile_plot.h"

namespace reticle::ui {

/// The profile of the selected region: along a line, or through z or t.
class ProfilePanel : public QWidget {
    Q_OBJECT

public:
    ProfilePanel(Document& document, RenderScheduler& scheduler);

private:
    void showEvent(QShowEvent*) override { follow(); }
    void hideEvent(QHideEvent*) override { query_.withdraw(); }
    void follow();
    void offerAxes(const Region& region, const MeasurementTarget& target);
    void copy() const;

    Document& document_;
    AsyncQuery query_;
    QComboBox* axis_;
    ProfilePlot* plot_ = new ProfilePlot;
    ImageInfo image_; ///< That the plot is of.
    Axis preferred_ = Axis::X;
};

} // namespace reticle::ui
