#include "ui/window/device_menu.h"

#include <QSettings>

#include "ui/text.h"

namespace reticle::ui {
namespace {

constexpr auto deviceKey = "device/id", interopKey = "device/interop";

} // namespace

DeviceMenu::DeviceMenu(RenderScheduler& scheduler, const std::string& device, QWidget* parent)
    : QMenu(tr("&Device"), parent),
      scheduler_(scheduler),
      interop_(new QAction(tr("Show Frames Straight from the GPU"), parent)) {
    setToolTipsVisible(true);
    interop_->setObjectName("interop");
    interop_->setToolTip(plainToolTip(tr("CUDA-OpenGL interop. Turn it off if a display driver has trouble with it.")));
    interop_->setCheckable(true);
    interop_->setChecked(QSettings().value(interopKey, true).toBool());
    connect(interop_, &QAction::toggled, this, [this](bool on) {
        QSettings().setValue(interopKey, on);
        scheduler_.useDevice(scheduler_.choice(), on);
    });
    connect(&scheduler, &RenderScheduler::devicesListed, this,
            [this](const Devices::Listing& listing) { listing_ = listing; });
    connect(this, &QMenu::aboutToShow, this, &DeviceMenu::fill);
    scheduler.start(device.empty() ? QSettings().value(deviceKey, "auto").toString().toStdString() : device,
                    interop_->isChecked());
}

void DeviceMenu::addChoice(const QString& text, const QString& choice, bool chosen) {
    QAction* action = addAction(text, this, [this, choice] {
        QSettings().setValue(deviceKey, choice);
        scheduler_.useDevice(choice.toStdString(), interop_->isChecked());
    });
    action->setCheckable(true);
    action->setChecked(chosen);
}

void DeviceMenu::fill() {
    clear();
    const std::string& choice = scheduler_.choice();
    const bool several = choice.find(',') != std::string::npos;
    QStringList gpus;
    for (const Device::Traits& device : listing_.found) {
        const QString id = QString::fromStdString(device.id), name = plainMenuText(QString::fromStdString(device.name));
        // The first is what `auto` picks, here and on a computer that shares these settings.
        addChoice(device.usesHostMemory ? name : tr("%1 (%2)").arg(name, id),
                  &device == &listing_.found.front() ? "auto" : id, !several && device.id == scheduler_.device().id);
        if (id.contains(':')) gpus << id.section(':', 1);
    }
    const QString all = "cuda:" + gpus.join(','), chosen = QString::fromStdString(choice);
    if (gpus.size() > 1) addChoice(tr("All GPUs for Saves and Batches (%1)").arg(all), all, chosen == all);
    if (several && chosen != all) addChoice(tr("These GPUs for Saves and Batches (%1)").arg(chosen), chosen, true);
    if (listing_.whyNoGpu) addAction(plainMenuText(translated(*listing_.whyNoGpu)))->setEnabled(false);
    if (scheduler_.device().usesHostMemory) return;
    addSeparator();
    addAction(interop_);
}

} // namespace reticle::ui
