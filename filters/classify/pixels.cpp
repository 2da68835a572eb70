#include "core/base/error.h"
#include "core/operation/learner.h"
#include "filters/classify/classify.h"
#include "filters/classify/features.h"
#include "filters/classify/strokes.h"
#include "filters/classify/tasks.h"
#include "filters/common/buffer.h"
#include "filters/common/channel_operation.h"

namespace reticle {
namespace {

/// Of an image's strokes, about so many pixels of each class are examples.
constexpr double examplesPerClass = 4000;

struct Parameters {
    std::string model;
    Prediction output;
    int label;
    Length scale;
    Dims dims;
};

/// A number from 0 to 1 that depends on the voxel alone, so that a further stroke keeps most of the earlier examples.
double lotOf(Index x, const VoxelRun& run) {
    return double(keyOf(x, run.y, run.z).words[0]) * 0x1p-64;
}

struct DeviceForest {
    DeviceForest(Device& device, const RandomForest& forest)
        : labels(forest.classes),
          classes(device, forest.classes),
          roots(device, forest.roots),
          nodes(device, forest.nodes) {}
    Index deviceBytes() const { return nodes.bytes(); }

    std::vector<std::uint32_t> labels;
    Buffer<std::uint32_t> classes;
    Buffer<int> roots;
    Buffer<TreeNode> nodes;
};

/// Its first input is the image of features.
class ClassifyPixels final : public Operation, public Learner {
public:
    ClassifyPixels(const Parameters& parameters, const ImageInfo& input, FeatureSet features, Teaching teaching)
        : parameters_(parameters),
          features_(std::move(features)),
          teaching_(std::move(teaching)),
          image_(labelsOf(input)) {
        image_.size.c = 1;
        image_.channels.clear();
        image_.legend = teaching_.legend();
        if (parameters.output == Prediction::Classes) return;
        image_ = {
            .size = image_.size, .type = SampleType::Float32, .calibration = input.calibration, .file = input.file};
    }

    ImageInfo output() const override { return image_; }
    Box inputBox(size_t port, const Box& box) const override { return port == 0 ? withFeatures(box) : Box{}; }

    void compute(Context& context, std::span<const View> inputs, const View& output) const override {
        const auto forest = context.cacheOnDevice(keyOf("forest", teaching_.key()), 1 << 20, [&] {
            return DeviceForest(context.device(), teaching_.forestWith(lesson(context).examples, context.progress()));
        });
        const auto chosen = size_t(std::ranges::find(forest->labels, parameters_.label) - forest->labels.begin());
        if (parameters_.output == Prediction::Probability && chosen == forest->labels.size())
            throw UsageError(TR("filters", "No stroke has the label %1."), parameters_.label);
        for (Index t = output.box.t.begin; t < output.box.t.end; ++t) {
            const auto stage = context.progress().part(t - output.box.t.begin, output.box.t.size());
            context.run(VoteTask{inputs[0].crop(Axis::T, Range::at(t)), output.crop(Axis::T, Range::at(t)),
                                 forest->nodes.data(), forest->roots.data(), forest->classes.data(),
                                 int(features_.count()), int(forest->roots.size()), int(forest->classes.size()),
                                 parameters_.output, int(chosen)});
        }
    }

    Classifier lesson(Context& context) const override {
        std::map<std::uint32_t, double> painted;
        teaching_.forEachBlock(context, [&](const Box&, std::span<const VoxelRun> runs) {
            for (const VoxelRun& run : runs) painted[run.label] += double(run.x.size());
        });
        Classifier lesson;
        lesson.features = features_;
        lesson.legend = teaching_.legend();
        teaching_.forEachBlock(context, [&](const Box& bounds, std::span<const VoxelRun> runs) {
            std::optional<Tile> features;
            for (const VoxelRun& run : runs)
                for (Index x = run.x.begin; x < run.x.end; ++x) {
                    if (lotOf(x, run) * painted[run.label] > examplesPerClass) continue;
                    if (!features) features = context.device().download(context.pull(0, withFeatures(bounds)));
                    Example example{{}, run.label};
                    for (Index index = 0; index < features->box.c.end; ++index)
                        example.features.push_back(float(features->at(x, run.y, run.z, index, bounds.t.begin)));
                    if (std::ranges::all_of(example.features, [](float value) { return std::isfinite(value); }))
                        lesson.examples.push_back(std::move(example));
                }
        });
        if (!painted.empty() && lesson.examples.empty())
            throw UsageError(
                TR("filters", "All strokes lie too near to a NaN. Lower the largest sigma, or fill those pixels."));
        sortExamples(lesson.examples);
        return lesson;
    }

private:
    Box withFeatures(const Box& box) const { return box.with(Axis::C, {0, Index(features_.count())}); }

    Parameters parameters_;
    FeatureSet features_;
    Teaching teaching_;
    ImageInfo image_;
};

Expression classifyPixels(const Parameters& parameters, std::span<const Expression> in) {
    if (in.size() > 1 && in[0].port == in[1].port)
        throw UsageError(
            TR("filters",
               "It would learn from the strokes themselves. Wire its image to the picture[[, with image=input]]."));
    const Teaching teaching(in);
    const Classifier* stored = teaching.stored();
    if (stored && !stored->features.isOfPixels())
        throw UsageError(TR("filters", "That classifier is for objects, and not for pixels."));
    const Dims dims = !stored ? parameters.dims : stored->features.isVolume() ? Dims::Three : Dims::Two;
    FeatureSet features = pixelFeaturesOf(in[0].image, stored ? Length{1} : parameters.scale, dims);
    if (stored) {
        stored->features.requireSameAs(features);
        features = stored->features;
    }
    std::vector<Expression> inputs(in.begin(), in.end());
    inputs[0] = featureImage(in[0], features);
    return lastExpression(std::make_shared<ClassifyPixels>(parameters, in[0].image, features, teaching), inputs);
}

} // namespace

Filter classifyPixelsFilter() {
    return compose<Parameters>(
        {.name = "classify_pixels",
         .category = Category::Segment,
         .otherNames = "ilastik; weka; labkit; pixel classifier",
         .phrase = "classification of the pixels by a random forest of extremely randomised trees",
         .label = TR("filters", "Classify pixels"),
         .help = TR("filters",
                    "Learns from a few strokes of each class, by a random forest, and gives each pixel its class."),
         .inputs = {{"image", TR("filters", "Image")}, Teaching::input()},
         .optionalInputs = 1,
         .readsModel = true,
         .preview = Filter::Preview::None},
        classifyPixels,
        {{&Parameters::model, Teaching::modelParameter()},
         {&Parameters::output,
          {.key = "output",
           .label = TR("filters", "Output"),
           .help = TR("filters", "The doubt is 0 where all trees agree, and 1 where two classes tie."),
           .kind = Kind::Choice,
           .initial = "classes",
           .choices = {{"classes", TR("filters", "Classes")},
                       {"doubt", TR("filters", "Doubt")},
                       {"probability", TR("filters", "Probability of one class")}}}},
         {&Parameters::label,
          {.key = "class",
           .label = TR("filters", "Class"),
           .help = TR("filters", "The label of its strokes."),
           .kind = Kind::Integer,
           .initial = 1.0,
           .range = {1, 65535},
           .usual = {1, 4},
           .onlyWhen = {"output", "probability"}}},
         {&Parameters::scale,
          {.key = "scale",
           .label = TR("filters", "Largest sigma"),
           .help = TR("filters", "How far it looks round a pixel. A stored classifier has its own."),
           .kind = Kind::Length,
           .initial = Length{16},
           .range = {1, 60},
           .usual = {4, 32}}},
         {&Parameters::dims,
          {.key = "dims",
           .label = TR("filters", "Dimensions"),
           .help = TR("filters", "Whether it looks into the neighbouring planes. A stored classifier has its own."),
           .kind = Kind::Choice,
           .initial = "3",
           .choices = {{"2", TR("filters", "2D: each plane")}, {"3", TR("filters", "3D: the volume")}},
           .role = Role::ForStacks}}});
}

} // namespace reticle
