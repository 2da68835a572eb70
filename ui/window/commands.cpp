#include "ui/window/commands.h"

#include <QRegularExpression>

namespace reticle::ui {
namespace {

void collect(const QList<QAction*>& actions, const QStringList& menus, std::vector<Command>& commands) {
    for (QAction* action : actions) {
        if (QMenu* menu = action->menu()) {
            // Some fill themselves only then.
            Q_EMIT menu->aboutToShow();
            if (action->isEnabled())
                collect(menu->actions(), menus + QStringList{withoutMarks(menu->title())}, commands);
        } else if (!action->isSeparator()) {
            commands.push_back({action, menus});
        }
    }
}

} // namespace

QString Command::label() const {
    return (menus.mid(1) << withoutMarks(action->text())).join(": ");
}

QString Command::keys() const {
    return action->shortcut().toString(QKeySequence::NativeText);
}

std::vector<Command> commandsIn(const QMenuBar& bar) {
    std::vector<Command> commands;
    collect(bar.actions(), {}, commands);
    return commands;
}

QString withoutMarks(QString menuText) {
    // Chinese has its key in brackets after the text.
    return menuText.remove(QRegularExpression(R"(\(&\w\)|…$)")).replace(QRegularExpression("&(.)"), "\\1");
}

} // namespace reticle::ui
