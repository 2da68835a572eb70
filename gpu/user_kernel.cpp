#include <cuda.h>
#include <nvrtc.h>

#include <regex>

#include "core/base/text.h"
#include "filters/common/buffer.h"
#include "filters/kernel/kernel.h"
#include "gpu/kernels/kernels.h"
#include "gpu/library.h"

/// A function of the driver, which the runtime has loaded. It works in the runtime's own context. Only functions that
/// every driver since CUDA 12.0 has under that very name may be asked for.
#define RETICLE_DRIVER(name) RETICLE_FROM(driver(), name)

namespace reticle {
namespace {

const ToolkitLibrary& driver() {
    static const ToolkitLibrary library("cuda", 1);
    return library;
}

/// The driver numbers its errors as the runtime does.
void checkDriver(CUresult status, int line = __builtin_LINE()) {
    check(cudaError_t(status), __FILE__, line);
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

/// The bytes of each parameter that the text declares for `filter`; 0 for one that is not understood.
std::vector<size_t> parametersIn(std::string_view ptx) {
    std::string bare;
    while (!ptx.empty()) {
        const std::string_view end = ptx.starts_with("//") ? "\n" : ptx.starts_with("/*") ? "*/" : "";
        bare += end.empty() ? ptx.front() : ' ';
        ptx.remove_prefix(end.empty() ? 1 : std::min(ptx.find(end, 2), ptx.size() - end.size()) + end.size());
    }
    static const std::regex entry(R"(\.entry\s+filter\s*\()"),
        parameter(R"(\.[bsuf](8|16|32|64)\s[^\[]*(?:\[\s*([0-9]{1,6})\s*\])?$)");
    std::smatch found;
    if (!std::regex_search(bare, found, entry)) return {};
    const std::string list(found.suffix().first, std::find(found.suffix().first, bare.cend(), ')'));
    std::vector<size_t> sizes;
    for (const std::string_view declaration : split(list, ',')) {
        const std::string text(declaration.substr(0, 1024));
        sizes.push_back(std::regex_search(text, found, parameter)
                            ? *parseInteger(found.str(1)) / 8 * parseInteger(found.str(2)).value_or(1)
                            : 0);
    }
    return sizes;
}

/// With other arguments, the launch would read past ours.
void requireArguments(const std::string& ptx, size_t sliders) {
    std::vector<size_t> expected(2, sizeof(KernelImage));
    expected.resize(2 + sliders, 4);
    if (parametersIn(ptx) != expected)
        throw UsageError(
            TR("gpu", "filter must take an Input and an Output, of %1 bytes each, and then floats and ints."),
            sizeof(KernelImage));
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
        requireArguments(ptx, program.sliders.size());
    }

    void run(CudaDevice& device, const UserKernelTask& task, Progress& progress) const {
        const auto strayed = Buffer<int>::zeros(device, 1);
        KernelImage in = task.describe(task.input), out = task.describe(task.output);
        in.strayed = out.strayed = strayed.data();
        std::vector<std::uint32_t> numbers(task.arguments.begin(), task.arguments.end());
        std::vector<void*> arguments{&in, &out};
        for (std::uint32_t& number : numbers) arguments.push_back(&number);

        device.clear(task.output);
        // The cost of a user's kernel is unknown, so it is assumed to be high.
        const Coverage coverage{{32, 8}, 32, 8, 1e5};
        const auto launch = RETICLE_DRIVER(cuLaunchKernel);
        inBands(device, progress, task.output.box, coverage, [&](dim3 blocks, int3 origin) {
            std::tie(out.firstX, out.firstY, out.firstZ) = std::tuple(origin.x, origin.y, origin.z);
            checkDriver(launch(function_, blocks.x, blocks.y, blocks.z, coverage.threads.x, coverage.threads.y, 1, 0,
                               device.stream(), arguments.data(), nullptr));
        });
        *task.strayed = strayed.last(device) != 0;
    }

private:
    std::unique_ptr<CUmod_st, decltype(cuModuleUnload)*> module_{nullptr, RETICLE_DRIVER(cuModuleUnload)};
    CUfunction function_ = nullptr;
};

} // namespace

void addUserKernel(CudaDevice& device) {
    device.addKernel<UserKernelTask>(
        [&device, known = Compilations<LoadedKernel>()](const UserKernelTask& task, Progress& progress) mutable {
            known.of(task.program->code, [&] { return std::make_shared<LoadedKernel>(*task.program); })
                ->run(device, task, progress);
        });
}

} // namespace reticle
