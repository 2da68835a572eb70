#include "filters/align/warp.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/image/parts.h"
#include "filters/common/metric.h"
#include "filters/resample/regrid.h"

namespace reticle {
namespace {

constexpr Index mostVoxels = 2'500'000;

} // namespace

Reduced::Reduced(const Expression& input, Index channel, bool byPlane) : expression(input), channel(channel) {
    if (channel >= input.image.size.c)
        throw UsageError(TR("filters", "There is no channel %1. The last is %2."), channel, input.image.size.c - 1);
    const Affine space = squareSpaceOf(input.image);
    Triple bins{1, 1, 1}, size = input.image.size.spatial();
    while (size[0] * size[1] * (byPlane ? 1 : size[2]) > mostVoxels) {
        const auto stepOf = [&](size_t axis) {
            return size[axis] < 16 ? INFINITY : bins[axis] * norm(space.steps[axis]);
        };
        size_t finest = stepOf(1) < stepOf(0) ? 1 : 0;
        if (!byPlane && stepOf(2) < stepOf(finest)) finest = 2;
        bins[finest] *= 2;
        size[finest] = std::floor(size[finest] / 2);
    }
    toInput = stretched(bins);
    if (toInput != Affine{}) expression = regridded(input, {.grid = toInput, .widths = bins}, size);
}

Raster Reduced::raster(Context& context, size_t port, Range planes, Index time, const Affine& toSpace) const {
    const Box whole = expression.image.box();
    const Box box{whole.x, whole.y, planes.size() == 1 ? planes : whole.z, Range::at(channel), Range::at(time)};
    const Progress::Stage uncounted(context.progress(), 0, 0);
    return Raster::of(context.device().download(context.pull(port, box, Keep::ForOthers)), toSpace * toInput);
}

Affine squareSpaceOf(const ImageInfo& image) {
    const Triple spacing = image.calibration.proportions();
    const Orientation& directions = image.calibration.directions;
    Affine space;
    for (size_t axis = 0; axis < 3; ++axis) {
        const Triple direction =
            image.calibration.isSheared() ? inTermsOf(orthonormal(directions), directions[axis]) : unitAxes[axis];
        space.steps[axis] = spacing[axis] / spacing[0] * direction;
    }
    return space;
}

void warp(Context& context, size_t port, const ImageInfo& input, const Affine& toInput, Interpolation interpolation,
          const View& output) {
    const Sampling sampling{.grid = toInput, .interpolation = interpolation, .fills = true};
    const auto regrid = regridded({input}, sampling, input.size.spatial()).operation;
    // A turned cell reads several times its own voxels.
    const double voxels = double(context.preparedLimit()) / 16 / bytesOf(input.type);
    const bool isFlat = input.size.z == 1 || (toInput.steps[0][2] == 0 && toInput.steps[1][2] == 0);
    const Index side = std::max<Index>(Index(isFlat ? std::sqrt(voxels / 4) : std::cbrt(voxels)), 8);
    forEachCell(output.box, {side, side, isFlat ? 4 : side}, context.progress(), [&](const Box& cell) {
        const Tile source = context.pull(port, regrid->inputBox(0, cell), Keep::ForOthers);
        const View view = source;
        regrid->compute(context, {&view, 1}, output.crop(cell));
    });
}

ImageInfo warped(ImageInfo image, Interpolation interpolation) {
    image.blended = image.blended || (interpolation != Interpolation::Nearest && !image.isCategorical());
    return image;
}

Parameter alignedChannelParameter() {
    return {.key = "channel",
            .label = TR("filters", "Channel"),
            .help = TR("filters", "The one that is compared, from 0. All are moved alike."),
            .kind = Kind::Integer,
            .initial = 0.0,
            .range = {0, limits::channels - 1},
            .role = Role::Channel};
}

} // namespace reticle
