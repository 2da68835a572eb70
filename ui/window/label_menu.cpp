#include "ui/labels/tool_panel.h"
#include "ui/style/theme.h"
#include "ui/style/widgets.h"
#include "ui/text.h"
#include "ui/window/commands.h"
#include "ui/window/main_window.h"

namespace reticle::ui {

void MainWindow::makeLabelMenu() {
    QMenu& menu = *menuBar()->addMenu(tr("&Labels"));
    PaintTool& paint = canvas_->paintTool();
    QAction* edit = addCommand(menu, "editLabels", tr("&Edit Labels"), Qt::CTRL | Qt::SHIFT | Qt::Key_A, [] {});
    edit->setCheckable(true);
    menu.addSeparator();
    const QList<QAction*> tools = addLabelTools(menu);
    menu.addSeparator();
    const auto setting = [&](const char* name, const QString& text, Qt::Key key, void (*change)(ToolSettings&)) {
        return addCommand(menu, name, text, key, [this, change] { labels_.change(change); });
    };
    const QList<QAction*> settings{
        setting("newLabel", tr("&New Label"), Qt::Key_N, [](ToolSettings& all) { all.label = 0; }),
        setting("smallerBrush", tr("Smaller Brush"), Qt::Key_BracketLeft,
                [](ToolSettings& all) { all.diameter = std::max(std::floor(all.diameter / 1.2), 1.0); }),
        setting("largerBrush", tr("Larger Brush"), Qt::Key_BracketRight,
                [](ToolSettings& all) { all.diameter = std::min(std::ceil(all.diameter * 1.2), 500.0); })};
    QAction* discard =
        addCommand(menu, "discardEdits", tr("&Discard This Image's Edits"), {}, [this] { labels_.discardEdits(); });

    menu.addSeparator();
    addClassifierCommands(menu, edit);

    auto* panel = new ToolPanel(document_, scheduler_, labels_, tools);
    auto* done = new QAction(tr("Done"), this);
    QDockWidget* dock = addDock("labelTools", tr("Labels"), Qt::LeftDockWidgetArea, scrolling(panel), {done});
    tabifyDockWidget(findChild<QDockWidget*>("files"), dock);
    dock->hide();
    connect(done, &QAction::triggered, edit, &QAction::trigger);
    connect(&paint, &PaintTool::changed, panel, [panel, &paint] { panel->showTool(paint.armed()); });
    connect(&labels_, &LabelEditor::offered, banner_, &Banner::offer);
    connect(&labels_, &LabelEditor::withdrawn, banner_, &Banner::withdraw);

    // The tools' single keys work only while their dock is open.
    const auto update = [=, this] {
        edit->setEnabled(document_.volume() || edit->isChecked());
        for (QAction* action : tools + settings) action->setEnabled(edit->isChecked() && document_.volume());
        discard->setEnabled(labels_.hasEdits());
    };
    keepCurrent(update);
    connect(edit, &QAction::toggled, this, [=, this, &paint](bool on) {
        dock->setVisible(on);
        update();
        paint.arm(std::nullopt);
        if (!on) return;
        dock->raise();
        tools.front()->trigger();
        // The brush has the most settings. The dock's title and its tab need room too.
        const int needed = panel->heightForWidth(dock->width()) + 6 * fontMetrics().height();
        if (dock->height() < needed) resizeDocks({dock}, {needed}, Qt::Vertical);
    });
    connect(dock->toggleViewAction(), &QAction::toggled, edit, [=] {
        if (dock->isHidden()) edit->setChecked(false);
    });
    connect(&document_, &Document::sourceChanged, edit, [=, this] {
        if (!document_.hasImage()) edit->setChecked(false);
    });
    offerTools({asTool(edit, "brush")}, [] { return true; });
}

QList<QAction*> MainWindow::addLabelTools(QMenu& menu) {
    constexpr std::array<std::pair<const char*, Qt::Key>, 12> names{{{"brush", Qt::Key_B},
                                                                     {"eraser", Qt::Key_E},
                                                                     {"outline", Qt::Key_O},
                                                                     {"fill", Qt::Key_F},
                                                                     {"grow", Qt::Key_G},
                                                                     {"join", Qt::Key_J},
                                                                     {"cut", Qt::Key_C},
                                                                     {"split", Qt::Key_S},
                                                                     {"delete", Qt::Key_D},
                                                                     {"keep", Qt::Key_K},
                                                                     {"scissors", Qt::Key_X},
                                                                     {"interpolate", Qt::Key_I}}};
    PaintTool& paint = canvas_->paintTool();
    QList<QAction*> tools;
    for (const auto& [name, key] : names) {
        const auto tool = LabelTool(tools.size());
        QAction* action = addCommand(menu, name, LabelEditor::titleOf(tool), key, [this, tool, &paint] {
            const bool wasArmed = paint.armed() == tool;
            labels_.begin();
            canvas_->setFocus();
            if (tool == LabelTool::Interpolate) {
                paint.interpolate();
                return;
            }
            canvas_->disarm();
            if (!wasArmed && !labels_.node().empty()) paint.arm(tool);
        });
        action->setCheckable(tool != LabelTool::Interpolate);
        connect(&paint, &PaintTool::changed, action, [=, &paint] { action->setChecked(paint.armed() == tool); });
        tools << asTool(action, name);
        action->setToolTip(plainToolTip(action->toolTip() + '\n' + ToolPanel::hintFor(tool)));
    }
    return tools;
}

} // namespace reticle::ui
