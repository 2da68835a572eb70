#include "ui/window/device_menu.h"

#include <QSettings>

#include "ui/text.h"

namespace reticle::ui {
namespace {

constexpr auto deviceKey = "device/id", interopKey = "device/interop";

} // namespace

DeviceMenu::DeviceMenu(Renderer& renderer, const std::string& device, QWidget* parent)
    : QMenu(tr("&Device"), parent),
      renderer_(renderer),
      interop_(new QAction(tr("Show Frames Straight from the GPU"), parent)) {
    setToolTipsVisible(true);
    interop_->setObjectName("interop");
    interop_->setToolTip(plainToolTip(tr("CUDA-OpenGL interop. Turn it off if a display driver has trouble with it.")));
    interop_->setCheckable(true);
    interop_->setChecked(QSettings().value(interopKey, true).toBool());
    connect(interop_, &QAction::toggled, this, [this](bool on) {
        QSettings().setValue(interopKey, on);
        renderer_.useDevice(renderer_.device().id, on);
    });
    connect(&renderer, &Renderer::devicesListed, this, [this](const Devices::Listing& listing) { listing_ = listing; });
    connect(this, &QMenu::aboutToShow, this, &DeviceMenu::fill);
    renderer.start(device.empty() ? QSettings().value(deviceKey, "auto").toString().toStdString() : device,
                   interop_->isChecked());
}

void DeviceMenu::fill() {
    clear();
    for (const Device::Traits& device : listing_.found) {
        const QString id = QString::fromStdString(device.id), name = plainMenuText(QString::fromStdString(device.name));
        // The first is what `auto` picks, here and on a computer that shares these settings.
        const QString remembered = &device == &listing_.found.front() ? "auto" : id;
        QAction* action =
            addAction(device.usesHostMemory ? name : tr("%1 (%2)").arg(name, id), this, [this, id, remembered] {
                QSettings().setValue(deviceKey, remembered);
                renderer_.useDevice(id.toStdString(), interop_->isChecked());
            });
        action->setCheckable(true);
        action->setChecked(device.id == renderer_.device().id);
    }
    if (listing_.whyNoGpu) addAction(plainMenuText(translated(*listing_.whyNoGpu)))->setEnabled(false);
    if (renderer_.device().usesHostMemory) return;
    addSeparator();
    addAction(interop_);
}

} // namespace reticle::ui
