#include "core/base/error.h"
#include "gpu/gpus.h"

namespace reticle {
namespace {

[[noreturn]] void refuse() {
    throw DeviceError(TR("gpu", "This Reticle was built without CUDA. Install the CUDA Toolkit and build it again."));
}

} // namespace

std::vector<Device::Traits> listGpus() {
    refuse();
}

std::unique_ptr<Device> openGpu(int) {
    refuse();
}

} // namespace reticle
