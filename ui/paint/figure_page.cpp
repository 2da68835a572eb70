#include "ui/paint/figure_page.h"

#include "core/base/error.h"
#include "ui/image.h"
#include "ui/paint/annotations.h"
#include "ui/paint/chart_painter.h"
#include "ui/paint/region_painter.h"
#include "ui/text.h"

namespace reticle::ui {
namespace {

constexpr double pointsPerInch = 72, pointsPerMillimetre = pointsPerInch / 25.4, gap = 4;
/// A font's size is a whole number, so text is set this large and scaled down.
constexpr int settingSize = 100;

QFont fontOf(bool bold) {
    // What journals ask for. The system knows its equivalents.
    QFont font("Arial");
    font.setPixelSize(settingSize);
    font.setBold(bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

/// A to Z, and then AA.
QString letterOf(size_t panel) {
    return (panel < 26 ? QString() : letterOf(panel / 26 - 1)) + QChar(int('A' + panel % 26));
}

/// White on a dark edge, to be seen on anything.
void paintOutlines(QPainter& painter, const DrawnPanel& panel, const QRectF& place, int pixelsAcross) {
    constexpr double perPoint = 3;
    PlaneTransform mapping = *panel.mapping;
    const double scale = pixelsAcross / (perPoint * place.width());
    mapping.step = {mapping.step.x * scale, mapping.step.y * scale};
    const QTransform toPage = QTransform::fromTranslate(place.left(), place.top()).scale(1 / perPoint, 1 / perPoint);
    // Qt's SVG knows no clipping, so the lines are cut as shapes.
    QPainterPath room;
    room.addRect({{}, place.size() * perPoint});
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [colour, points] : {std::pair{Qt::black, 1.1}, {Qt::white, 0.6}})
        for (const Region& region : panel.regions) {
            const QPainterPathStroker stroker(
                QPen(colour, points * perPoint, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
            painter.fillPath(toPage.map(stroker.createStroke(outlineOf(region, mapping)) & room), colour);
        }
    painter.setRenderHint(QPainter::Antialiasing, false);
}

} // namespace

FigurePage::FigurePage(const HostReader& hostReader, const Toolkit& toolkit, const Figure& figure, double dpi)
    : figure_(figure), dpi_(dpi) {
    const int columns = figure.columnsInUse();
    const double pixelsPerPoint = dpi / pointsPerInch;
    size_.setWidth(std::round(figure.width * pointsPerMillimetre * pixelsPerPoint) / pixelsPerPoint);
    const double share = (size_.width() - (columns - 1) * gap) / columns;
    if (share < 4 * figure.textPoints)
        throw UsageError(
            TR("ui", "The panels are too narrow for their text. Widen the figure, or take fewer columns."));
    const int pixels = std::max(int(share * pixelsPerPoint + 1e-6), 1);
    for (DrawnPanel& panel : drawPanels(hostReader, toolkit, figure, pixels)) {
        const auto& [scene, caption, chart, annotations] = figure.panels[cells_.size()];
        QImage picture = chart ? QImage(int(panel.size.x), int(panel.size.y), QImage::Format_RGB32)
                               : toImage(std::exchange(panel.pixels, {}));
        if (chart) picture.fill(Qt::white);
        cells_.push_back({std::move(panel), picture, QString::fromStdString(caption), chart});
        if (Cell& cell = cells_.back(); cell.panel.inset.data)
            cell.inset = toImage(std::exchange(cell.panel.inset, {}));
        try {
            if (Cell& cell = cells_.back(); figure.scaleBars && cell.panel.mapping) cell.scaleBar = scaleBarOf(cell);
        } catch (const UsageError& error) {
            throw UsageError(TR("core", "Panel %1: %2"), cells_.size(), error.message());
        }
    }
    layOut(pixels / pixelsPerPoint);
}

ScaleBar FigurePage::scaleBarOf(const Cell& cell) const {
    const double width = cell.picture.width();
    // Not a third, or the last digit would choose between two bars for every image of a round size.
    if (figure_.barLength.value == 0) return ScaleBar::fitting(cell.panel.image, *cell.panel.mapping, 0.3337 * width);
    ScaleBar bar = ScaleBar::ofLength(cell.panel.image, *cell.panel.mapping, figure_.barLength);
    if (bar.pixels > 0.8 * width || bar.pixels < 0.01 * width)
        throw UsageError(
            TR("ui", "A scale bar of %1 does not suit it. Choose a length from 1 to 80 percent of its width."),
            bar.label.toStdString());
    return bar;
}

void FigurePage::layOut(double panelWidth) {
    // Panels lie on whole pixels, so that none of theirs is blended again.
    const auto whole = [this](double points) {
        return std::round(points * dpi_ / pointsPerInch) * pointsPerInch / dpi_;
    };
    const size_t columns = figure_.columnsInUse();
    const double pitch = columns > 1 ? (size_.width() - panelWidth) / double(columns - 1) : 0;
    double top = 0, bottom = 0;
    Cell* shared = cellWithSharedBars();
    for (size_t index = 0; Cell& cell : cells_) {
        const size_t column = index++ % columns;
        if (column == 0 && index > 1) top = whole(bottom + gap);
        cell.place = {whole(double(column) * pitch), top, panelWidth,
                      panelWidth * cell.picture.height() / cell.picture.width()};
        const double captionHeight = cell.caption.isEmpty() ? 0 : heightOf(cell.caption, panelWidth) + gap;
        cell.captionPlace = {cell.place.bottomLeft(), QSizeF(panelWidth, captionHeight)};
        const double barsHeight = shared ? 0 : layOutBars(cell, cell.captionPlace.bottomLeft(), panelWidth);
        bottom = std::max(bottom, cell.captionPlace.bottom() + barsHeight);
    }
    if (shared) bottom += layOutBars(*shared, {0, bottom}, size_.width());
    size_.setHeight(whole(bottom));
}

double FigurePage::layOutBars(Cell& cell, QPointF corner, double width) const {
    const size_t count = figure_.colourBars ? cell.panel.bars.size() : 0;
    if (count == 0) return 0;
    const double text = figure_.textPoints, height = 2.2 * text + gap, space = 2 * text;
    const size_t across = std::clamp<size_t>(size_t((width + space) / (14 * text + space)), 1, count);
    const double each = std::min((width + space) / double(across), 24 * text),
                 left = (width + space - each * double(across)) / 2;
    for (size_t bar = 0; bar < count; ++bar) {
        const size_t row = bar / across;
        cell.barPlaces.emplace_back(corner + QPointF(left + each * double(bar % across), height * double(row) + gap),
                                    QSizeF(each - space, height - gap));
    }
    return cell.barPlaces.back().bottom() - corner.y();
}

FigurePage::Cell* FigurePage::cellWithSharedBars() {
    const auto found = std::ranges::max_element(cells_, {}, [](const Cell& cell) { return cell.panel.bars.size(); });
    if (found == cells_.end()) return nullptr;
    const DrawnPanel& first = found->panel;
    const auto hasThem = [&](const Cell& cell) {
        return cell.chart ||
               (!cell.panel.bars.empty() && std::ranges::all_of(cell.panel.bars, [&](const ColourBar& bar) {
                   return std::ranges::count(first.bars, bar) > 0 &&
                          cell.panel.image.channel(bar.channel).name == first.image.channel(bar.channel).name;
               }));
    };
    return std::ranges::all_of(cells_, hasThem) ? &*found : nullptr;
}

double FigurePage::widthOf(const QString& text) const {
    return QFontMetricsF(fontOf(false)).horizontalAdvance(text) * figure_.textPoints / settingSize;
}

int FigurePage::wrappingOf(const QString& text, double width) const {
    const auto fits = [&](const QString& word) { return widthOf(word) <= width; };
    return std::ranges::all_of(text.split(' '), fits) ? Qt::TextWordWrap : Qt::TextWrapAnywhere;
}

double FigurePage::heightOf(const QString& text, double width) const {
    const double scale = figure_.textPoints / settingSize;
    return scale * QFontMetricsF(fontOf(false))
                       .boundingRect({0, 0, width / scale, 1e6}, wrappingOf(text, width), text)
                       .height();
}

void FigurePage::paint(QPainter& painter) const {
    painter.scale(painter.device()->width() / size_.width(), painter.device()->height() / size_.height());
    painter.setRenderHint(QPainter::LosslessImageRendering);
    painter.fillRect(QRectF({}, size_), Qt::white);
    for (size_t index = 0; const Cell& cell : cells_) {
        if (cell.chart) {
            paintChart(painter, cell.place, *cell.chart);
        } else {
            painter.fillRect(cell.place, Qt::black);
            painter.drawImage(cell.place, cell.picture);
        }
        if (figure_.regions && cell.panel.mapping) paintOutlines(painter, cell.panel, cell.place, cell.picture.width());
        paintMarks(painter, cell, figure_.panels[index]);
        const QRectF corner(cell.place.topLeft() + QPointF(gap, gap / 2),
                            1.5 * QSizeF(figure_.textPoints, figure_.textPoints));
        painter.setPen(inkOn(cell, corner));
        if (figure_.letters && cells_.size() > 1) paintText(painter, corner, Qt::AlignLeft, letterOf(index), true);
        ++index;
        if (cell.scaleBar) paintScaleBar(painter, cell);
        painter.setPen(Qt::black);
        paintText(painter, cell.captionPlace,
                  int(Qt::AlignCenter) | wrappingOf(cell.caption, cell.captionPlace.width()), cell.caption);
        for (size_t bar = 0; bar < cell.barPlaces.size(); ++bar)
            paintColourBar(painter, cell.barPlaces[bar], cell.panel.bars[bar], cell.panel.image);
    }
}

QImage FigurePage::image() const {
    QImage image((size_ * dpi_ / pointsPerInch).toSize(), QImage::Format_RGB32);
    if (image.isNull()) throw std::bad_alloc();
    QPainter painter(&image);
    paint(painter);
    painter.end();
    const int perMetre = int(std::lround(dpi_ / 0.0254));
    image.setDotsPerMeterX(perMetre);
    image.setDotsPerMeterY(perMetre);
    return image;
}

std::vector<QImage> FigurePage::thumbnails(int side) const {
    std::vector<QImage> all;
    for (const Cell& cell : cells_) {
        all.push_back(cell.picture.scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation));
        if (!cell.chart) continue;
        QPainter painter(&all.back());
        painter.scale(all.back().width() / cell.place.width(), all.back().width() / cell.place.width());
        paintChart(painter, {{}, cell.place.size()}, *cell.chart);
    }
    return all;
}

std::vector<QRectF> FigurePage::places() const {
    std::vector<QRectF> all;
    for (const Cell& cell : cells_)
        all.push_back(QTransform::fromScale(1 / size_.width(), 1 / size_.height()).mapRect(cell.place));
    return all;
}

std::vector<Message> FigurePage::warnings() const {
    std::vector<Message> all;
    for (size_t index = 0; index < cells_.size(); ++index)
        if (const auto& warning = cells_[index].panel.warning)
            all.emplace_back(TR("core", "Panel %1: %2"), index + 1, *warning);
    return all;
}

void FigurePage::paintText(QPainter& painter, const QRectF& place, int flags, const QString& text, bool bold) const {
    const double scale = figure_.textPoints * (bold ? 1.3 : 1) / settingSize;
    painter.save();
    painter.translate(place.topLeft());
    painter.scale(scale, scale);
    painter.setFont(fontOf(bold));
    painter.drawText(QRectF({}, place.size() / scale), flags | Qt::TextDontClip, text);
    painter.restore();
}

void FigurePage::paintMarks(QPainter& painter, const Cell& cell, const Figure::Panel& panel) const {
    const double text = figure_.textPoints;
    const auto write = [&](QPointF start, const QString& words) {
        QRectF place(start - QPointF(0, 0.6 * text), QSizeF(widthOf(words), 1.2 * text));
        place.moveRight(std::min(place.right(), cell.place.right() - 1));
        painter.setPen(inkOn(cell, place));
        paintText(painter, place, Qt::AlignLeft | Qt::AlignVCenter, words);
    };
    bool isBottomLeftTaken = false;
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Annotation& annotation : panel.annotations) {
        const QLineF span(placeIn(cell.place, annotation.from), placeIn(cell.place, annotation.to));
        const QColor ink = inkOn(cell, QRectF(span.p1(), span.p2()).normalized().adjusted(-1, -1, 1, 1));
        if (annotation.kind == Annotation::Kind::Arrow) paintArrow(painter, span, text, ink);
        if (annotation.kind == Annotation::Kind::Text) write(span.p1(), QString::fromStdString(annotation.text));
        if (annotation.kind != Annotation::Kind::Inset || cell.inset.isNull()) continue;
        paintInset(painter, cell.place, annotation, cell.inset, ink);
        isBottomLeftTaken = placeOfInset(cell.place, annotation).top() > cell.place.center().y();
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (const ImageInfo& image = cell.panel.image; figure_.timeStamps && image.size.t > 1)
        write(cell.place.topLeft() +
                  QPointF(gap + (figure_.letters && cells_.size() > 1 ? 1.6 * text : 0), gap / 2 + 0.8 * text),
              timeStampOf(image, std::min(panel.scene.t, image.size.t - 1)));
    if (figure_.channelNames) paintChannelNames(painter, cell, isBottomLeftTaken);
}

void FigurePage::paintChannelNames(QPainter& painter, const Cell& cell, bool atTop) const {
    const double line = 1.15 * figure_.textPoints;
    const QRectF room = cell.place.adjusted(gap, gap / 2, -gap, -gap / 2);
    for (double top = atTop ? room.top() : room.bottom() - line * double(cell.panel.bars.size());
         const ColourBar& bar : cell.panel.bars) {
        const QColor own(bar.colours.back()[0], bar.colours.back()[1], bar.colours.back()[2]);
        // Pure blue could not be read on black.
        painter.setPen(qGray(own.rgb()) > 60 || own.value() < 128 ? own : own.lighter(140));
        paintText(painter, {room.left(), top, room.width(), line}, atTop ? Qt::AlignRight : Qt::AlignLeft,
                  bar.layer.empty() ? channelName(cell.panel.image, bar.channel) : QString::fromStdString(bar.layer));
        top += line;
    }
}

void FigurePage::paintChart(QPainter& painter, const QRectF& place, const Chart& chart) const {
    const double scale = figure_.textPoints / settingSize;
    // The panel's letter needs its corner.
    const double left = figure_.letters && cells_.size() > 1 ? 1.4 * figure_.textPoints : 0;
    painter.save();
    painter.translate(place.topLeft() + QPointF(left, 0));
    painter.scale(scale, scale);
    ChartPainter(chart, {{}, (place.size() - QSizeF(left, 0)) / scale}, fontOf(false)).paint(painter, Qt::black);
    painter.restore();
}

void FigurePage::paintScaleBar(QPainter& painter, const Cell& cell) const {
    const ScaleBar& bar = *cell.scaleBar;
    const double text = figure_.textPoints, length = bar.pixels * cell.place.width() / cell.picture.width();
    const QRectF line(cell.place.right() - 1.5 * gap - length, cell.place.bottom() - 1.5 * gap - text / 4, length,
                      text / 4);
    const QRectF label(line.left(), line.top() - 1.3 * text, length, 1.2 * text);
    painter.setPen(inkOn(cell, label | line));
    painter.fillRect(line, painter.pen().color());
    const bool fits = widthOf(bar.label) <= length;
    paintText(painter, label, (fits ? Qt::AlignHCenter : Qt::AlignRight) | Qt::AlignBottom, bar.label);
}

void FigurePage::paintColourBar(QPainter& painter, const QRectF& place, const ColourBar& bar,
                                const ImageInfo& image) const {
    // Its values are evenly spaced, so the tone curve is in its colours.
    QImage ramp(256, 1, QImage::Format_RGB32);
    for (int x = 0; x < ramp.width(); ++x) {
        const Rgb colour = bar.colours[std::lround(bar.curve(x / 255.0) * double(bar.colours.size() - 1))];
        const double value = std::lerp(bar.range.low, bar.range.high, x / 255.0);
        const bool isHidden = value >= bar.hidden.low && value <= bar.hidden.high;
        ramp.setPixel(x, 0, isHidden ? qRgb(255, 255, 255) : qRgb(colour[0], colour[1], colour[2]));
    }
    const QRectF strip(place.topLeft(), QSizeF(place.width(), 0.7 * figure_.textPoints)),
        below = place.adjusted(0, strip.height() + 1, 0, 0);
    painter.drawImage(strip, ramp);
    painter.setPen(QPen(Qt::black, 0.4));
    painter.drawRect(strip.adjusted(0.2, 0, -0.2, 0));
    QStringList name;
    if (!bar.layer.empty())
        name << QString::fromStdString(bar.layer);
    else if (image.size.c > 1 || !image.channel(0).name.empty())
        name << channelName(image, bar.channel);
    if (bar.curve.scaling != ToneCurve::Scaling::Linear) name << ToneCurve::scalingNames[size_t(bar.curve.scaling)];
    if (bar.hidden.high >= bar.hidden.low && bar.hidden.high > bar.range.low) name << "> " + shortText(bar.hidden.high);
    if (bar.curve.gamma != 1) name << "γ " + shortText(bar.curve.gamma);
    const QString low = shortText(bar.range.low, bar.range.width()),
                  high = shortText(bar.range.high, bar.range.width());
    const QRectF between = below.adjusted(widthOf(low + ' '), 0, -widthOf(high + ' '), 0);
    paintText(painter, below, Qt::AlignLeft, low);
    paintText(painter, between, Qt::AlignHCenter,
              QFontMetricsF(fontOf(false))
                  .elidedText(name.join(", "), Qt::ElideMiddle, between.width() * settingSize / figure_.textPoints));
    paintText(painter, below, Qt::AlignRight, high);
}

QColor FigurePage::inkOn(const Cell& cell, const QRectF& part) const {
    const double scale = cell.picture.width() / cell.place.width();
    const QRect pixels = QRectF((part.topLeft() - cell.place.topLeft()) * scale, part.size() * scale).toAlignedRect();
    const QImage mean = cell.picture.copy(pixels).scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    return qGray(mean.pixel(0, 0)) > 140 ? Qt::black : Qt::white;
}

} // namespace reticle::ui
