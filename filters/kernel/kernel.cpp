#include "filters/kernel/kernel.h"

#include "filters/module.h"
#include "filters/pointwise/pointwise.h"

namespace reticle {
namespace {

constexpr std::string_view prelude = R"(
__device__ float* sample(int x, int y, int z) const {
    x = x < 0 ? 0 : x >= width ? width - 1 : x;
    y = y < 0 ? 0 : y >= height ? height - 1 : y;
    z = z < 0 ? 0 : z >= depth ? depth - 1 : z;
    if (holds(x, y, z)) return data + (x - x0) + (y - y0) * rowStride + (z - z0) * planeStride;
    *strayed = 1;
    return data;
}
__device__ bool holds(int x, int y, int z) const { return x >= x0 && x < x1 && y >= y0 && y < y1 && z >= z0 && z < z1; }
};
struct Input : Image {
    __device__ float operator()(int x, int y, int z) const { return *sample(x, y, z); }
};
struct Output : Image {
    __device__ float& operator()(int x, int y, int z) const { return *sample(x, y, z); }
    __device__ bool locate(int& x, int& y, int& z) const {
        x = firstX + int(blockIdx.x * blockDim.x + threadIdx.x);
        y = firstY + int(blockIdx.y * blockDim.y + threadIdx.y);
        z = firstZ + int(blockIdx.z);
        return holds(x, y, z);
    }
};
#line 1 "kernel"
)";

constexpr auto firstCode = R"(// reach: 0
// slider: gain 0 4 1
extern "C" __global__ void filter(Input in, Output out, float gain) {
    int x, y, z;
    if (out.locate(x, y, z)) out(x, y, z) = gain * in(x, y, z);
}
)";

UserProgram programIn(const Values& values) {
    return UserProgram(std::get<std::string>(values.at("source")));
}

class UserKernel final : public ChannelOperation {
public:
    UserKernel(const Values& values, const ImageInfo& image)
        : ChannelOperation({&image, 1}), program_(programIn(values)) {
        if (program_.problem) throw UsageError(*program_.problem);
        for (const Parameter& slider : program_.sliders) {
            const double value = std::get<double>(values.at(slider.key));
            arguments_.push_back(slider.kind == Kind::Integer ? std::uint32_t(int(value))
                                                              : bitCast<std::uint32_t>(float(value)));
        }
    }

    ImageInfo output() const override {
        ImageInfo image = withNewValues(input(), SampleType::Float32);
        // Only its author knows whether the values are labels.
        image.blended = false;
        return image;
    }
    Tolerance tolerance() const override { return {.relative = 1e-5}; }

private:
    Radius reach() const override { return program_.reach.value_or(Radius{int(input().size.x), int(input().size.y)}); }

    void computeVolume(Context& context, const View& in, const View& out) const override {
        bool strayed = false;
        context.run(UserKernelTask{&program_, in, out, input().size, arguments_, &strayed});
        // An access outside the views would make the result depend on the tiling.
        if (strayed)
            throw UsageError(TR("filters",
                                "The kernel reads beyond its reach, or writes to another pixel. Say how far it reads, "
                                "as in // reach: 1 1 1."));
    }

    UserProgram program_;
    std::vector<std::uint32_t> arguments_;
};

} // namespace

KernelImage UserKernelTask::describe(const View& view) const {
    const Grid<float> grid(view);
    return {grid.data,
            nullptr,
            grid.rowStride,
            grid.planeStride,
            grid.x0,
            grid.y0,
            grid.z0,
            grid.x1,
            grid.y1,
            grid.z1,
            int(image.x),
            int(image.y),
            int(image.z),
            int(view.box.c.begin),
            int(view.box.t.begin)};
}

std::string withPrelude(const UserProgram& program) {
    return "struct Image {" + std::string(kernelImageMembers) + std::string(prelude) + program.code + '\n';
}

Module kernelModule() {
    const Filter filter{
        .name = "kernel",
        .otherNames = "cuda; script; custom",
        .phrase = "custom kernel",
        .label = TR("filters", "Your own kernel"),
        .help = TR("filters", "Runs CUDA source or PTX that you write, on float32, with a slider for each argument."),
        .parameters = {{.key = "source",
                        .label = TR("filters", "Code"),
                        .help = TR("filters", "CUDA source or PTX, with an entry point named filter."),
                        .kind = Kind::Code,
                        .initial = firstCode}},
        .moreParameters = [](const Values& values) { return programIn(values).sliders; },
        .bind =
            [](const Values& values, std::span<const Expression> in) {
                const Expression samples = converted(in[0], SampleType::Float32);
                return expressionOf<UserKernel>({samples}, values, samples.image);
            }};
    return {{filter}, addHostedKernel, addHostedKernel};
}

} // namespace reticle
