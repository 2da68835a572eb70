#pragma once

#include "core/measure/region_measures.h"
#include "ui/style/axes.h"

namespace reticle::ui {

/// A curve for each channel of a profile, or else a remark.
class ProfilePlot : public QWidget {
    Q_OBJECT

public:
    ProfilePlot();

    /// The colours are by channel.
    void display(Profile profile, std::map<Index, QColor> colours);
    void remark(const QString& text);
    /// Points out the place of the plane or time point in view.
    void mark(std::optional<size_t> index);
    const Profile& profile() const { return profile_; }

private:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    QPainterPath curveOf(const std::vector<double>& values) const;

    Profile profile_;
    std::map<Index, QColor> colours_;
    QString remark_;
    std::optional<size_t> marked_;
    Axes axes_;
};

} // namespace reticle::ui
