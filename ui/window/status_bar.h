#pragma once

#include <QLabel>
#include <QProgressBar>
#include <QStatusBar>
#include <QToolButton>

#include "ui/model/render_scheduler.h"
#include "ui/model/storage.h"

namespace reticle::ui {

/// The value under the pointer, progress, the number of warnings, the zoom, and the device with its display path and
/// frame time.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    StatusBar(const Document& document, RenderScheduler& scheduler, Storage& storage, QMenu* devices);

    void pointAt(const std::optional<Box>& pixel);

Q_SIGNALS:
    void wantsWarnings();

private:
    /// Stops what the progress bar shows.
    void cancel();
    void showPixel();
    void showDevice();
    void showProgress();

    const Document& document_;
    RenderScheduler& scheduler_;
    Storage& storage_;
    QLabel *pixel_, *task_, *zoom_;
    QProgressBar* progress_ = new QProgressBar;
    QToolButton *warnings_, *cancel_, *device_ = new QToolButton;
    QTimer tick_;
    std::optional<Box> pointed_;
    std::vector<Reading> sides_;
};

} // namespace reticle::ui
