#include "ui/graph/graph_painter.h"

#include <QFileInfo>

#include "ui/style/theme.h"
#include "ui/text.h"

namespace reticle::ui {
namespace {

QString settingText(const Parameter& parameter, const Value& value, const Step* input) {
    const auto* text = std::get_if<std::string>(&value);
    if (parameter.kind == Kind::Choice)
        return translated(std::ranges::find(parameter.choices, *text, &Choice::key)->label);
    if (parameter.role == Role::File) return QFileInfo(QString::fromStdString(*text)).fileName();
    QString label = labelOf(parameter);
    if (value == Value(true)) return label;
    if (const auto* number = std::get_if<double>(&value))
        return parameter.role == Role::Channel && input ? channelName(input->image, Index(*number))
                                                        : label + ' ' + shortText(*number);
    return std::holds_alternative<Curve>(value) ? label : label + ' ' + QString::fromStdString(parameter.format(value));
}

} // namespace

void GraphPainter::paintWires() {
    const Theme& theme = Theme::current();
    const auto& rows = layout_.rows();
    // The wires that lead to the shown node stand out, and lie on top.
    std::vector<bool> leads(rows.size());
    leads[layout_.rowOf(document_.shown())] = true;
    for (size_t row = rows.size(); row-- > 0;)
        for (const size_t input : rows[row].inputs) leads[input] = leads[input] || leads[row];
    for (const bool leading : {false, true})
        for (size_t row = 0; row < rows.size(); ++row)
            for (const size_t input : rows[row].inputs)
                if (leads[row] == leading)
                    painter_.strokePath(layout_.wire(input, row), QPen(leading ? theme.accent : theme.quiet, 1.6));
    for (size_t row = 0; row < rows.size(); ++row) {
        painter_.setPen(QPen(leads[row] ? theme.accent : theme.quiet, 1.6));
        painter_.setBrush(rows[row].node == document_.shown() ? theme.accent : theme.panel);
        painter_.drawEllipse(layout_.port(row), 4.5, 4.5);
    }
}

void GraphPainter::paintCard(size_t row, bool hovered) {
    const Theme& theme = Theme::current();
    const std::string& name = layout_.rows()[row].node;
    const Node* node = document_.graph().find(name);
    const bool selected = name == document_.selected(), bypassed = node && node->bypassed;
    const QString problem = scheduler_.problemOf(name);
    const NodeStatus status = problem.isEmpty() ? scheduler_.statusOf(name) : NodeStatus{};
    const QRectF card = layout_.card(row);

    painter_.setPen(selected ? theme.accent : hovered ? theme.quiet : theme.line);
    painter_.setBrush(theme.raised);
    painter_.drawRoundedRect(card.adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    if (node) paintSwitch(layout_.bypassSwitch(row), !bypassed);
    if (!bypassed) paintProgress(card, name);

    painter_.save();
    painter_.setOpacity(bypassed ? 0.45 : 1);
    paintThumbnail(layout_.thumbnail(row), status);
    if (document_.pinned() && name == document_.shown()) paintPin(layout_.thumbnail(row));
    QRectF text = card.adjusted(card.height() + 4, 8, node ? -48 : -10, -8);
    const auto write = [&](const QString& words, const QColor& colour, Qt::Alignment alignment, double room) {
        painter_.setPen(colour);
        painter_.drawText(text, int(alignment), painter_.fontMetrics().elidedText(words, Qt::ElideRight, int(room)));
    };
    const QString time = node && !bypassed && status.seconds > 0.0 ? durationText(*status.seconds) : QString();
    const double titleRoom = text.width() - painter_.fontMetrics().horizontalAdvance(time) - 6;
    write(time, theme.quiet, Qt::AlignRight | Qt::AlignTop, text.width());
    const QString tag = !document_.graph().nodes.empty() && name == document_.result() ? tr("result") : QString();
    write(tag, theme.accent, Qt::AlignRight | Qt::AlignBottom, text.width());
    write(problem.isEmpty() ? summaryOf(name) : problem.simplified(), problem.isEmpty() ? theme.quiet : theme.danger,
          Qt::AlignLeft | Qt::AlignBottom, text.width() - painter_.fontMetrics().horizontalAdvance(tag + ' '));
    QFont bold = painter_.font();
    bold.setWeight(QFont::DemiBold);
    painter_.setFont(bold);
    write(document_.titleOf(name), theme.text, Qt::AlignLeft | Qt::AlignTop, titleRoom);
    painter_.restore();
}

void GraphPainter::paintThumbnail(const QRectF& place, const NodeStatus& status) {
    const QImage& image = status.thumbnail;
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(Theme::current().field);
    painter_.drawRoundedRect(place, 4, 4);
    if (image.isNull()) return;
    const double ratio = painter_.device()->devicePixelRatio();
    QBrush brush(image.scaled((place.size() * ratio).toSize(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    brush.setTransform(QTransform::fromTranslate(place.left(), place.top()).scale(1 / ratio, 1 / ratio));
    painter_.setBrush(brush);
    painter_.drawRoundedRect(place, 4, 4);
    if (status.outdated) painter_.fillRect(place, withAlpha(Theme::current().raised, 170));
}

void GraphPainter::paintPin(const QRectF& thumbnail) {
    const QRectF badge(thumbnail.topLeft() - QPointF(3, 3), QSizeF(20, 20));
    painter_.setBrush(Theme::current().raised);
    painter_.drawEllipse(badge);
    icon("pin").paint(&painter_, badge.toRect().adjusted(3, 3, -3, -3), Qt::AlignCenter, QIcon::Normal, QIcon::On);
}

void GraphPainter::paintSwitch(const QRectF& place, bool on) {
    const double radius = place.height() / 2;
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(on ? Theme::current().accent : withAlpha(Theme::current().quiet, 120));
    painter_.drawRoundedRect(place, radius, radius);
    painter_.setBrush(Qt::white);
    painter_.drawEllipse({on ? place.right() - radius : place.left() + radius, place.center().y()}, radius - 2,
                         radius - 2);
}

void GraphPainter::paintProgress(const QRectF& card, const std::string& node) {
    const Progress* progress = scheduler_.progress();
    if (!progress || progress->elapsed() < noticeableWait || progress->step() != int(document_.plan().indexOf(node)))
        return;
    painter_.fillRect(
        QRectF(card.left() + 5, card.bottom() - 4, (card.width() - 10) * std::max(progress->fraction(), 0.03), 2),
        Theme::current().accent);
}

QString GraphPainter::summaryOf(const std::string& node) const {
    const Filter* filter = document_.filterOf(node);
    if (!filter) {
        const Step* source = document_.stepOf(node);
        if (!source) return tr("Open one, or drop it here");
        const QString shape = sizeText(source->image.size) + " · " + QString::fromUtf8(nameOf(source->image.type));
        return document_.overrides() == MetadataOverrides() ? shape : tr("%1 · corrected").arg(shape);
    }
    const Values& values = document_.graph().find(node)->values;
    QStringList settings;
    for (const Parameter& parameter : filter->parametersFor(values)) {
        const Value& value = values.at(parameter.key);
        const bool telling = settings.empty() && value != Value(Auto{}) && value != Value(false) &&
                             (parameter.role != Role::File || value != parameter.initial);
        if (parameter.kind != Kind::Code && (telling || (value != parameter.initial && !parameter.isFolded())))
            settings << settingText(parameter, value, document_.stepOf(document_.graph().find(node)->firstInput()));
    }
    return settings.join(" · ");
}

} // namespace reticle::ui
