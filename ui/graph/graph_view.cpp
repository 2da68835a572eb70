#include "ui/graph/graph_view.h"

#include <QApplication>
#include <QInputDialog>
#include <QMenu>
#include <QMouseEvent>
#include <QToolTip>

#include "ui/graph/graph_painter.h"
#include "ui/style/picker.h"
#include "ui/style/theme.h"
#include "ui/text.h"

namespace reticle::ui {

GraphView::GraphView(Document& document, const RenderScheduler& scheduler)
    : document_(document), scheduler_(scheduler), edits_(document) {
    setAccessibleName(tr("Graph"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    const auto offer = [this](const QString& text, const QKeySequence& key,
                              void (GraphEdits::*edit)(const std::string&) const) {
        QAction* action =
            addAction(text, key, this, [this, edit] { (edits_.*edit)(std::string(document_.selected())); });
        action->setShortcutContext(Qt::WidgetShortcut);
        nodeActions_ << action;
    };
    offer(tr("Move Up"), Qt::CTRL | Qt::Key_Up, &GraphEdits::moveUp);
    offer(tr("Move Down"), Qt::CTRL | Qt::Key_Down, &GraphEdits::moveDown);
    offer(tr("Switch On or Off"), Qt::Key_Space, &GraphEdits::toggleBypass);
    offer(tr("Make This the Result"), Qt::CTRL | Qt::Key_Return, &GraphEdits::makeResult);
    offer(tr("Duplicate"), Qt::Key_Insert, &GraphEdits::duplicate);
    nodeActions_ << addAction(tr("Rename…"), Qt::Key_F2, this, &GraphView::askForTitle);
    nodeActions_.back()->setShortcutContext(Qt::WidgetShortcut);
    offer(tr("Delete"), QKeySequence::Delete, &GraphEdits::remove);

    progressTick_.setInterval(100);
    connect(&progressTick_, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    connect(&scheduler, &RenderScheduler::nodeStatusChanged, this, qOverload<>(&QWidget::update));
    connect(&scheduler, &RenderScheduler::stateChanged, this, [this] {
        if (scheduler_.progress()) {
            progressTick_.start();
            return;
        }
        progressTick_.stop();
        update();
    });
    connect(&document, &Document::graphChanged, this, [this] {
        arrange();
        setAccessibleDescription(tr("%1 is selected.").arg(document_.titleOf(document_.selected())));
        Q_EMIT selectedAt(layout_.card(layout_.rowOf(document_.selected())).toRect());
    });
    arrange();
}

void GraphView::askForFilter(bool asBranch, const QString& typed) {
    const auto add = [this, asBranch](const Filter& filter, const Settings& settings) {
        if (asBranch)
            edits_.branch(filter, std::string(document_.selected()), settings);
        else
            edits_.add(filter, settings);
    };
    const QWidget* frame = isVisible() ? parentWidget() : window();
    (new Picker(Picker::entriesOf(document_.toolkit().catalog, add), tr("Find a filter"), typed, this))
        ->showIn(*frame, {std::clamp(frame->width() - 16, 260, 400), 310});
}

void GraphView::askForTitle() {
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Rename the Node"));
    dialog->setLabelText(tr("Name"));
    dialog->setTextValue(document_.titleOf(document_.selected()));
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this, node = document_.selected()](const QString& title) { edits_.rename(node, title); });
    dialog->open();
}

bool GraphView::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::FontChange) arrange();
    if (event->type() == QEvent::Leave) {
        hovered_.reset();
        update();
    }
    if (event->type() != QEvent::ToolTip) return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainToolTip(helpAt(help->pos())), this);
    return true;
}

void GraphView::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    GraphPainter graph(painter, layout_, document_, scheduler_);
    graph.paintWires();
    for (size_t row = 0; row < layout_.rows().size(); ++row)
        if (layout_.card(row).intersects(event->rect())) graph.paintCard(row, row == hovered_);
    if (drag_ && drag_->started) paintDrag(painter);
}

void GraphView::mousePressEvent(QMouseEvent* event) {
    const QPointF place = event->position();
    const auto row = layout_.rowAt(place.y());
    if (!row || event->button() != Qt::LeftButton) return;
    const std::string node = layout_.rows()[*row].node;
    if (*row > 0 && layout_.bypassSwitch(*row).adjusted(-6, -8, 8, 8).contains(place))
        edits_.toggleBypass(node);
    else
        drag_ = {node, place.x() < layout_.card(*row).left(), false, place, place};
}

void GraphView::mouseMoveEvent(QMouseEvent* event) {
    const auto row = layout_.rowAt(event->position().y());
    setCursor(row && event->position().x() < layout_.card(*row).left() ? Qt::CrossCursor : Qt::ArrowCursor);
    if (drag_) {
        drag_->place = event->position();
        const bool movable = drag_->fromPort || drag_->node != sourceName;
        drag_->started |=
            movable && (drag_->place - drag_->origin).manhattanLength() >= QApplication::startDragDistance();
    }
    if (std::exchange(hovered_, row) != row || drag_) update();
}

void GraphView::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
    update();
    if (!drag) return;
    if (!drag->started) {
        document_.select(drag->node);
    } else if (drag->fromPort) {
        dropWire(drag->node, event->position());
    } else if (const std::string before = layout_.rows()[rowBefore(event->position())].node;
               before != document_.graph().find(drag->node)->firstInput()) {
        edits_.moveAfter(drag->node, before);
    }
}

void GraphView::keyPressEvent(QKeyEvent* event) {
    const size_t row =
        layout_.rowOf(document_.selected()) + (event->key() == Qt::Key_Down) - (event->key() == Qt::Key_Up);
    if (event->key() == Qt::Key_Down || event->key() == Qt::Key_Up) {
        if (row < layout_.rows().size()) document_.select(std::string(layout_.rows()[row].node));
    } else if (event->text().size() == 1 && event->text().front().isLetter()) {
        askForFilter(false, event->text());
    } else {
        QWidget::keyPressEvent(event);
    }
}

void GraphView::contextMenuEvent(QContextMenuEvent* event) {
    const auto row = layout_.rowAt(event->pos().y());
    if (row && event->reason() == QContextMenuEvent::Mouse) document_.select(std::string(layout_.rows()[*row].node));
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Add Filter…"), this, [this] { askForFilter(false); });
    menu->addAction(tr("Add Branch…"), this, [this] { askForFilter(true); });
    if (const Node* node = document_.graph().find(document_.selected())) {
        for (size_t port = 0; port < node->inputs.size(); ++port) {
            QMenu* sources =
                menu->addMenu(tr("Take %1 From").arg(translated(document_.filterOf(node->name)->inputs[port].label)));
            for (const GraphLayout::Row& other : layout_.rows()) {
                if (other.node == node->name) continue;
                QAction* action = sources->addAction(
                    plainMenuText(document_.titleOf(other.node)), this,
                    [this, from = other.node, to = node->name, port] { edits_.connect(from, to, port); });
                action->setCheckable(true);
                action->setChecked(other.node == node->inputs[port]);
            }
        }
        menu->addSeparator();
        menu->addActions(nodeActions_);
    }
    menu->addActions(otherActions_);
    menu->popup(event->globalPos());
}

void GraphView::arrange() {
    layout_ = GraphLayout(document_.graph(), width(), fontMetrics().height());
    // The room below is where a branch is dropped.
    setMinimumHeight(layout_.height() + 20);
    for (QAction* action : nodeActions_) action->setEnabled(document_.selected() != sourceName);
    if (drag_ && !document_.graph().has(drag_->node)) drag_.reset();
    update();
}

void GraphView::paintDrag(QPainter& painter) const {
    const QPen pen(Theme::current().accent, 2, drag_->fromPort ? Qt::DashLine : Qt::SolidLine, Qt::RoundCap);
    const size_t row = layout_.rowOf(drag_->node);
    painter.setPen(pen);
    if (drag_->fromPort) {
        painter.drawLine(layout_.port(row), drag_->place);
        return;
    }
    const QRectF before = layout_.card(rowBefore(drag_->place)).translated(0, 3);
    painter.drawLine(before.bottomLeft(), before.bottomRight());
    painter.setOpacity(0.75);
    painter.translate(12, drag_->place.y() - drag_->origin.y());
    GraphPainter(painter, layout_, document_, scheduler_).paintCard(row, true);
}

size_t GraphView::rowBefore(QPointF place) const {
    size_t row = layout_.rows().size() - 1;
    while (row > 0 && layout_.card(row).center().y() > place.y()) --row;
    return row;
}

void GraphView::dropWire(const std::string& from, QPointF place) {
    const auto row = layout_.rowAt(place.y());
    if (!row && rect().contains(place.toPoint())) {
        document_.select(from);
        askForFilter(true);
    }
    if (row.value_or(0) == 0 || layout_.rows()[*row].node == from) return;
    const std::string to = layout_.rows()[*row].node;
    const std::vector<Input>& ports = document_.filterOf(to)->inputs;
    if (ports.empty()) return;
    const size_t wired = document_.graph().find(to)->inputs.size();
    // A camera's labels are wired from its settings.
    if (ports.size() == 1 || (wired == 1 && document_.filterOf(to)->isCamera())) {
        edits_.connect(from, to, 0);
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (size_t port = 0; port < std::min(ports.size(), wired + 1); ++port)
        menu->addAction(tr("Use as %1").arg(translated(ports[port].label)), this,
                        [=, this] { edits_.connect(from, to, port); });
    menu->popup(mapToGlobal(place.toPoint()));
}

QString GraphView::helpAt(QPointF place) const {
    const auto row = layout_.rowAt(place.y());
    if (!row) return {};
    if (place.x() < layout_.card(*row).left())
        return tr("Drag to a node to make this its input, or to the space below to start a branch.");
    if (*row > 0 && layout_.bypassSwitch(*row).contains(place)) return tr("A node that is off passes its input on.");
    QString problem = scheduler_.problemOf(layout_.rows()[*row].node);
    if (!problem.isEmpty()) return problem;
    return *row == 0 ? QString::fromStdString(document_.scene().source.name)
                     : tr("Click to show, drag to reorder. The time is for one plane.");
}

} // namespace reticle::ui
