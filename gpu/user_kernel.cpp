#include <cuda.h>
#include <nvrtc.h>

#include <regex>

#include "core/text.h"
#include "filters/common/buffer.h"
#include "filters/kernel/kernel.h"
#include "gpu/kernels/kernels.h"
#include "gpu/library.h"

/// A function of the driver, which the runtime has loaded. It works in the runtime's own context.
#define RETICLE_DRIVER(name) driverFunction<decltype(name)>(#name)

namespace reticle {
namespace {

template <class Function>
Function* driverFunction(const char* name) {
    void* address = nullptr;
    check(cudaGetDriverEntryPointByVersion(name, &address, CUDA_VERSION, cudaEnableDefault));
    if (!address) check(cudaErrorInsufficientDriver);
    return reinterpret_cast<Function*>(address);
}

/// The driver numbers its errors as the runtime does.
void checkDriver(CUresult status, const std::source_location& call = std::source_location::current()) {
    check(cudaError_t(status), call);
}

std::string architecture() {
    int device = 0, major = 0, minor = 0;
    check(cudaGetDevice(&device));
    check(cudaDeviceGetAttribute(&major, cudaDevAttrComputeCapabilityMajor, device));
    check(cudaDeviceGetAttribute(&minor, cudaDevAttrComputeCapabilityMinor, device));
    return "sm_" + std::to_string(10 * major + minor);
}

struct Compiled {
    std::string ptx, loadable;
};

/// As many as the text declares for `filter`.
size_t parametersIn(const std::string& ptx) {
    static const std::regex entry(R"(\.entry\s+filter\s*\()");
    std::string bare;
    for (const std::string_view line : split(ptx, '\n')) bare += line.substr(0, line.find("//"));
    std::smatch found;
    if (!std::regex_search(bare, found, entry)) return 0;
    return 1 + std::count(found.suffix().first, std::find(found.suffix().first, bare.cend(), ')'), ',');
}

Compiled compile(const UserProgram& program) {
    static const ToolkitLibrary nvrtc("nvrtc", CUDA_VERSION / 1000);
    const auto checkNvrtc = [](nvrtcResult status) {
        if (status != NVRTC_SUCCESS)
            throw Error(TR("gpu", "NVRTC failed: %1."), RETICLE_FROM(nvrtc, nvrtcGetErrorString)(status));
    };
    nvrtcProgram handle = nullptr;
    const auto destroy = RETICLE_FROM(nvrtc, nvrtcDestroyProgram);
    checkNvrtc(
        RETICLE_FROM(nvrtc, nvrtcCreateProgram)(&handle, withPrelude(program).c_str(), "prelude", 0, nullptr, nullptr));
    const std::unique_ptr<nvrtcProgram, decltype(destroy)> owner(&handle, destroy);
    const auto fetch = [&](auto* getSize, auto* get) {
        size_t size = 0;
        checkNvrtc(getSize(handle, &size));
        std::string bytes(size, '\0');
        checkNvrtc(get(handle, bytes.data()));
        return bytes;
    };

    const std::string target = "--gpu-architecture=" + architecture();
    const std::array options{target.c_str(), "--std=c++17"};
    const nvrtcResult status = RETICLE_FROM(nvrtc, nvrtcCompileProgram)(handle, options.size(), options.data());
    if (status == NVRTC_ERROR_COMPILATION) {
        const std::string log =
            fetch(RETICLE_FROM(nvrtc, nvrtcGetProgramLogSize), RETICLE_FROM(nvrtc, nvrtcGetProgramLog));
        throw UsageError(compilerErrors(log.substr(0, log.find('\0'))));
    }
    checkNvrtc(status);
    return {fetch(RETICLE_FROM(nvrtc, nvrtcGetPTXSize), RETICLE_FROM(nvrtc, nvrtcGetPTX)),
            fetch(RETICLE_FROM(nvrtc, nvrtcGetCUBINSize), RETICLE_FROM(nvrtc, nvrtcGetCUBIN))};
}

class LoadedKernel {
public:
    explicit LoadedKernel(const UserProgram& program) {
        std::array<char, 4096> log{};
        std::array options{CU_JIT_ERROR_LOG_BUFFER, CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES};
        std::array values{static_cast<void*>(log.data()), std::bit_cast<void*>(log.size() - 1)};
        const auto [ptx, code] = program.isPtx ? Compiled{program.code, program.code} : compile(program);
        CUmodule loaded = nullptr;
        const CUresult status =
            RETICLE_DRIVER(cuModuleLoadDataEx)(&loaded, code.c_str(), options.size(), options.data(), values.data());
        if (status != CUDA_SUCCESS && status != CUDA_ERROR_OUT_OF_MEMORY && program.isPtx)
            throw UsageError(compilerErrors(log.front() != 0 ? log.data() : cudaGetErrorString(cudaError_t(status))));
        checkDriver(status);
        module_.reset(loaded);
        if (RETICLE_DRIVER(cuModuleGetFunction)(&function_, loaded, "filter") != CUDA_SUCCESS)
            throw UsageError(TR("gpu", "The kernel must be declared as extern \"C\" __global__ void filter."));
        requireArguments(2 + program.sliders.size(), parametersIn(ptx));
    }

    void run(CudaDevice& device, const UserKernelTask& task, Job& job) const {
        const auto strayed = Buffer<int>::zeros(device, 1);
        KernelImage in = task.describe(task.input), out = task.describe(task.output);
        in.strayed = out.strayed = strayed.data();
        std::vector<std::uint32_t> numbers(task.arguments.begin(), task.arguments.end());
        std::vector<void*> arguments{&in, &out};
        for (std::uint32_t& number : numbers) arguments.push_back(&number);

        device.clear(task.output);
        // Nothing tells what it costs, so it is taken to be dear.
        const Coverage coverage{{32, 8}, 32, 8, 1e5};
        const auto launch = RETICLE_DRIVER(cuLaunchKernel);
        inBands(device, job, task.output.box, coverage, [&](dim3 blocks, int3 origin) {
            std::tie(out.firstX, out.firstY, out.firstZ) = std::tuple(origin.x, origin.y, origin.z);
            checkDriver(launch(function_, blocks.x, blocks.y, blocks.z, coverage.threads.x, coverage.threads.y, 1, 0,
                               device.stream(), arguments.data(), nullptr));
        });
        *task.strayed = strayed.last(device) != 0;
    }

private:
    /// With others, the launch would read past ours. The driver tells where they end only by an error, which
    /// sanitizers report, so it is asked only if the text leaves doubt.
    void requireArguments(size_t count, size_t declared) const {
        for (size_t index = 0; index < count + (declared == count ? 0 : 1); ++index) {
            size_t offset = 0, size = 0;
            if (RETICLE_DRIVER(cuFuncGetParamInfo)(function_, index, &offset, &size) != CUDA_SUCCESS) size = 0;
            if (size != (index < 2 ? sizeof(KernelImage) : index < count ? 4 : 0))
                throw UsageError(
                    TR("gpu", "filter must take an Input and an Output, of %1 bytes each, and then floats and ints."),
                    sizeof(KernelImage));
        }
    }

    std::unique_ptr<CUmod_st, decltype(cuModuleUnload)*> module_{nullptr, RETICLE_DRIVER(cuModuleUnload)};
    CUfunction function_ = nullptr;
};

} // namespace

void addUserKernel(CudaDevice& device) {
    device.addKernel<UserKernelTask>(
        [&device, known = Compilations<LoadedKernel>()](const UserKernelTask& task, Job& job) mutable {
            known.of(task.program->code, [&] { return std::make_shared<LoadedKernel>(*task.program); })
                ->run(device, task, job);
        });
}

} // namespace reticle
