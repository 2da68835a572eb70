#include "ui/experiment/plate_map.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include "ui/style/axes.h"
#include "ui/style/theme.h"
#include "ui/text.h"

namespace reticle::ui {
namespace {

/// The usual plates, from 6 wells to 3456.
constexpr std::array<QSize, 8> formats{{{3, 2}, {4, 3}, {6, 4}, {8, 6}, {12, 8}, {24, 16}, {48, 32}, {72, 48}}};

} // namespace

PlateMap::PlateMap(ExperimentList& list, const ExperimentResults& results) : list_(list), results_(results) {
    setAccessibleName(tr("Plate map"));
}

bool PlateMap::findWells() {
    wells_.clear();
    QSize reach(0, 0);
    for (size_t image = 0; list_.images() && image < list_.images()->images.size(); ++image)
        if (const auto well = Well::of(list_.images()->images[image].attributes)) {
            wells_[*well].push_back(image);
            reach = reach.expandedTo({well->column + 1, well->row + 1});
        }
    format_ = *std::ranges::find_if(formats, [&](QSize format) { return format.expandedTo(reach) == format; });
    update();
    return !wells_.empty();
}

std::optional<Well> PlateMap::currentWell() const {
    const auto image = list_.current();
    return image ? Well::of(list_.images()->images[*image].attributes) : std::nullopt;
}

std::string PlateMap::plate() const {
    return currentWell().value_or(wells_.begin()->first).plate;
}

QRectF PlateMap::placeOf(const Well& well) const {
    const double line = fontMetrics().height();
    const double side = std::min((width() - 5.5 * line) / format_.width(), (height() - 1.3 * line) / format_.height());
    return {1.5 * line + side * well.column, 1.2 * line + side * well.row, side, side};
}

const Well* PlateMap::wellAt(QPointF place) const {
    for (const std::string shown = wells_.empty() ? "" : plate(); const auto& [well, images] : wells_)
        if (well.plate == shown && placeOf(well).contains(place)) return &well;
    return nullptr;
}

double PlateMap::valueOf(const Well& well) const {
    const auto& summary = results_.summary();
    return summary && summary->byWell.contains(well) ? summary->byWell.at(well).value : NAN;
}

bool PlateMap::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QWidget::event(event);
    const auto& help = *static_cast<QHelpEvent*>(event);
    QStringList lines;
    if (const Well* well = wellAt(help.pos())) {
        for (const auto& [name, text] : list_.images()->images[wells_.at(*well).front()].attributes)
            lines << QString::fromStdString(name) + ": " + QString::fromStdString(text);
        lines << tr("%n image(s)", nullptr, int(wells_.at(*well).size()));
        if (!std::isnan(valueOf(*well))) lines << shortText(valueOf(*well));
    }
    QToolTip::showText(help.globalPos(), plainToolTip(lines.join('\n')), this);
    return true;
}

void PlateMap::mousePressEvent(QMouseEvent* event) {
    const Well* well = wellAt(event->position());
    if (!well) return;
    const std::vector<size_t>& images = wells_.at(*well);
    const auto open = std::ranges::find(images, list_.current());
    list_.open({open == images.end() ? images.front() : images[(open - images.begin() + 1) % images.size()]});
}

void PlateMap::paintEvent(QPaintEvent*) {
    if (wells_.empty() || placeOf({}).width() < 1) return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    // All plates have one scale.
    std::vector<double> values;
    for (const auto& [well, images] : wells_)
        if (std::isfinite(valueOf(well))) values.push_back(valueOf(well));
    const Interval span = Axes::spanOf(values);
    paintNames(painter);
    for (Well well{plate()}; well.row < format_.height(); ++well.row)
        for (well.column = 0; well.column < format_.width(); ++well.column) paintWell(painter, well, span);
    if (!values.empty()) paintScale(painter, span);
    if (const auto well = currentWell()) {
        painter.setPen(QPen(Theme::current().text, 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(placeOf(*well), 3, 3);
    }
}

void PlateMap::paintNames(QPainter& painter) const {
    const double line = fontMetrics().height();
    const double numberWidth = fontMetrics().horizontalAdvance(QString::number(format_.width()) + ' ');
    const auto strideFor = [&](double room) { return int(std::ceil(room / placeOf({}).width())); };
    painter.setPen(Theme::current().quiet);
    for (int column = 0; column < format_.width(); column += strideFor(numberWidth))
        painter.drawText(QRectF(placeOf({{}, 0, column}).center().x(), 0, 0, line), Qt::AlignCenter | Qt::TextDontClip,
                         QString::number(column + 1));
    for (Well well; well.row < format_.height(); well.row += strideFor(0.8 * line))
        painter.drawText(QRectF(0, placeOf(well).center().y(), 1.3 * line, 0), Qt::AlignCenter | Qt::TextDontClip,
                         QString::fromStdString(well.rowName()));
}

void PlateMap::paintWell(QPainter& painter, const Well& well, const Interval& span) const {
    const Theme& theme = Theme::current();
    const double margin = placeOf(well).width() / 12, value = valueOf(well);
    const QRectF place = placeOf(well).adjusted(margin, margin, -margin, -margin);
    const auto found = wells_.find(well);
    painter.setPen(found == wells_.end()  ? QPen(theme.line)
                   : std::isfinite(value) ? QPen(Qt::NoPen)
                                          : QPen(theme.quiet));
    painter.setBrush(std::isfinite(value) ? QBrush(shadeOf(value, span)) : Qt::NoBrush);
    painter.drawEllipse(place);
    for (const size_t image : found == wells_.end() ? std::vector<size_t>() : found->second) {
        const bool isLeftOut = list_.reasonToLeaveOut(image) != nullptr;
        const ImageRows* rows = results_.rowsOf(image);
        if (!isLeftOut && !list_.images()->images[image].failure && !(rows && rows->failure)) continue;
        // One stroke for an image that is left out, and a cross for one that has failed.
        painter.setPen(QPen(isLeftOut ? theme.text : theme.danger, 1.5));
        painter.drawLine(place.bottomLeft(), place.topRight());
        if (!isLeftOut) painter.drawLine(place.topLeft(), place.bottomRight());
    }
}

void PlateMap::paintScale(QPainter& painter, const Interval& span) const {
    const QRectF last = placeOf({{}, format_.height() - 1, format_.width() - 1});
    const QRectF bar(QPointF(last.right() + 8, placeOf({}).top()), last.bottomRight() + QPointF(16, 0));
    QLinearGradient ramp(bar.bottomLeft(), bar.topLeft());
    for (int step = 0; step <= 16; ++step) ramp.setColorAt(step / 16.0, shadeOf(step, {0, 16}));
    painter.fillRect(bar, ramp);
    painter.setPen(Theme::current().quiet);
    const QRectF beside(bar.topRight() + QPointF(4, 0), QPointF(width(), bar.bottom()));
    painter.drawText(beside, Qt::AlignTop | Qt::TextDontClip, shortText(span.high, span.width()));
    painter.drawText(beside, Qt::AlignBottom | Qt::TextDontClip, shortText(span.low, span.width()));
    painter.drawText(beside, Qt::AlignVCenter | Qt::TextWrapAnywhere, QString::fromStdString(plate()));
}

} // namespace reticle::ui
