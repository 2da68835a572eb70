#include "filters/projection/projection.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/image/parts.h"
#include "filters/common/channel_operation.h"
#include "filters/common/convert_task.h"
#include "filters/common/cpu.h"
#include "filters/common/items_cpu.h"
#include "filters/module.h"
#include "filters/projection/whole_lines.h"

namespace reticle {
namespace {

constexpr std::array projectedAxes{Axis::Z, Axis::Y, Axis::X, Axis::T};

/// The input's axes that the output has as x, y and z. Across x, y or z, the last is the projected one.
std::array<Axis, 3> sourcesOf(Axis along) {
    return axesAcross(along == Axis::T ? Axis::Z : along);
}

struct Parameters {
    size_t axis;
    Reduction method;
    int first;
    std::optional<int> last;
};

class Project final : public Operation {
public:
    Project(const Parameters& parameters, std::span<const ImageInfo> inputs)
        : input_(inputs.front()),
          along_(projectedAxes[parameters.axis]),
          method_(parameters.method),
          planes_{parameters.first, parameters.last ? *parameters.last + Index(1) : input_.size[along_]} {
        if (planes_.size() == 0 || planes_.end > input_.size[along_])
            throw UsageError(TR("filters", "%1 and %2 are %3 and %4, but must ascend within 0 to %5 along %6."),
                             "first", "last", planes_.begin, planes_.end - 1, input_.size[along_] - 1,
                             std::string(1, letterOf(along_)));
    }

    ImageInfo output() const override {
        ImageInfo image = along_ == Axis::T ? input_ : flattened(input_, along_, planes_);
        if (along_ == Axis::T) image.size.t = 1;
        if (method_ == Reduction::Max || method_ == Reduction::Min) return image;
        const bool staysPicture =
            (method_ == Reduction::Mean || method_ == Reduction::Median) && image.content == Content::Picture;
        return staysPicture ? image : withNewValues(image, SampleType::Float32);
    }

    Box inputBox(size_t, const Box& box) const override { return needsWholeLines() ? linesBehind(box) : Box{}; }
    Tolerance tolerance() const override { return {.relative = method_ == Reduction::Deviation ? 2e-7 : 0}; }
    Index scratchBytes(const Box& box) const override { return 8 * box.x.size() * box.y.size() * box.z.size(); }

    void compute(Context& context, std::span<const View> inputs, const View& output) const override {
        forEachVolume(output, context.progress(), [&](const View& volume) {
            if (needsWholeLines() && volume.box.c.begin < input_.colourChannels())
                context.run(WholeLinesTask{
                    {inputs.front().crop(linesBehind(volume.box)), volume, along_, planes_.begin, method_}});
            else
                reduceInto(context, volume);
        });
    }

    Values automaticValues(Context&, Index, Index) const override { return {{"last", double(planes_.end - 1)}}; }

private:
    bool needsWholeLines() const { return method_ == Reduction::Median || method_ == Reduction::Deviation; }

    Box linesBehind(const Box& box) const {
        Box read = box;
        for (size_t axis = 0; const Axis source : sourcesOf(along_)) read[source] = box[allAxes[axis++]];
        return read.with(along_, planes_);
    }

    void reduceInto(Context& context, const View& output) const {
        // What is opaque in any plane stays so.
        const Reduction method = output.box.c.begin < input_.colourChannels() ? method_ : Reduction::Max;
        const bool sums = method == Reduction::Mean || method == Reduction::Sum;
        const Tile totals = context.device().allocate(output.box, sums ? SampleType::Float64 : input_.type);
        const auto add = [&](const View& part) {
            context.run(ProjectTask(part, totals, along_, planes_.begin, method));
        };
        context.scan(0, linesBehind(output.box), {}, add, Keep::ForOthers);
        context.run(ConvertTask{totals, output, method == Reduction::Mean ? 1 / double(planes_.size()) : 1});
    }

    ImageInfo input_;
    Axis along_;
    Reduction method_;
    Range planes_;
};

template <Reduction How, class T, class Total>
RETICLE_VECTORISED void joinRow(const T* __restrict values, Total* __restrict totals, Index count) {
    for (Index x = 0; x < count; ++x) totals[x] = ProjectTask::join<How>(totals[x], Total(values[x]));
}

template <Reduction How, class T>
void reduceRow(const ProjectTask& task, Range xs, int y, int z) {
    if (task.strides[0] != 1) {
        for (Index x = xs.begin; x < xs.end; ++x) task.reduce<How, T>(int(x), y, z);
        return;
    }
    const T* first = task.lineOf<T>(int(xs.begin), y, z);
    auto* totals = &Grid<ProjectTask::TotalOf<How, T>>(task.totals).at(int(xs.begin), y, z);
    if (task.starts) std::copy_n(first, xs.size(), totals);
    for (Index i = task.starts ? 1 : 0; i < task.count; ++i) joinRow<How>(first + i * task.stride, totals, xs.size());
}

void projectOnCpu(const ProjectTask& task, Progress& progress) {
    task.visit([&]<class How, class T>(How, T) {
        forEachBlock(task.totals.box, 2048, 8, progress, [&](const Box& block) {
            forEachRow(block, [&](Index y, Index z, Index, Index) {
                reduceRow<How::value, T>(task, block.x, int(y), int(z));
            });
        });
    });
}

void projectPlainly(const ProjectTask& task, Progress& progress) {
    task.visit([&]<class How, class T>(How, T) {
        forEachPixel(task.totals.box, progress, [&](int x, int y, int z) { task.reduce<How::value, T>(x, y, z); });
    });
}

Parameter planeParameter(const char* key, Text label, Text help, const Value& initial) {
    return {.key = key,
            .label = label,
            .help = help,
            .kind = Kind::Integer,
            .initial = initial,
            .range = {0, double(limits::axisLength)},
            .role = Role::AlongChosenAxis};
}

} // namespace

ProjectTask::ProjectTask(const View& part, const View& allTotals, Axis along, Index first, Reduction how)
    : input(part), count(part.box[along].size()), starts(part.box[along].begin == first), method(how) {
    const Size partStrides{1, part.rowStride, part.planeStride, part.channelStride, part.timeStride};
    Box touched = allTotals.box;
    for (size_t axis = 0; const Axis source : sourcesOf(along)) {
        if (source != along) touched[allAxes[axis]] = part.box[source];
        strides[axis++] = partStrides[source];
    }
    totals = allTotals.crop(touched);
    stride = partStrides[along];
}

Module projectModule() {
    const Filter filter = declare<Project, Parameters>(
        {.name = "project",
         .category = Category::Geometry,
         .otherNames = "z project; max projection; maximum intensity projection; mip",
         .label = TR("filters", "Projection"),
         .help = TR("filters", "Flattens a stack or a series along one axis.")},
        {{&Parameters::axis,
          {.key = "axis",
           .label = TR("filters", "Axis"),
           .help = TR("filters", "The axis that goes. Without y the plane is x by z, and without x it is y by z."),
           .kind = Kind::Choice,
           .initial = "z",
           .choices = {{"z", {"", "z"}}, {"y", {"", "y"}}, {"x", {"", "x"}}, {"t", {"", "t"}}}}},
         {&Parameters::method,
          {.key = "method",
           .label = TR("filters", "Method"),
           .help = TR("filters", "All but the extremes are float32. The standard deviation is over n − 1."),
           .kind = Kind::Choice,
           .initial = "max",
           .choices = {{"max", TR("filters", "Maximum")},
                       {"min", TR("filters", "Minimum")},
                       {"mean", TR("filters", "Mean")},
                       {"sum", TR("filters", "Sum")},
                       {"median", TR("filters", "Median")},
                       {"sd", TR("filters", "Standard deviation")}}}},
         {&Parameters::first,
          planeParameter("first", TR("filters", "First"), TR("filters", "The first plane that counts, from 0."), 0.0)},
         {&Parameters::last,
          planeParameter("last", TR("filters", "Last"), TR("filters", "The last plane that counts."), Auto{})}});
    return {{filter},
            [](Device& device) {
                device.addKernel<ProjectTask>(projectOnCpu);
                addItemKernels(device, ItemTasks<WholeLinesTask>{});
            },
            [](Device& device) {
                device.addKernel<ProjectTask>(projectPlainly);
                addItemKernels(device, ItemTasks<WholeLinesTask>{});
            }};
}

} // namespace reticle
