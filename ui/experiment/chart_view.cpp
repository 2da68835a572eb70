#include "ui/experiment/chart_view.h"

#include <QHelpEvent>
#include <QToolTip>

#include "ui/style/theme.h"
#include "ui/text.h"

namespace reticle::ui {

ChartView::ChartView() {
    setAccessibleName(tr("Plot of the experiment"));
    setMinimumSize(200, 120);
}

void ChartView::display(std::shared_ptr<const ExperimentSummary> summary) {
    summary_ = std::move(summary);
    update();
}

std::optional<ChartPainter::Dot> ChartView::dotNear(QPointF place) const {
    constexpr double pickingDistance = 10, replicateRadius = 4;
    std::optional<ChartPainter::Dot> nearest;
    double least = pickingDistance;
    for (const ChartPainter::Dot& dot : dots())
        if (const double distance = QLineF(dot.place, place).length() - (dot.isObject ? 0 : replicateRadius);
            distance < least)
            std::tie(least, nearest) = std::pair(distance, dot);
    return nearest;
}

bool ChartView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QWidget::event(event);
    const auto& help = *static_cast<QHelpEvent*>(event);
    const auto dot = dotNear(help.pos());
    const auto origin = dot ? summary_->originOf(*dot->point, dot->isObject) : std::nullopt;
    QString text =
        tr("Large dots are replicates, and small ones objects. Click one to open its image. Each p is of "
           "Welch's test against the control, with Holm's correction.");
    if (origin) {
        text = QString::fromStdString(summary_->images->images[origin->image].name) + '\n';
        text += origin->label ? tr("Object %1: %2").arg(shortText(*origin->label), shortText(dot->point->value))
                              : tr("Its replicate's mean: %1").arg(shortText(dot->point->value));
    }
    QToolTip::showText(help.globalPos(), plainToolTip(text), this);
    return true;
}

void ChartView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (summary_) layOut().paint(painter, Theme::current().text);
}

void ChartView::mousePressEvent(QMouseEvent* event) {
    const auto dot = dotNear(event->position());
    if (const auto origin = dot ? summary_->originOf(*dot->point, dot->isObject) : std::nullopt) Q_EMIT chosen(*origin);
}

} // namespace reticle::ui
