#pragma once

#include <QPointF>

#include "ui/model/document.h"

namespace reticle::ui {

inline Point toPoint(QPointF place) {
    return {place.x(), place.y()};
}

inline QPointF toQt(Point place) {
    return {place.x, place.y};
}

/// The plane that is shown at a place, in the screen's own pixels.
std::optional<Pane> paneAt(const Document& document, QPointF place);

/// What the pointer and the keys do to a view. Places and distances are in the screen's own pixels.
class Navigation {
public:
    explicit Navigation(Document& document) : document_(document) {}
    virtual ~Navigation() = default;

    /// These two are for the main button.
    virtual void press(QPointF /*at*/) {}
    virtual void drag(QPointF by, QPointF to) = 0;
    virtual void pan(QPointF by) = 0;
    /// For an arrow key: each part is -1, 0 or 1.
    virtual void nudge(QPointF direction) { drag(-direction * document_.scene().viewport.height / 16, {}); }
    /// What is at `about` stays there.
    virtual void zoom(double factor, QPointF about) = 0;
    virtual void reset() = 0;
    virtual double zoomLevel() const = 0;
    /// Through z, or else t.
    virtual void step(int planes);

    /// The part of the canvas that it moves.
    virtual Box frame() const {
        return {{0, document_.scene().viewport.width}, {0, document_.scene().viewport.height}};
    }
    /// The voxel to tell the value of while the pointer is at a place.
    virtual std::optional<Box> voxelAt(QPointF place) const = 0;

protected:
    /// The screen pixel under the pointer shows what lies at its centre.
    static Point centreOfPixel(QPointF place) { return {std::round(place.x()) + 0.5, std::round(place.y()) + 0.5}; }
    /// At the time point in view; nothing outside the shown image.
    std::optional<Box> voxelHolding(const Triple& place) const;

    Document& document_;
};

/// Moves the viewport over a plane. Until it is moved, the image stays fitted.
class PlaneNavigation final : public Navigation {
public:
    using Navigation::Navigation;

    void drag(QPointF by, QPointF) override { pan(by); }
    void pan(QPointF by) override;
    void zoom(double factor, QPointF about) override;
    void reset() override;
    double zoomLevel() const override { return document_.scene().viewport.zoom; }
    std::optional<Box> voxelAt(QPointF place) const override;

    /// Pans, if some of the box is out of view.
    void bringIntoView(const Box& box);
    /// Shows what a viewport of another size showed.
    void restore(const Viewport& stored);
    /// Follows the canvas's size, and the shown image's.
    void adapt(QSize canvas);

private:
    void moveTo(Viewport viewport);

    bool fitted_ = true;
    std::pair<Index, Index> imageSize_;
};

} // namespace reticle::ui
