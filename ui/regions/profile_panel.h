#pragma once

#include <QComboBox>

#include "ui/model/inquiry.h"
#include "ui/regions/profile_plot.h"
#include "ui/regions/subject.h"

namespace reticle::ui {

/// The profile of the selected region: along a line, or through z or t.
class ProfilePanel : public QWidget {
    Q_OBJECT

public:
    ProfilePanel(Document& document, Renderer& renderer);

private:
    void showEvent(QShowEvent*) override { follow(); }
    void hideEvent(QHideEvent*) override { inquiry_.withdraw(); }
    void follow();
    void offerAxes(const Region& region, const Subject& subject);
    void copy() const;

    Document& document_;
    Inquiry inquiry_;
    QComboBox* axis_;
    ProfilePlot* plot_ = new ProfilePlot;
    ImageInfo image_; ///< That the plot is of.
    Axis preferred_ = Axis::X;
};

} // namespace reticle::ui
