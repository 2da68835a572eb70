#include <numbers>

#include "core/base/error.h"
#include "core/image/geometry.h"
#include "core/operation/regrid.h"
#include "filters/module.h"
#include "filters/resample/regrid.h"

namespace reticle {
namespace {

constexpr std::array normals{Axis::Y, Axis::X, Axis::Z};

struct Parameters {
    size_t plane;
    double tilt, turn, spin, outside;
    Interpolation interpolation;
};

/// Turns the first of two directions towards the second.
void rotate(Triple& from, Triple& towards, double degrees) {
    // Exact at quarter turns, which then move voxels without changing them.
    const auto snapped = [](double value) { return std::abs(value) < 1e-12 ? 0 : value; };
    const double cosine = snapped(std::cos(degrees * std::numbers::pi / 180)),
                 sine = snapped(std::sin(degrees * std::numbers::pi / 180));
    std::tie(from, towards) = std::pair(cosine * from + sine * towards, cosine * towards - sine * from);
}

/// The input's spacing, in units of the finest among the axes that a direction runs along.
Triple spacingAcross(const Triple& direction, const Calibration& calibration) {
    const Triple spacing = calibration.proportions();
    double finest = INFINITY;
    for (size_t axis = 0; axis < 3; ++axis) {
        if (direction[axis] == 0) continue;
        if (calibration.hasSpacing() && !calibration.spacing[axis])
            throw UsageError(TR("filters",
                                "An oblique plane needs the spacing along %1, which the image does not state. Give "
                                "it as a correction."),
                             std::string(1, axisLetters[axis]));
        finest = std::min(finest, spacing[axis]);
    }
    return {spacing[0] / finest, spacing[1] / finest, spacing[2] / finest};
}

Expression reslice(const Parameters& parameters, std::span<const Expression> in) {
    std::array<Triple, 3> axes{};
    std::ranges::transform(axesAcross(normals[parameters.plane]), axes.begin(),
                           [](Axis axis) { return unitAxes[size_t(axis)]; });
    rotate(axes[1], axes[2], parameters.tilt);
    rotate(axes[0], axes[2], parameters.turn);
    rotate(axes[0], axes[1], parameters.spin);

    // The new planes are at right angles, even if the old ones are sheared.
    const ImageInfo& input = in[0].image;
    const bool sheared = input.calibration.isSheared();
    const Subgrid upright = sheared ? withoutShear(input) : Subgrid{{}, input.size};
    const Calibration calibration = calibrationOf(upright.toImage, input.calibration);
    const Triple size = upright.size.spatial();
    const auto isStraight = [](const Triple& axis) { return std::ranges::count(axis, 0.0) == 2; };
    Sampling sampling{.interpolation = Interpolation::Nearest};
    if (sheared || !std::ranges::all_of(axes, isStraight))
        sampling = {.interpolation = parameters.interpolation, .fills = true, .outside = parameters.outside};

    Affine grid{.first = 0.5 * (size - Triple{1, 1, 1})};
    Triple counts{};
    for (size_t axis = 0; axis < 3; ++axis) {
        const Triple spacing = isStraight(axes[axis]) ? Triple{1, 1, 1} : spacingAcross(axes[axis], calibration);
        double extent = 0;
        for (size_t from = 0; from < 3; ++from) {
            grid.steps[axis][from] = axes[axis][from] / spacing[from];
            extent += std::abs(axes[axis][from]) * size[from] * spacing[from];
        }
        counts[axis] = std::ceil(extent - 1e-6);
        grid.first = grid.first - (counts[axis] - 1) / 2 * grid.steps[axis];
    }
    sampling.grid = upright.toImage * grid;
    return regridded(in[0], sampling, counts);
}

Parameter angleParameter(const char* key, Text label, Text help) {
    return {.key = key,
            .label = label,
            .help = help,
            .initial = 0.0,
            .range = {-360, 360},
            .usual = {-90, 90},
            .unit = TR("filters", "°")};
}

} // namespace

Module resliceModule() {
    const Filter filter = compose<Parameters>(
        {.name = "reslice",
         .category = Category::Geometry,
         .otherNames = "rotate; flip; transpose; orthogonal",
         .keepsScale = true,
         .label = TR("filters", "Reslice"),
         .help = TR("filters", "Cuts a volume into planes in another direction, which may be oblique.")},
        reslice,
        {{&Parameters::plane,
          {.key = "plane",
           .label = TR("filters", "Plane"),
           .help = TR("filters", "The axes that become x and y, before they are turned."),
           .kind = Kind::Choice,
           .initial = "xz",
           .choices = {{"xz", {"", "xz"}}, {"yz", {"", "yz"}}, {"xy", {"", "xy"}}}}},
         {&Parameters::tilt,
          angleParameter("tilt", TR("filters", "Tilt"), TR("filters", "First turns the plane's y towards its z."))},
         {&Parameters::turn,
          angleParameter("turn", TR("filters", "Turn"), TR("filters", "Then turns the plane's x towards its z."))},
         {&Parameters::spin,
          angleParameter("spin", TR("filters", "Spin"), TR("filters", "Last turns the plane's x towards its y."))},
         {&Parameters::outside,
          {.key = "outside",
           .label = TR("filters", "Outside"),
           .help = TR("filters", "The value where an oblique plane reaches beyond the volume."),
           .initial = 0.0,
           .role = Role::Level}},
         {&Parameters::interpolation, interpolationParameter()}});
    return {{filter}, addRegridCpuKernels, addRegridReferenceKernels};
}

} // namespace reticle
