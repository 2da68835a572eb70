#pragma once

#include <QMenu>

#include "ui/model/renderer.h"

namespace reticle::ui {

/// The choice of device and of display path, which it remembers.
class DeviceMenu : public QMenu {
    Q_OBJECT

public:
    /// Starts the renderer on `device`; or, if that is empty, on the one chosen last.
    DeviceMenu(Renderer& renderer, const std::string& device, QWidget* parent);

private:
    void addChoice(const QString& text, const QString& choice, bool chosen);
    void fill();

    Renderer& renderer_;
    Devices::Listing listing_;
    QAction* interop_;
};

} // namespace reticle::ui
