#include <QApplication>
#include <QDockWidget>
#include <QMenuBar>
#include <QPointer>
#include <QToolBar>

#include "ui/style/picker.h"
#include "ui/style/theme.h"
#include "ui/table/table_panel.h"
#include "ui/text.h"
#include "ui/window/main_window.h"
#include "ui/window/shortcut_sheet.h"

namespace reticle::ui {

QAction* MainWindow::addCommand(QMenu& menu, const char* name, const QString& text, const QKeySequence& key,
                                std::function<void()> run) {
    QAction* action = menu.addAction(text, key, this, std::move(run));
    action->setObjectName(name);
    return action;
}

QAction* MainWindow::asTool(QAction* action, const QString& iconName, const QString& label) {
    action->setIcon(icon(iconName));
    action->setIconText(label);
    if (label.isEmpty()) action->setPriority(QAction::LowPriority);
    action->setIconVisibleInMenu(false);
    action->setToolTip(QString("%1 (%2)").arg(withoutMarks(action->text()), Command{action}.keys()));
    return action;
}

void MainWindow::offerTools(const QList<QAction*>& actions, const std::function<bool()>& apply) {
    offeredTools_ << actions;
    keepCurrent([=, this] {
        const QList<QAction*> shown = tools_->actions(),
                              later = offeredTools_.mid(offeredTools_.indexOf(actions.back()) + 1);
        const auto next = std::ranges::find_first_of(later, shown);
        for (QAction* action : actions)
            if (!apply())
                tools_->removeAction(action);
            else if (!shown.contains(action))
                tools_->insertAction(next == later.end() ? nullptr : *next, action);
    });
}

void MainWindow::makeEditMenu() {
    QMenu& menu = *menuBar()->addMenu(tr("&Edit"));
    QUndoStack& history = document_.history();
    QAction* undo = addCommand(menu, "undo", tr("&Undo"), QKeySequence::Undo, [&history] { history.undo(); });
    QAction* redo = addCommand(menu, "redo", tr("&Redo"), {}, [&history] { history.redo(); });
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu.addSeparator();
    QAction* add = addCommand(menu, "addFilter", tr("Add &Filter…"), Qt::CTRL | Qt::Key_F,
                              [this] { graph_->view().askForFilter(false); });
    add->setIcon(icon("add"));
    add->setIconText(tr("Add"));
    add->setIconVisibleInMenu(false);
    addCommand(menu, "addBranch", tr("Add &Branch…"), Qt::CTRL | Qt::Key_B,
               [this] { graph_->view().askForFilter(true); });
    QAction* clear =
        addCommand(menu, "clearGraph", tr("C&lear the Graph"), {}, [this] { GraphEdits(document_).clear(); });
    keepCurrent([=, this] { clear->setEnabled(!document_.graph().nodes.empty()); });
    addTableCommands(menu);
    menu.addSeparator();
    addCommand(menu, "cancelWork", tr("&Cancel Work"), Qt::Key_Escape, [this] {
        if (!canvas_->disarm() && results_.isMeasuring()) results_.cancel();
        scheduler_.cancel();
        storage_.cancelOpening();
    });
    addCommand(menu, "resume", tr("&Go On"), Qt::Key_F5, [this] {
        scheduler_.redraw();
        results_.resume();
        list_.relist();
    });

    tools_->addSeparator();
    tools_->addAction(asTool(undo, "undo"));
    tools_->addAction(asTool(redo, "redo"));
    keepCurrent([=, &history] {
        undo->setEnabled(history.canUndo());
        redo->setEnabled(history.canRedo());
        undo->setText(history.canUndo() ? tr("&Undo: %1").arg(plainMenuText(history.undoText())) : tr("&Undo"));
        redo->setText(history.canRedo() ? tr("&Redo: %1").arg(plainMenuText(history.redoText())) : tr("&Redo"));
    });
}

void MainWindow::addTableCommands(QMenu& menu) {
    menu.addSeparator();
    QAction* columns = addCommand(menu, "chooseColumns", tr("Choose the Table's C&olumns…"), {},
                                  [this] { findChild<TablePanel*>()->chooseColumns(); });
    columns->setIconText(tr("Columns…"));
    QAction* enlarge =
        addCommand(menu, "enlargeTable", tr("Enlarge the &Table"), Qt::CTRL | Qt::SHIFT | Qt::Key_T, [] {});
    enlarge->setIconText(tr("Enlarge"));
    enlarge->setCheckable(true);
    connect(enlarge, &QAction::toggled, this, [this, usual = 0](bool large) mutable {
        for (QDockWidget* dock : findChildren<QDockWidget*>()) {
            if (dockWidgetArea(dock) != Qt::BottomDockWidgetArea || dock->visibleRegion().isEmpty()) continue;
            if (large) usual = dock->height();
            resizeDocks({dock}, {large ? height() * 7 / 10 : std::max(usual, dock->sizeHint().height())}, Qt::Vertical);
        }
    });
    keepCurrent([=, this] { columns->setEnabled(!document_.tableNode().empty()); });
}

void MainWindow::makeHelpMenu() {
    QMenu& menu = *menuBar()->addMenu(tr("&Help"));
    addCommand(menu, "palette", tr("Find a &Command…"), Qt::CTRL | Qt::SHIFT | Qt::Key_P, [this] { showPalette(); });
    addCommand(menu, "shortcuts", tr("&Keyboard Shortcuts"), Qt::Key_F1,
               [this] { (new ShortcutSheet(commandsIn(*menuBar()), this))->show(); });
    menu.addSeparator();
    addCommand(menu, "about", tr("&About Reticle"), {}, [this] {
        QMessageBox::about(
            this, tr("About"),
            tr("Reticle %1\n\nFilters images and volumes live, on the GPU or the CPU.\nFree software under the "
               "MIT licence.")
                .arg(RETICLE_VERSION));
    });
    addCommand(menu, "aboutQt", tr("About &Qt"), {}, &QApplication::aboutQt);
}

void MainWindow::showPalette() {
    std::vector<Picker::Entry> entries;
    for (const Command& command : commandsIn(*menuBar()))
        if (command.action->isEnabled() && command.action->objectName() != "palette")
            entries.push_back({command.label(),
                               {},
                               tr("In the menu %1").arg(command.menus.join(" › ")),
                               command.keys(),
                               [action = QPointer(command.action)] {
                                   if (action) action->trigger();
                               }});
    const auto add = [this](const Filter& filter, const Settings& settings) {
        GraphEdits(document_).add(filter, settings);
    };
    for (Picker::Entry& filter : Picker::entriesOf(document_.toolkit().catalog, add)) {
        filter.hint = tr("Filter");
        entries.push_back(std::move(filter));
    }
    (new Picker(std::move(entries), tr("Find a command or a filter"), {}, this))->showIn(*centralWidget(), {520, 400});
}

} // namespace reticle::ui
