#pragma once

#include <QPainter>

#include "core/project/figure.h"
#include "ui/paint/landmarks.h"

namespace reticle::ui {

/// A figure, laid out. Its lengths are in points, so it paints alike into pixels, SVG and PDF. Any thread may use it.
class FigurePage {
public:
    /// Its panels get so many pixels for each inch.
    FigurePage(const HostReader& hostReader, const Toolkit& toolkit, const Figure& figure, double dpi);

    QSizeF size() const { return size_; }
    /// Onto the whole of the painter's device.
    void paint(QPainter& painter) const;
    QImage image() const;
    std::vector<QImage> thumbnails(int side) const;
    std::vector<Message> warnings() const;
    /// Where the panels lie, in shares of the page's width and height.
    std::vector<QRectF> places() const;

private:
    struct Cell {
        DrawnPanel panel;
        QImage picture;
        QString caption;
        std::optional<Chart> chart; ///< It is drawn over the picture, which is white.
        std::optional<ScaleBar> scaleBar;
        QRectF place, captionPlace;
        std::vector<QRectF> barPlaces;
        QImage inset;
    };

    /// Throws UsageError for a chosen length that does not suit the panel.
    ScaleBar scaleBarOf(const Cell& cell) const;
    void layOut(double panelWidth);
    /// Returns their height.
    double layOutBars(Cell& cell, QPointF corner, double width) const;
    /// The panel whose bars, below the figure, serve all images; nothing if they differ.
    Cell* cellWithSharedBars();
    /// Lines break between words or, if one is too long, anywhere.
    int wrappingOf(const QString& text, double width) const;
    double widthOf(const QString& text) const;
    double heightOf(const QString& text, double width) const;
    void paintText(QPainter& painter, const QRectF& place, int flags, const QString& text, bool bold = false) const;
    void paintMarks(QPainter& painter, const Cell& cell, const Figure::Panel& panel) const;
    void paintChannelNames(QPainter& painter, const Cell& cell, bool atTop) const;
    void paintChart(QPainter& painter, const QRectF& place, const Chart& chart) const;
    void paintScaleBar(QPainter& painter, const Cell& cell) const;
    void paintColourBar(QPainter& painter, const QRectF& place, const ColourBar& bar, const ImageInfo& image) const;
    /// Black or white, whichever stands out on that part of a panel.
    QColor inkOn(const Cell& cell, const QRectF& part) const;

    Figure figure_;
    double dpi_;
    QSizeF size_;
    std::vector<Cell> cells_;
};

} // namespace reticle::ui
