#include "filters/crop/crop.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/image/geometry.h"
#include "filters/common/channel_operation.h"
#include "filters/module.h"

namespace reticle {
namespace {

constexpr std::array startKeys{"x", "y", "z"}, lengthKeys{"width", "height", "depth"};

struct Parameters {
    std::array<Length, 3> start;
    std::array<std::optional<Length>, 3> length;
    int firstTime;
    std::optional<int> times;
    bool inPlace;
};

class Crop final : public Operation {
public:
    Crop(const Parameters& parameters, std::span<const ImageInfo> inputs)
        : input_(inputs.front()), kept_(input_.box()), inPlace_(parameters.inPlace) {
        for (size_t axis = 0; axis < 3; ++axis) {
            const auto pixels = [&](const Length& length, const char* key) {
                return Index(
                    std::min(wholePixels(length, input_.calibration, allAxes[axis], key), double(limits::axisLength)));
            };
            const auto& length = parameters.length[axis];
            keep(allAxes[axis], pixels(parameters.start[axis], startKeys[axis]),
                 length ? pixels(*length, lengthKeys[axis]) : limits::axisLength);
        }
        keep(Axis::T, parameters.firstTime, parameters.times.value_or(limits::axisLength));
    }

    ImageInfo output() const override {
        ImageInfo image = input_;
        image.size = kept_.size();
        if (inPlace_)
            image.calibration = calibrationOf(
                {.first = {double(kept_.x.begin), double(kept_.y.begin), double(kept_.z.begin)}}, image.calibration);
        return image;
    }

    Box inputBox(size_t, const Box& box) const override {
        Box shifted = box;
        for (const Axis axis : allAxes)
            shifted[axis] = {box[axis].begin + kept_[axis].begin, box[axis].end + kept_[axis].begin};
        return shifted;
    }

    void compute(Context& context, std::span<const View> inputs, const View& output) const override {
        View moved = inputs.front();
        moved.box = output.box;
        context.device().copy(moved, output);
    }

    Values automaticValues(Context&, Index, Index) const override {
        Values values{{"frames", double(kept_.t.size())}};
        for (size_t axis = 0; axis < 3; ++axis) values[lengthKeys[axis]] = Length{double(kept_[allAxes[axis]].size())};
        return values;
    }

private:
    void keep(Axis axis, Index start, Index length) {
        kept_[axis] = {start, std::min(start + length, input_.size[axis])};
        if (kept_[axis].size() == 0)
            throw UsageError(TR("filters", "Nothing is left along %1 by %2 pixels from %3: the image has 0 to %4."),
                             std::string(1, letterOf(axis)), std::min(length, input_.size[axis]), start,
                             input_.size[axis] - 1);
    }

    ImageInfo input_;
    Box kept_;
    bool inPlace_;
};

std::vector<Field<Parameters>> table() {
    const std::array starts{TR("filters", "From x"), TR("filters", "From y"), TR("filters", "From z")};
    const std::array lengths{TR("filters", "Width"), TR("filters", "Height"), TR("filters", "Depth")};
    const std::array roles{Role::AlongX, Role::AlongY, Role::AlongZ};
    constexpr auto most = double(limits::axisLength);
    std::vector<Field<Parameters>> fields;
    for (size_t axis = 0; axis < 3; ++axis) {
        fields.emplace_back([axis](Parameters& all) -> auto& { return all.start[axis]; },
                            Parameter{.key = startKeys[axis],
                                      .label = starts[axis],
                                      .help = TR("filters", "The first pixel that is kept, counted from 0."),
                                      .kind = Kind::Length,
                                      .initial = Length{0},
                                      .range = {0, most},
                                      .role = roles[axis]});
        fields.emplace_back([axis](Parameters& all) -> auto& { return all.length[axis]; },
                            Parameter{.key = lengthKeys[axis],
                                      .label = lengths[axis],
                                      .help = TR("filters", "How much is kept, as far as the image reaches."),
                                      .kind = Kind::Length,
                                      .initial = Auto{},
                                      .range = {1, most},
                                      .role = roles[axis]});
    }
    fields.emplace_back(&Parameters::firstTime,
                        Parameter{.key = "t",
                                  .label = TR("filters", "From t"),
                                  .help = TR("filters", "The first time point that is kept, counted from 0."),
                                  .kind = Kind::Integer,
                                  .initial = 0.0,
                                  .range = {0, most},
                                  .role = Role::AlongT});
    fields.emplace_back(&Parameters::times,
                        Parameter{.key = "frames",
                                  .label = TR("filters", "Time points"),
                                  .help = TR("filters", "How many are kept, as far as the series reaches."),
                                  .kind = Kind::Integer,
                                  .initial = Auto{},
                                  .range = {1, most},
                                  .role = Role::AlongT});
    fields.emplace_back(
        &Parameters::inPlace,
        Parameter{
            .key = "in_place",
            .label = TR("filters", "Keep its place"),
            .help = TR("filters",
                       "Turned off, the box moves to where the image begins. That pairs the halves of a split view."),
            .kind = Kind::Switch,
            .initial = true,
            .section = TR("filters", "Position")});
    return fields;
}

} // namespace

Module cropModule() {
    return {
        {declare<Crop>({.name = "crop",
                        .category = Category::Geometry,
                        .otherNames = "substack; duplicate range",
                        .keepsScale = true,
                        .label = TR("filters", "Crop"),
                        .help = TR("filters", "Keeps a box of the image, which stays at its place in the specimen.")},
                       table())}};
}

} // namespace reticle
