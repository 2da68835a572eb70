#include "core/engine/fallback.h"

namespace reticle {

bool isGpuFault(const std::exception& error) {
    return dynamic_cast<const DeviceError*>(&error) || dynamic_cast<const GpuFull*>(&error);
}

Message cpuTakesOver(const std::exception& fault) {
    return {TR("core", "%1 Reticle goes on with the CPU."), explain(fault)};
}

void fallingBackToCpu(const std::string& choice, const std::function<void(const Message&)>& warn,
                      const std::function<void(const std::string&)>& work) {
    try {
        work(choice);
        return;
    } catch (const Error& error) {
        if (choice == "cpu" || !isGpuFault(error)) throw;
        warn(cpuTakesOver(error));
    }
    work("cpu");
}

} // namespace reticle
