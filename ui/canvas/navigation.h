#pragma once

#include <QCoreApplication>
#include <QPointF>

#include "ui/model/document.h"

namespace reticle::ui {

/// What dragging and the wheel do to the view. Places and distances are in the screen's own pixels.
class Navigation {
public:
    virtual ~Navigation() = default;
    virtual void drag(QPointF by) = 0;
    virtual void pan(QPointF by) = 0;
    /// What is at `about` stays there.
    virtual void zoom(double factor, QPointF about) = 0;
    virtual void reset() = 0;
    virtual double zoomLevel() const = 0;
};

/// Moves the viewport over a plane. Until it is moved, the image stays fitted.
class PlaneNavigation final : public Navigation {
public:
    explicit PlaneNavigation(Document& document) : document_(document) {}

    void drag(QPointF by) override { pan(by); }
    void pan(QPointF by) override;
    void zoom(double factor, QPointF about) override;
    void reset() override;
    double zoomLevel() const override { return document_.scene().viewport.zoom; }

    /// Follows the canvas's size, and the shown image's.
    void adapt(QSize canvas);

private:
    void moveTo(Viewport viewport);

    Document& document_;
    bool fitted_ = true;
    std::pair<Index, Index> imageSize_;
};

/// Edits the parameters of the camera that is shown.
class CameraNavigation final : public Navigation {
    Q_DECLARE_TR_FUNCTIONS(reticle::ui::CameraNavigation)

public:
    explicit CameraNavigation(Document& document) : document_(document) {}

    void drag(QPointF by) override;
    void pan(QPointF by) override;
    void zoom(double factor, QPointF about) override;
    void reset() override;
    double zoomLevel() const override { return valueOf(Role::Zoom); }

private:
    double valueOf(Role role) const;
    void set(const QString& label, const std::map<Role, double>& values);

    Document& document_;
};

} // namespace reticle::ui
