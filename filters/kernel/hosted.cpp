#include <fmt/format.h>

#include <cstdlib>

#include "core/os/subprocess.h"
#include "filters/common/cpu.h"
#include "filters/kernel/kernel.h"

namespace reticle {
namespace {

/// As much of CUDA as a kernel needs whose threads do not work together.
constexpr std::string_view asCuda = R"(
#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#define __global__
#define __device__
#define __host__
#define __constant__
#define __forceinline__ inline
static struct { unsigned x, y, z; } threadIdx, blockIdx, blockDim = {1, 1, 1};
template <class A, class B> auto min(A a, B b) { return a < b ? a : b; }
template <class A, class B> auto max(A a, B b) { return a > b ? a : b; }
inline float rsqrtf(float x) { return 1 / sqrtf(x); }
inline float __saturatef(float x) { return fminf(fmaxf(x, 0), 1); }
)";

/// Its standard input is a socket. It takes the two images, the arguments and the samples, and answers through it.
constexpr std::string_view host = R"(
#line 1 "host"
int main() {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    struct { Input in; Output out; } task;
    union { float asFloat; int asInt; } arguments[COUNT + 1];
    int strayed = 0;
    const auto samples = [](const Image& image) { return size_t(image.planeStride * (image.z1 - image.z0)); };
    if (fread(&task, sizeof task, 1, stdin) != 1 || fread(arguments, 4, COUNT, stdin) != COUNT) return 1;
    task.in.data = (float*)malloc(4 * samples(task.in));
    task.out.data = (float*)calloc(samples(task.out), 4);
    task.in.strayed = task.out.strayed = &strayed;
    if (fread(task.in.data, 4, samples(task.in), stdin) != samples(task.in)) return 1;
    const Output out = task.out;
    for (blockIdx.z = out.z0; int(blockIdx.z) < out.z1; ++blockIdx.z)
        for (blockIdx.y = out.y0; int(blockIdx.y) < out.y1; ++blockIdx.y)
            for (blockIdx.x = out.x0; int(blockIdx.x) < out.x1; ++blockIdx.x) filter(task.in, out ARGUMENTS);
    FILE* answer = fdopen(0, "w");
    fwrite(out.data, 4, samples(out), answer);
    fwrite(&strayed, 4, 1, answer);
    return fclose(answer);
}
)";

/// A compiled kernel, in a private folder that goes with it.
class Executable {
public:
    Executable() {
        std::string pattern = (std::filesystem::temp_directory_path() / "reticle-kernel-XXXXXX").string();
        if (!mkdtemp(pattern.data())) throw std::system_error(errno, std::generic_category());
        folder_ = pattern;
    }
    ~Executable() {
        std::error_code ignored;
        std::filesystem::remove_all(folder_, ignored);
    }
    Executable(const Executable&) = delete;
    Executable& operator=(const Executable&) = delete;

    std::string path() const { return (folder_ / "kernel").string(); }

private:
    std::filesystem::path folder_;
};

std::shared_ptr<Executable> compile(const UserProgram& program, Progress& progress) {
    if (program.isPtx)
        throw UsageError(TR("filters", "PTX runs only on a GPU. Choose one, or give the kernel as CUDA source."));
    std::string arguments;
    for (size_t index = 0; const Parameter& slider : program.sliders)
        arguments += fmt::format(", arguments[{}].{}", index++, slider.kind == Kind::Integer ? "asInt" : "asFloat");
    const std::string source = fmt::format("{}{}#define COUNT {}\n#define ARGUMENTS {}\n{}", asCuda,
                                           withPrelude(program), program.sliders.size(), arguments, host);
    auto executable = std::make_shared<Executable>();
    Subprocess compiler(
        {"c++", "-x", "c++", "-std=c++17", "-O2", "-w", "-fno-math-errno", "-o", executable->path(), "-"},
        Subprocess::Takes::Input);
    compiler.write(std::as_bytes(std::span(source)));
    if (!compiler.finish(progress)) throw UsageError(compilerErrors(compiler.complaints()));
    return executable;
}

/// Says whether the kernel stayed within the views.
bool runBlock(const Executable& executable, const UserKernelTask& task, const View& in, const View& out,
              Progress& progress) {
    const Tile input = hostTile(in.box, in.type), output = hostTile(out.box, out.type);
    copyOverlap(in, input);
    const std::array images{task.describe(input), task.describe(output)};
    int strayed = 0;
    Subprocess process({executable.path()}, Subprocess::Takes::Input);
    if (!process.write(std::as_bytes(std::span(images))) || !process.write(std::as_bytes(task.arguments)) ||
        !process.write({input.data, size_t(input.bytes())}) ||
        !process.read({output.data, size_t(output.bytes())}, progress) ||
        !process.read(std::as_writable_bytes(std::span(&strayed, 1)), progress))
        throw UsageError(
            TR("filters", "The kernel crashed. Look for an index out of bounds, or a division of integers by 0."));
    copyOverlap(output, out);
    return strayed == 0;
}

} // namespace

void addHostedKernel(Device& device) {
    device.addKernel<UserKernelTask>([known = Compilations<Executable>()](const UserKernelTask& task,
                                                                          Progress& progress) mutable {
        try {
            const UserProgram& program = *task.program;
            const auto executable = known.of(program.code, [&] { return compile(program, progress); });
            // Starting a process takes a millisecond, so each gets much to do.
            const Box& box = task.output.box;
            const Index rows = std::max<Index>((1 << 17) / box.x.size(), 1);
            const std::vector<Box> blocks = cellsOver(box, {box.x.end, rows, std::max<Index>(rows / box.y.size(), 1)});
            std::atomic<bool> strayed = false;
            forEachBlock({{0, std::ssize(blocks)}, {0, 1}}, 1, 1, progress, [&](const Box& number) {
                const View out = task.output.crop(blocks[number.x.begin]);
                const View in = program.reach ? task.input.crop(out.box.grown(*program.reach))
                                              : task.input.crop(Axis::Z, out.box.z);
                if (!runBlock(*executable, task, in, out, progress)) strayed = true;
            });
            *task.strayed = strayed;
        } catch (const std::system_error& error) {
            throw Error(TR("filters",
                           "On the CPU, a kernel needs the compiler c++ and a temporary folder to run from: %1. "
                           "Install g++, or use a GPU."),
                        error.code().message());
        }
    });
}

} // namespace reticle
