#include "filters/denoise/denoise.h"

#include <numbers>

#include "core/base/error.h"
#include "filters/common/channel_operation.h"
#include "filters/common/convert_task.h"
#include "filters/common/grid.h"
#include "filters/common/input_statistics.h"
#include "filters/denoise/windows.h"
#include "filters/module.h"
#include "filters/separable/separable.h"

namespace reticle {
namespace {

/// Of the samples that are read for one pixel. One block of a GPU's threads must end well within its watchdog's time.
constexpr Index mostWork = 1 << 20;

class WindowOperation : public ChannelOperation {
public:
    using ChannelOperation::ChannelOperation;

    ImageInfo output() const override { return withMeans(input(), input().type); }
    Box inputBox(size_t port, const Box& box) const override { return port == 0 ? box.grown(reach()) : Box{}; }
    /// A GPU's padded copy and, for wide types, two more near 0.
    Index scratchBytes(const Box& box) const override {
        return (fitsFloat(input().type) ? 4 : 12) * inputBox(0, box).with(Axis::T, {0, 1}).count();
    }
    Tolerance tolerance() const override { return {isFloat(input().type) ? 0.0 : 1.0, 1e-4}; }

protected:
    template <class Function>
    void runWindow(Context& context, const View& in, const View& out, const Function& function) const {
        const double offset = InputStatistics(context, 0, wholeVolume(out.box), in.type).offsetForFloat();
        if (offset == 0) {
            context.run(WindowTask<Function>{in, out, function});
            return;
        }
        const Tile lowered = context.device().allocate(in.box, SampleType::Float32),
                   filtered = context.device().allocate(out.box, SampleType::Float32);
        context.run(ConvertTask{in, lowered, 1, -offset});
        context.run(WindowTask<Function>{lowered, filtered, function});
        context.run(ConvertTask{filtered, out, 1, offset});
    }
};

struct NlmParameters {
    Length radius, radiusZ;
    int patch, patchZ;
    std::optional<double> noise;
    double strength;
};

class Nlm final : public WindowOperation {
public:
    Nlm(const NlmParameters& parameters, const ImageInfo& image)
        : WindowOperation({&image, 1}),
          parameters_(parameters),
          search_(radiusInPixels(parameters.radius, parameters.radiusZ, image)),
          patch_{parameters.patch, parameters.patch, image.size.z > 1 ? parameters.patchZ : 0} {
        if (search_.count() * patch_.count() > mostWork)
            throw UsageError(TR("filters", "The window times the patch is more than %1 voxels. Make one smaller."),
                             mostWork);
    }

    Values automaticValues(Context& context, Index channel, Index time) const override {
        return {{"noise", noiseIn(context, {{}, {}, {}, input().colourGroup(channel), Range::at(time)})}};
    }

private:
    Radius reach() const override { return NonLocalMeans<1>{search_, patch_}.reach(); }
    bool joinsColours() const override { return true; }

    double noiseIn(Context& context, const Box& box) const {
        return parameters_.noise ? *parameters_.noise
                                 : InputStatistics(context, 1, wholeVolume(box), SampleType::Float32).robustDeviation();
    }

    void computeVolume(Context& context, const View& in, const View& out) const override {
        const double strength = parameters_.strength, width = strength * noiseIn(context, out.box);
        const auto terms = double(patch_.count() * out.box.c.size());
        const auto scale = float(std::min(std::sqrt(std::numbers::log2e / terms) / width, 1e30));
        // Two noisy copies of one patch differ by 2 sigma² on average.
        const auto allowance = float(2 * std::numbers::log2e / (strength * strength));
        if (out.box.c.size() == 3)
            runWindow(context, in, out, NonLocalMeans<3>{search_, patch_, scale, allowance});
        else
            runWindow(context, in, out, NonLocalMeans<1>{search_, patch_, scale, allowance});
    }

    NlmParameters parameters_;
    Radius search_, patch_;
};

Expression nonLocalMeans(const NlmParameters& parameters, std::span<const Expression> in) {
    // Immerkær's (1996) kernel takes away smooth structure, and keeps the deviation of white noise.
    const Weights second{-2 / std::sqrt(6.0), 1 / std::sqrt(6.0)};
    return expressionOf<Nlm>({in[0], convolved(in[0], {second, second, {1}}, SampleType::Float32)}, parameters,
                             in[0].image);
}

Filter nlmFilter() {
    using Parameters = NlmParameters;
    Parameter radius = radiusParameter({1, 15});
    radius.help = TR("filters", "How far like patches are looked for.");
    radius.initial = Length{5};
    const auto patch = [](const char* key, Text label, Text help, double initial, Role role) {
        return Parameter{.key = key,
                         .label = label,
                         .help = help,
                         .kind = Kind::Integer,
                         .initial = initial,
                         .range = {0, NonLocalMeans<1>::largestPatch},
                         .usual = {0, 3},
                         .role = role};
    };
    return compose<Parameters>(
        {.name = "nlm",
         .category = Category::Smooth,
         .otherNames = "denoise",
         .keepsScale = true,
         .label = TR("filters", "Non-local means"),
         .help = TR("filters", "Removes noise and keeps texture: averages the pixels whose surroundings look alike.")},
        nonLocalMeans,
        {{&Parameters::strength,
          {.key = "strength",
           .label = TR("filters", "Strength"),
           .help = TR("filters", "How unlike two patches may be, as a multiple of the noise."),
           .initial = 0.8,
           .range = {0.1, 100},
           .usual = {0.1, 3}}},
         {&Parameters::noise,
          {.key = "noise",
           .label = TR("filters", "Noise"),
           .help = TR("filters", "Its standard deviation, in the image's values. By default it is estimated."),
           .initial = Auto{},
           .range = {0, 1e30},
           .role = Role::Difference}},
         {&Parameters::radius, radius},
         {&Parameters::radiusZ, radiusZParameter()},
         {&Parameters::patch, patch("patch", TR("filters", "Patch"),
                                    TR("filters", "The radius of what is compared, in pixels."), 2, Role::None)},
         {&Parameters::patchZ, patch("patch_z", TR("filters", "Patch in z"), TR("filters", "Its radius across planes."),
                                     0, Role::ForStacks)}});
}

struct KnnParameters {
    Length radius, radiusZ;
    std::optional<int> neighbours;
};

class Knn final : public WindowOperation {
public:
    Knn(const KnnParameters& parameters, std::span<const ImageInfo> inputs)
        : WindowOperation(inputs), function_{radiusInPixels(parameters.radius, parameters.radiusZ, input())} {
        const Index window = function_.radius.count();
        if (32 * window > mostWork)
            throw UsageError(TR("filters", "The two radii make a window of more than %1 voxels. Lower one of them."),
                             mostWork / 32);
        function_.neighbours = parameters.neighbours.value_or(window / 2 + 1);
    }

    Values automaticValues(Context&, Index, Index) const override {
        return {{"neighbours", double(function_.neighbours)}};
    }

private:
    Radius reach() const override { return function_.radius; }

    void computeVolume(Context& context, const View& in, const View& out) const override {
        runWindow(context, in, out, function_);
    }

    NearestNeighbours function_;
};

Filter knnFilter() {
    using Parameters = KnnParameters;
    Parameter radius = radiusParameter({1, 7});
    radius.initial = Length{2};
    return declare<Knn, Parameters>(
        {.name = "knn",
         .category = Category::Smooth,
         .otherNames = "denoise",
         .keepsScale = true,
         .label = TR("filters", "Nearest neighbours"),
         .help = TR("filters",
                    "Removes noise and keeps edges: averages the pixels of each window that are nearest in value.")},
        {{&Parameters::radius, radius},
         {&Parameters::radiusZ, radiusZParameter()},
         {&Parameters::neighbours,
          {.key = "neighbours",
           .label = TR("filters", "Neighbours"),
           .help = TR("filters", "How many are averaged, with the pixel itself: by default half of the window."),
           .kind = Kind::Integer,
           .initial = Auto{},
           .range = {1, 1e6},
           .usual = {1, 50}}}});
}

} // namespace

Module denoiseModule() {
    return {{nlmFilter(), knnFilter()}, addWindowKernels, addPlainWindowKernels};
}

} // namespace reticle
