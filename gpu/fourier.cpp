#include <cufft.h>

#include "core/base/error.h"
#include "filters/common/buffer.h"
#include "filters/common/fourier_task.h"
#include "gpu/kernels/kernels.h"
#include "gpu/library.h"

namespace reticle {
namespace {

const ToolkitLibrary& cufft() {
    static const ToolkitLibrary library("cufft", CUFFT_VER_MAJOR);
    return library;
}

void checkFft(cufftResult status) {
    if (status == CUFFT_ALLOC_FAILED) throw OutOfMemory(TR("gpu", "The GPU has run out of memory."));
    if (status != CUFFT_SUCCESS)
        throw DeviceError(TR("gpu", "cuFFT failed with error %1. The CPU can do the work."), int(status));
}

class FourierPlan {
public:
    FourierPlan() { checkFft(RETICLE_FROM(cufft(), cufftCreate)(&handle_)); }
    ~FourierPlan() { destroy_(handle_); }
    FourierPlan(const FourierPlan&) = delete;
    FourierPlan& operator=(const FourierPlan&) = delete;

    void make(const Size& wanted, cudaStream_t stream) {
        std::vector<long long> lengths{wanted.z, wanted.y, wanted.x};
        std::erase(lengths, 1);
        // Its work area comes from the pool, where the budget counts it, and goes back after each transform.
        checkFft(RETICLE_FROM(cufft(), cufftSetAutoAllocation)(handle_, 0));
        checkFft(RETICLE_FROM(cufft(), cufftMakePlanMany64)(handle_, int(lengths.size()), lengths.data(), nullptr, 1, 0,
                                                            nullptr, 1, 0, CUFFT_C2C, 1, &workBytes_));
        checkFft(RETICLE_FROM(cufft(), cufftSetStream)(handle_, stream));
        size = wanted;
    }

    void run(CudaDevice& device, const FourierTask& task) const {
        const Buffer<std::byte> work(device, Index(workBytes_));
        auto* samples = reinterpret_cast<cufftComplex*>(task.samples);
        checkFft(RETICLE_FROM(cufft(), cufftSetWorkArea)(handle_, work.data()));
        checkFft(RETICLE_FROM(cufft(), cufftExecC2C)(handle_, samples, samples,
                                                     task.inverse ? CUFFT_INVERSE : CUFFT_FORWARD));
        // So that a long run of transforms can be cancelled.
        device.wait();
    }

    Size size;

private:
    decltype(cufftDestroy)* destroy_ = RETICLE_FROM(cufft(), cufftDestroy);
    cufftHandle handle_ = 0;
    size_t workBytes_ = 0;
};

} // namespace

void addFourierKernel(CudaDevice& device) {
    device.addKernel<FourierTask>(
        [&device, plan = std::shared_ptr<FourierPlan>()](const FourierTask& task, Progress&) mutable {
            if (task.size.count() == 1) return;
            if (!plan || plan->size != task.size) {
                plan = std::make_shared<FourierPlan>();
                plan->make(task.size, device.stream());
            }
            plan->run(device, task);
        });
}

} // namespace reticle
