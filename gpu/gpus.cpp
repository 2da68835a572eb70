#include "gpu/gpus.h"

#include "core/base/error.h"
#include "filters/catalog.h"
#include "gpu/kernels/kernels.h"

namespace reticle {
namespace {

int countGpus() {
    int count = 0;
    check(cudaGetDeviceCount(&count));
    return count;
}

} // namespace

std::vector<Device::Traits> listGpus() {
    std::vector<Device::Traits> gpus(countGpus());
    for (int ordinal = 0; Device::Traits& gpu : gpus) gpu = CudaDevice::describe(ordinal++);
    return gpus;
}

std::unique_ptr<Device> openGpu(int ordinal) {
    if (const int count = countGpus(); ordinal >= count)
        throw DeviceError(TR("gpu", "There is no device cuda:%1. The last GPU is cuda:%2."), ordinal, count - 1);
    try {
        auto device = std::make_unique<CudaDevice>(ordinal);
        requireKernelsForThisGpu();
        addComposedKernels(*device);
        for (const auto add :
             {addBilateralKernels, addCountKernels, addDisplayKernels, addGeometryKernels, addMedianKernels,
              addRaycastKernels, addRaycastVolumeKernels, addSobelKernels, addTonemapKernels, addFourierKernel,
              addItemKernels, addPointwiseKernels, addRowKernels, addUNetKernel, addUserKernel, addWindowKernels})
            add(*device);
        return device;
    } catch (const OutOfMemory&) {
        throw DeviceError(TR("gpu", "Other programs hold all the memory of cuda:%1. Close one, or use the CPU."),
                          ordinal);
    }
}

} // namespace reticle
