#include "ui/window/status_bar.h"

#include "ui/paint/landmarks.h"
#include "ui/style/widgets.h"
#include "ui/text.h"

namespace reticle::ui {

StatusBar::StatusBar(const Document& document, RenderScheduler& scheduler, Storage& storage, QMenu* devices)
    : document_(document),
      scheduler_(scheduler),
      storage_(storage),
      pixel_(plainLabel()),
      task_(plainLabel({}, "quiet")),
      zoom_(plainLabel({}, "quiet")),
      warnings_(smallButton({}, tr("Shows what is in doubt about this image."))),
      cancel_(smallButton(tr("Cancel"), QString())) {
    setSizeGripEnabled(false);
    setContentsMargins(8, 0, 4, 0);
    pixel_->setObjectName("pixel");
    pixel_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    cancel_->setObjectName("cancel");
    progress_->setFixedSize(140, 6);
    progress_->setTextVisible(false);
    device_->setObjectName("device");
    device_->setMenu(devices);
    device_->setPopupMode(QToolButton::InstantPopup);
    device_->setToolTip(
        plainToolTip(tr("The device, the way that frames reach the screen, and the last frame's time. "
                        "Click to choose another device.")));
    addWidget(pixel_, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{task_, progress_, cancel_, warnings_, zoom_, device_})
        addPermanentWidget(widget);
    warnings_->setObjectName("warnings");
    warnings_->hide();
    connect(warnings_, &QToolButton::clicked, this, &StatusBar::wantsWarnings);
    connect(&document, &Document::graphChanged, this, [this] {
        const int count = int(document_.warnings().size());
        warnings_->setText("⚠ " + tr("%n warning(s)", nullptr, count));
        warnings_->setVisible(count > 0);
    });

    tick_.setInterval(100);
    connect(&tick_, &QTimer::timeout, this, &StatusBar::showProgress);
    connect(cancel_, &QToolButton::clicked, this, &StatusBar::cancel);
    connect(&storage, &Storage::tasksChanged, this, &StatusBar::showProgress);
    connect(&scheduler, &RenderScheduler::stateChanged, this, &StatusBar::showProgress);
    connect(&scheduler, &RenderScheduler::deviceChanged, this, &StatusBar::showDevice);
    connect(&scheduler, &RenderScheduler::frameDrawn, this, &StatusBar::showDevice);
    connect(&scheduler, &RenderScheduler::frameDrawn, this, &StatusBar::showProgress);
    connect(&document, &Document::sceneChanged, this, [this] {
        // A value is shown only for the pixels that it was read from.
        sides_.clear();
        showPixel();
        const bool flat = document_.shownImage() && !document_.camera();
        zoom_->setText(flat ? tr("%1 %").arg(shortText(std::round(1000 * document_.scene().viewport.zoom) / 10))
                            : QString());
    });
    connect(&scheduler, &RenderScheduler::probed, this, [this](const Box& pixel, const std::vector<Reading>& sides) {
        if (pixel == pointed_) sides_ = sides;
        showPixel();
    });
    showProgress();
    showDevice();
}

void StatusBar::pointAt(const std::optional<Box>& pixel) {
    if (std::exchange(pointed_, pixel) != pixel) sides_.clear();
    showPixel();
}

void StatusBar::cancel() {
    if (storage_.task())
        storage_.cancel();
    else
        scheduler_.cancel();
}

void StatusBar::showPixel() {
    const ImageInfo* image = document_.volume();
    if (!pointed_ || !image) {
        pixel_->clear();
        return;
    }
    QStringList parts{QString("x %1").arg(pointed_->x.begin), QString("y %1").arg(pointed_->y.begin)};
    if (image->size.z > 1) parts << QString("z %1").arg(pointed_->z.begin);
    if (image->size.t > 1) parts << QString("t %1").arg(pointed_->t.begin);

    for (const auto& [name, side, channels] : sides_) {
        QStringList values;
        for (const auto& [channel, value] : channels) {
            const bool someLeftOut = std::ssize(channels) < side.size.c;
            values << (someLeftOut ? QString("c%1: ").arg(channel) : QString()) + sampleText(value, side.type);
        }
        const QString caption = fontMetrics().elidedText(name, Qt::ElideMiddle, 120);
        if (!values.empty()) parts << (caption + " = " + values.join(", ")).trimmed();
    }
    const QString place = Anatomy::coordinates(*image, *pointed_);
    pixel_->setText(parts.join("   ") + (place.isEmpty() ? "" : "      " + tr("world %1").arg(place)));
}

void StatusBar::showDevice() {
    if (scheduler_.device().id.empty()) {
        device_->setText(tr("Starting…"));
        return;
    }
    QStringList parts{plainMenuText(QString::fromStdString(scheduler_.device().name))};
    if (scheduler_.frameSeconds() > 0)
        parts << (scheduler_.lastFrame().path == DisplayPath::Interop ? tr("interop") : tr("host copy"))
              << durationText(scheduler_.frameSeconds());
    device_->setText(parts.join(" · "));
}

void StatusBar::showProgress() {
    const Storage::Task* task = storage_.task();
    const Progress* progress = task ? task->progress.get() : scheduler_.progress();
    const bool slow = progress && progress->elapsed() >= noticeableWait;
    for (QWidget* widget : std::initializer_list<QWidget*>{task_, progress_, cancel_}) widget->setVisible(slow);
    if (slow) {
        QString label = fontMetrics().elidedText(task ? task->label : tr("Computing"), Qt::ElideMiddle, 260);
        if (const auto left = progress->secondsLeft(); left && progress->elapsed() > std::chrono::seconds(5))
            label = tr("%1, %2").arg(label, timeLeftText(*left));
        task_->setText(label);
        showShare(*progress_, progress->fraction());
    }
    if (!task && scheduler_.state() != RenderScheduler::State::Drawing && !scheduler_.lastFrame().partial)
        tick_.stop();
    else if (!tick_.isActive())
        tick_.start();
}

} // namespace reticle::ui
