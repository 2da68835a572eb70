#include "core/base/error.h"
#include "core/base/units.h"
#include "core/operation/regrid.h"
#include "filters/module.h"
#include "filters/resample/regrid.h"

namespace reticle {
namespace {

/// Along an axis, and in all; beyond that, a single voxel's mean would take long.
constexpr double mostShrinking = 4096, mostCovered = 1 << 20;

struct Parameters {
    double scale, scaleZ;
    bool isotropic;
    std::optional<Length> spacing;
    Interpolation interpolation;
};

Expression scaled(const Parameters& parameters, const Expression& image) {
    const ImageInfo& input = image.image;
    const Triple spacing = input.calibration.proportions();
    // A single plane stays one.
    const size_t axes = input.size.z > 1 ? 3 : 2;
    Triple steps{1, 1, 1}, size{1, 1, 1};
    for (size_t axis = 0; axis < axes; ++axis) {
        if (parameters.isotropic && !input.calibration.spacing[axis])
            throw UsageError(TR("filters",
                                "%1 needs the spacing along %2, which the image does not state. Give it as "
                                "a correction."),
                             "isotropic", std::string(1, axisLetters[axis]));
        if (parameters.spacing) steps[axis] = parameters.spacing->pixels(input.calibration, allAxes[axis], "spacing");
        // A spacing with a unit makes cubes by itself.
        if (parameters.isotropic && (!parameters.spacing || parameters.spacing->unit.empty()))
            steps[axis] *= *std::min_element(spacing.begin(), spacing.begin() + axes) / spacing[axis];
        steps[axis] /= axis == 2 ? parameters.scaleZ : parameters.scale;
        if (steps[axis] > mostShrinking || steps[axis] < 1 / mostShrinking)
            throw UsageError(TR("filters", "A new voxel would be %1 old ones long, and the limits are 1/%2 and %2."),
                             steps[axis], mostShrinking);
        size[axis] = std::round(double(input.size[allAxes[axis]]) / steps[axis]);
    }
    double covered = 1;
    for (size_t axis = 0; axis < axes; ++axis)
        covered *= std::clamp(steps[axis], 1.0, double(input.size[allAxes[axis]]));
    if (covered > mostCovered)
        throw UsageError(TR("filters", "A new voxel would cover more than %1 old ones. Resample twice, or project."),
                         Index(mostCovered));
    return regridded(image, {.grid = stretched(steps), .widths = steps, .interpolation = parameters.interpolation},
                     size);
}

Expression onGridOf(const ImageInfo& like, const Parameters& parameters, const Expression& image) {
    if (parameters.scale != 1 || parameters.scaleZ != 1 || parameters.isotropic || parameters.spacing)
        throw UsageError(TR("filters", "It takes its grid from like, so it cannot also have a scale or a spacing."));
    return alignedTo(image, like, {.interpolation = parameters.interpolation, .always = true});
}

Expression resample(const Parameters& parameters, std::span<const Expression> in) {
    Expression result = in.size() > 1 ? onGridOf(in[1].image, parameters, in[0]) : scaled(parameters, in[0]);
    const Calibration& calibration = in.back().image.calibration;
    const bool calibrated = calibration.spacing[0] && metresPer(calibration.unit);
    result.automatic["spacing"] = calibrated ? Length{*calibration.spacing[0], calibration.unit} : Length{1};
    return result;
}

Parameter scaleParameter(const char* key, Text label, Text help) {
    return {.key = key, .label = label, .help = help, .initial = 1.0, .range = {0.001, 1000}, .usual = {0.1, 3}};
}

} // namespace

Parameter interpolationParameter() {
    return {.key = "interpolation",
            .label = TR("filters", "Interpolation"),
            .help = TR("filters", "How values between the voxels are found. Labels and masks always take the nearest."),
            .kind = Kind::Choice,
            .initial = "linear",
            .choices = {{"linear", TR("filters", "Linear")},
                        {"nearest", TR("filters", "Nearest")},
                        {"cubic", TR("filters", "Cubic")}}};
}

Module resampleModule() {
    const Filter filter = compose<Parameters>(
        {.name = "resample",
         .category = Category::Geometry,
         .otherNames = "resize; scale; bin; zoom",
         .keepsScale = true,
         .label = TR("filters", "Resample"),
         .help = TR("filters", "Resizes or bins the image. Larger voxels are the mean of what they cover."),
         .inputs = {{"image", TR("core", "Image")},
                    {.key = "like", .label = TR("filters", "On the grid of"), .unplaced = true}},
         .optionalInputs = 1},
        resample,
        {{&Parameters::scale, scaleParameter("scale", TR("filters", "Scale"),
                                             TR("filters", "Multiplies the number of pixels along x and y."))},
         {&Parameters::scaleZ,
          scaleParameter("scale_z", TR("filters", "Scale in z"), TR("filters", "Multiplies the number of planes."))},
         {&Parameters::isotropic,
          {.key = "isotropic",
           .label = TR("filters", "Cubic voxels"),
           .help = TR("filters", "Starts from the finest spacing along every axis."),
           .kind = Kind::Switch,
           .initial = false}},
         {&Parameters::spacing,
          {.key = "spacing",
           .label = TR("filters", "Spacing"),
           .help = TR("filters", "Starts from this spacing along every axis, such as 1mm. Auto keeps the image's own."),
           .kind = Kind::Length,
           .initial = Auto{},
           .range = {0.001, 1000},
           .usual = {0.5, 8},
           .role = Role::Spacing}},
         {&Parameters::interpolation, interpolationParameter()}});
    return {{filter}, addRegridCpuKernels, addRegridReferenceKernels};
}

} // namespace reticle
