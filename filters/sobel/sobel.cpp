#include "filters/sobel/sobel.h"

#include "core/base/error.h"
#include "filters/common/channel_operation.h"
#include "filters/common/cpu.h"
#include "filters/common/metric.h"
#include "filters/module.h"

namespace reticle {
namespace {

struct Parameters {
    SobelOutput output;
    Dims dims;
    double gain;
};

class Sobel final : public ChannelOperation {
public:
    Sobel(const Parameters& parameters, std::span<const ImageInfo> inputs)
        : ChannelOperation(inputs), parameters_(parameters), dims_(parameters.dims == Dims::Two ? 2 : 3) {
        if (parameters.output == SobelOutput::Z && dims_ == 2)
            throw UsageError(TR("filters", "The slope along z needs 3 dimensions[[ (dims=3)]]."));
    }

    ImageInfo output() const override { return withNewValues(input(), SampleType::Float32); }
    Tolerance tolerance() const override { return {.relative = 1e-5}; }

private:
    Radius reach() const override { return {1, 1, dims_ - 2}; }

    void computeVolume(Context& context, const View& in, const View& out) const override {
        context.run(SobelTask{in, out, parameters_.output, dims_, parameters_.gain});
    }

    Parameters parameters_;
    int dims_;
};

/// The result is a constant, since the loop does not vectorise with the choice in it.
template <int Axes, SobelOutput Result, class Real>
[[gnu::flatten]] RETICLE_VECTORISED void sobelRow(const Real* in, Index rowStride, Index planeStride, Real gain,
                                                  float* __restrict out, Index width) {
    for (Index x = 0; x < width; ++x) {
        const auto at = [&](int dx, int dy, int dz) { return in[x + dx + dy * rowStride + dz * planeStride]; };
        out[x] = sobelAt<Axes>(at, Result, gain);
    }
}

template <int Axes, class Real>
auto rowFilterFor(SobelOutput result) {
    using enum SobelOutput;
    return std::array{sobelRow<Axes, Magnitude, Real>, sobelRow<Axes, X, Real>, sobelRow<Axes, Y, Real>,
                      sobelRow<Axes, Z, Real>}[size_t(result)];
}

template <class Real>
void sobelBlock(const SobelTask& task, const Box& block) {
    const PaddedBlock<Real> in(task.input, block, {1, 1, task.dims - 2});
    const auto filterRow = task.dims == 2 ? rowFilterFor<2, Real>(task.result) : rowFilterFor<3, Real>(task.result);
    const View out = task.output.crop(block);
    forEachRow(block, [&](Index y, Index z, Index c, Index t) {
        filterRow(in.row(y, z), in.rowStride(), in.planeStride(), Real(task.gain), out.row<float>(y, z, c, t),
                  block.x.size());
    });
}

void sobelOnCpu(const SobelTask& task, Progress& progress) {
    forEachBlock(task.output.box, 1024, 24, progress, [&](const Box& block) {
        (fitsFloat(task.input.type) ? sobelBlock<float> : sobelBlock<double>)(task, block);
    });
}

void sobelPlainly(const SobelTask& task, Progress& progress) {
    const int reachZ = task.dims - 2;
    forEachPixel(task.output.box, progress, [&](int x, int y, int z) {
        // Wide enough that equal float64 samples cancel exactly.
        std::array<long double, 3> slopes{};
        for (int dz = -reachZ; dz <= reachZ; ++dz)
            for (int dy = -1; dy <= 1; ++dy)
                for (int dx = -1; dx <= 1; ++dx) {
                    const int sx = 2 - std::abs(dx), sy = 2 - std::abs(dy), sz = 1 + reachZ - std::abs(dz);
                    const std::array<long double, 3> weights{1.0L * dx * sy * sz, 1.0L * sx * dy * sz,
                                                             1.0L * sx * sy * dz};
                    for (size_t axis = 0; axis < 3; ++axis)
                        if (weights[axis] != 0)
                            slopes[axis] += weights[axis] * nearestSample(task.input, x + dx, y + dy, z + dz);
                }
        const auto magnitude = std::sqrt(slopes[0] * slopes[0] + slopes[1] * slopes[1] + slopes[2] * slopes[2]);
        setSample(task.output, x, y, z, 0,
                  task.gain * (task.result == SobelOutput::Magnitude ? magnitude : slopes[size_t(task.result) - 1]));
    });
}

} // namespace

Module sobelModule() {
    const Filter filter = declare<Sobel, Parameters>(
        {.name = "sobel",
         .category = Category::Enhance,
         .otherNames = "find edges; gradient",
         .phrase = "Sobel filter",
         .label = TR("filters", "Sobel"),
         .help = TR("filters", "Finds edges: the slope of the image, from unnormalised 1-2-1 kernels, as float32.")},
        {{&Parameters::output,
          {.key = "output",
           .label = TR("filters", "Output"),
           .help = TR("filters", "The slope's steepness, or its signed part along one axis."),
           .kind = Kind::Choice,
           .initial = "magnitude",
           .choices = {{"magnitude", TR("filters", "Magnitude")},
                       {"x", TR("filters", "Along x")},
                       {"y", TR("filters", "Along y")},
                       {"z", TR("filters", "Along z")}}}},
         {&Parameters::dims,
          {.key = "dims",
           .label = TR("filters", "Dimensions"),
           .help = TR("filters", "Whether the kernels reach into the neighbouring planes."),
           .kind = Kind::Choice,
           .initial = "2",
           .choices = {{"2", TR("filters", "2D: each plane")}, {"3", TR("filters", "3D: the volume")}}}},
         {&Parameters::gain,
          {.key = "gain",
           .label = TR("filters", "Gain"),
           .help = TR("filters", "A factor on the result."),
           .initial = 1.0,
           .usual = {0, 10}}}});
    return {{filter},
            [](Device& device) { device.addKernel<SobelTask>(sobelOnCpu); },
            [](Device& device) { device.addKernel<SobelTask>(sobelPlainly); }};
}

} // namespace reticle
