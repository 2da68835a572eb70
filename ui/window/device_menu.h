#pragma once

#include <QMenu>

#include "ui/model/render_scheduler.h"

namespace reticle::ui {

/// The choice of device and of display path, which it remembers.
class DeviceMenu : public QMenu {
    Q_OBJECT

public:
    /// Starts the scheduler on `device`; or, if that is empty, on the one chosen last.
    DeviceMenu(RenderScheduler& scheduler, const std::string& device, QWidget* parent);

private:
    void addChoice(const QString& text, const QString& choice, bool chosen);
    void fill();

    RenderScheduler& scheduler_;
    Devices::Listing listing_;
    QAction* interop_;
};

} // namespace reticle::ui
