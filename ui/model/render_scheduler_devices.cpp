#include <ranges>

#include "core/engine/engine_pool.h"
#include "core/engine/fallback.h"
#include "core/view/frame_renderer.h"
#include "ui/model/render_scheduler.h"
#include "ui/text.h"

namespace reticle::ui {

void RenderScheduler::start(const std::string& id, bool tryInterop) {
    worker_.submit(OpenLane, [this](Progress&) { makeRenderer("cpu", false); });
    starter_ = std::jthread([this, id, tryInterop] {
        std::optional<Device::Traits> cpu;
        try {
            // The driver stays started, so opening the device again is quick.
            const auto device = toolkit_.devices.open(deviceIds(id).front());
            if (id == "cpu" || (id == "auto" && device->traits().usesHostMemory)) cpu = device->traits();
        } catch (const std::exception&) {
            cpu.reset(); // The second try tells why.
        }
        QMetaObject::invokeMethod(this, [this, id, tryInterop, cpu] {
            if (deviceChosen_) return;
            if (cpu) {
                device_ = *cpu;
                choice_ = id;
                Q_EMIT deviceChanged();
                listDevices();
            } else {
                useDevice(id, tryInterop);
            }
        });
    });
}

void RenderScheduler::listDevices() {
    worker_.submit(ListLane, [this](Progress&) {
        QMetaObject::invokeMethod(this, [this, listing = toolkit_.devices.list()] { Q_EMIT devicesListed(listing); });
    });
}

void RenderScheduler::useDevice(const std::string& id, bool tryInterop) {
    deviceChosen_ = true;
    if (frameProgress_) std::exchange(frameProgress_, nullptr)->cancel();
    stopAllButFrame();
    worker_.submit(OpenLane, [this, id, tryInterop](Progress&) {
        try {
            openOnWorker(id, tryInterop);
        } catch (const std::exception& error) {
            fallBackOnWorker(cpuTakesOver(error));
        }
    });
    listDevices();
    Q_EMIT needsDevice();
    if (document_.hasImage()) setState(State::Drawing);
}

void RenderScheduler::makeRenderer(const std::string& id, bool tryInterop) {
    renderer_.reset();
    // Only the first device draws, but the others are opened so that a missing one is reported now.
    const std::vector<std::string> ids = deviceIds(id);
    for (const std::string& other : ids | std::views::drop(1)) toolkit_.devices.open(other);
    renderer_ = std::make_unique<FrameRenderer>(toolkit_.devices.open(ids.front()), toolkit_.catalog, target_,
                                                tryInterop, [this] { worker_.serve(ProbeLane); });
}

void RenderScheduler::openOnWorker(const std::string& id, bool tryInterop) {
    makeRenderer(id, tryInterop);
    QMetaObject::invokeMethod(this, [this, id, traits = renderer_->device()] {
        device_ = traits;
        choice_ = id;
        frameSeconds_ = 0;
        detailed_.reset();
        Q_EMIT deviceChanged();
        Q_EMIT needsDevice();
        redraw();
    });
}

void RenderScheduler::fallBackOnWorker(const Message& message) {
    openOnWorker("cpu", false);
    QMetaObject::invokeMethod(this, [this, message] { Q_EMIT deviceFailed(translated(message)); });
}

} // namespace reticle::ui
