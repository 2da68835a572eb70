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

/// A menu text without its mnemonic and its ellipsis.
QString withoutMarks(QString menuText);

} // namespace reticle::ui
