#pragma once

#include <QCoreApplication>

#include "core/view/panes.h"
#include "ui/canvas/navigation.h"

namespace reticle::ui {

/// Edits the parameters of the camera that is in view: by its handles, and else by turning it.
class CameraNavigation final : public Navigation {
    Q_DECLARE_TR_FUNCTIONS(reticle::ui::CameraNavigation)

public:
    using Navigation::Navigation;

    void press(QPointF at) override;
    void drag(QPointF by, QPointF to) override;
    void pan(QPointF by) override;
    void nudge(QPointF direction) override { turn(-direction * double(frame().y.size()) / 16); }
    void zoom(double factor, QPointF about) override;
    void reset() override;
    double zoomLevel() const override { return valueOf(Role::Zoom); }
    void step(int planes) override;
    Box frame() const override { return cameraPane(document_.scene()); }
    /// The crosshair's: a ray meets many.
    std::optional<Box> voxelAt(QPointF place) const override;

    Point inPane(QPointF place) const;
    std::optional<DragHandle> handleAt(QPointF place) const;

private:
    void turn(QPointF by);
    void pull(const DragHandle& handle, QPointF by);
    const std::string& keyOf(Role role) const { return document_.filterOf(document_.camera()->name)->keyOf(role); }
    double valueOf(const std::string& key) const { return std::get<double>(document_.camera()->values.at(key)); }
    double valueOf(Role role) const { return valueOf(keyOf(role)); }
    void set(const QString& label, const std::map<std::string, double>& values);

    std::string held_; ///< The first key of the handle that is being dragged.
};

} // namespace reticle::ui
