#pragma once

#include <QDialog>

#include "ui/window/commands.h"

namespace reticle::ui {

/// Every key, by where it works. It deletes itself.
class ShortcutSheet : public QDialog {
    Q_OBJECT

public:
    ShortcutSheet(const std::vector<Command>& commands, QWidget* parent);
};

} // namespace reticle::ui
