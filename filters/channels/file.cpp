#include "core/base/error.h"
#include "core/image/alignment.h"
#include "core/image/geometry.h"
#include "filters/channels/channels.h"
#include "filters/common/channel_operation.h"
#include "filters/module.h"

namespace reticle {
namespace {

struct FileParameters {
    std::string path, series;
    bool labels, calibrated, same;
};

Expression file(const FileParameters& parameters, std::span<const Expression> in) {
    ImageInfo image = in.front().image;
    if (parameters.labels && isFloat(image.type))
        throw UsageError(
            TR("filters",
               "Labels are whole numbers, and the file holds %1. Turn labels off, and convert it to uint32."),
            nameOf(image.type));
    if (parameters.labels) {
        image = withNewValues(image, image.type);
        image.content = Content::Labels;
        image.blended = false;
        image.planar = in.front().image.planar;
        image.legend = in.front().image.legend;
    }
    if (!parameters.calibrated) {
        // A preview reads only a part of the file's grid, and must still know which.
        image.calibration = calibrationOf(transformBetween(image, image.file.image()).value_or(Affine{}), {});
        image.file = {image.file.id.with("uncalibrated"), image.file.size};
    }
    return describedAs(in.front(), image);
}

} // namespace

Filter fileFilter() {
    using Parameters = FileParameters;
    return compose<Parameters>(
        {.name = "file",
         .otherNames = "open; load; flat field",
         .label = TR("filters", "Second file"),
         .help = TR("filters", "Reads another image, such as a flat field, a mask or a PSF."),
         .inputs = {}},
        file,
        {{&Parameters::path,
          {.key = "path",
           .label = TR("filters", "File"),
           .help = TR("filters",
                      "{folder} and {name} stand for the opened image's, so each image can have its own. {name:w1:w2} "
                      "is its name with w2 in place of w1."),
           .kind = Kind::Text,
           .initial = "",
           .role = Role::File}},
         {&Parameters::same, sameForAllParameter()},
         {&Parameters::series,
          {.key = "series",
           .label = TR("filters", "Series"),
           .help = TR("filters", "A number from 0 or a name, where the file holds several images."),
           .kind = Kind::Text,
           .initial = "",
           .role = Role::Series}},
         {&Parameters::labels,
          {.key = "labels",
           .label = TR("filters", "It holds labels"),
           .help = TR("filters", "Whether its values are the numbers of objects."),
           .kind = Kind::Switch,
           .initial = false,
           .role = Role::AsLabels}},
         {&Parameters::calibrated,
          {.key = "calibrated",
           .label = TR("filters", "Use its calibration"),
           .help = TR("filters",
                      "Images meet by position. Turn it off only if this file's is wrong: its pixels are then paired "
                      "as they are stored."),
           .kind = Kind::Switch,
           .initial = true}}});
}

Parameter sameForAllParameter() {
    return {
        .key = "same",
        .label = TR("filters", "Same for all images"),
        .help = TR("filters",
                   "Says that this one file is meant for every image, though it is named like one image's partner."),
        .kind = Kind::Switch,
        .initial = false,
        .role = Role::SameForAll};
}

} // namespace reticle
