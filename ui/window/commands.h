#pragma once

#include <QMenuBar>

namespace reticle::ui {

/// Something that a menu offers.
struct Command {
    QAction* action = nullptr;
    QStringList menus; ///< Those that lead to it.

    QString label() const;
    QString keys() const;
};

std::vector<Command> commandsIn(const QMenuBar& bar);

/// Without the mark of its key, and without dots.
QString withoutMarks(QString menuText);

} // namespace reticle::ui
