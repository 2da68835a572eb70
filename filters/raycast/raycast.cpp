#include "filters/module.h"
#include "filters/raycast/operation.h"
#include "filters/raycast/presets.h"

namespace reticle {
namespace {

using P = RaycastParameters;
using Table = std::vector<Field<P>>;

std::vector<Choice> presetChoices() {
    std::vector<Choice> choices;
    for (const Preset& preset : raycastPresets()) choices.push_back(preset.choice);
    return choices;
}

Table appearance() {
    return {
        {&P::mode,
         {.key = "mode",
          .label = TR("filters", "Mode"),
          .help = TR("filters", "Shaded surfaces and haze, or the greatest value along each ray."),
          .kind = Kind::Choice,
          .initial = "composite",
          .choices = {{"composite", TR("filters", "Shaded")}, {"mip", TR("filters", "Maximum intensity")}}}},
        {&P::preset,
         {.key = "preset",
          .label = TR("filters", "Preset"),
          .help = TR("filters",
                     "Supplies the range and the curves that are left on auto. Those for CT expect Hounsfield units."),
          .kind = Kind::Choice,
          .initial = "grey",
          .choices = presetChoices()}},
        {&P::low,
         {.key = "low",
          .label = TR("filters", "Low"),
          .help = TR("filters", "The value at which the curves begin."),
          .initial = Auto{},
          .role = Role::Level}},
        {&P::high,
         {.key = "high",
          .label = TR("filters", "High"),
          .help = TR("filters", "The value at which the curves end."),
          .initial = Auto{},
          .role = Role::Level}},
        {&P::opacity,
         {.key = "opacity",
          .label = TR("filters", "Opacity"),
          .help = TR("filters", "How much light the thickness of one voxel stops, from low to high."),
          .kind = Kind::OpacityCurve,
          .initial = Auto{},
          .onlyWhen = {"mode", "composite"}}},
        {&P::colour,
         {.key = "colour",
          .label = TR("filters", "Colour"),
          .help = TR("filters", "The colours from low to high."),
          .kind = Kind::ColourCurve,
          .initial = Auto{}}},
        {&P::channel,
         {.key = "channel",
          .label = TR("filters", "Channel"),
          .help = TR("filters", "The channel to show, counted from 0."),
          .kind = Kind::Integer,
          .initial = 0.0,
          .range = {0, 16383},
          .role = Role::Channel}},
    };
}

Table camera() {
    const auto angle = [](const char* key, Text label, Text help, Role role) {
        return Parameter{.key = key,
                         .label = label,
                         .help = help,
                         .initial = 0.0,
                         .range = {-360, 360},
                         .usual = {-180, 180},
                         .unit = TR("filters", "°"),
                         .role = role};
    };
    const auto pan = [](const char* key, Text label, Role role) {
        return Parameter{.key = key,
                         .label = label,
                         .help = TR("filters", "Shifts the volume, in heights of the picture at a zoom of 1."),
                         .initial = 0.0,
                         .range = {-10, 10},
                         .usual = {-0.5, 0.5},
                         .role = role,
                         .advanced = true};
    };
    const auto side = [](const char* key, Text label, double initial, Role role) {
        return Parameter{.key = key,
                         .label = label,
                         .help = TR("filters", "The size of the saved picture. The canvas draws at its own size."),
                         .kind = Kind::Integer,
                         .initial = initial,
                         .range = {1, 32768},
                         .usual = {16, 4096},
                         .unit = TR("filters", "px"),
                         .role = role,
                         .advanced = true};
    };
    return {
        {&P::azimuth, angle("azimuth", TR("filters", "Azimuth"),
                            TR("filters", "How far the camera has gone round to the right."), Role::Azimuth)},
        {&P::elevation, angle("elevation", TR("filters", "Elevation"), TR("filters", "How far the camera has risen."),
                              Role::Elevation)},
        {&P::zoom,
         {.key = "zoom",
          .label = TR("filters", "Zoom"),
          .help = TR("filters", "Magnifies the picture without moving the camera."),
          .initial = 1.0,
          .range = {0.05, 200},
          .usual = {0.5, 5},
          .role = Role::Zoom}},
        {&P::projection,
         {.key = "projection",
          .label = TR("filters", "Projection"),
          .help = TR("filters", "Orthographic rays are parallel, so sizes do not depend on depth."),
          .kind = Kind::Choice,
          .initial = "perspective",
          .choices = {{"perspective", TR("filters", "Perspective")}, {"orthographic", TR("filters", "Orthographic")}},
          .advanced = true}},
        {&P::distance,
         {.key = "distance",
          .label = TR("filters", "Distance"),
          .help = TR("filters",
                     "From the camera to the volume's centre, in longest sides of the volume. Auto fits all of it."),
          .initial = Auto{},
          .range = {0.01, 200},
          .usual = {0.5, 6},
          .advanced = true}},
        {&P::fieldOfView,
         {.key = "field_of_view",
          .label = TR("filters", "Field of view"),
          .help = TR("filters", "The angle from the picture's top to its bottom."),
          .initial = 30.0,
          .range = {1, 150},
          .usual = {10, 90},
          .unit = TR("filters", "°"),
          .advanced = true}},
        {&P::panX, pan("pan_x", TR("filters", "Shift right"), Role::PanRight)},
        {&P::panY, pan("pan_y", TR("filters", "Shift down"), Role::PanDown)},
        {&P::width, side("width", TR("filters", "Width"), 1024, Role::Width)},
        {&P::height, side("height", TR("filters", "Height"), 1024, Role::Height)},
        {&P::step,
         {.key = "step",
          .label = TR("filters", "Step"),
          .help = TR("filters", "The distance between a ray's samples, in shortest sides of a voxel."),
          .initial = 0.5,
          .range = {0.05, 8},
          .usual = {0.2, 2},
          .advanced = true}},
    };
}

Table lighting() {
    const auto term = [](const char* key, Text label, Text help, double initial, Interval range) {
        return Parameter{.key = key,
                         .label = label,
                         .help = help,
                         .initial = initial,
                         .range = range,
                         .onlyWhen = {"mode", "composite"},
                         .advanced = true};
    };
    return {
        {&P::ambient, term("ambient", TR("filters", "Ambient"), TR("filters", "Light that reaches everything alike."),
                           0.25, {0, 2})},
        {&P::diffuse, term("diffuse", TR("filters", "Diffuse"),
                           TR("filters", "Light from the camera, on what faces it."), 0.7, {0, 2})},
        {&P::specular,
         term("specular", TR("filters", "Specular"), TR("filters", "The strength of highlights."), 0.15, {0, 2})},
        {&P::shininess,
         term("shininess", TR("filters", "Shininess"), TR("filters", "More makes highlights smaller."), 30, {1, 200})},
    };
}

} // namespace

Module raycastModule() {
    Table table;
    for (const Table& part : {appearance(), camera(), lighting()}) std::ranges::copy(part, std::back_inserter(table));
    return {declare<Raycast>({.name = "raycast",
                              .label = TR("filters", "Ray cast"),
                              .help = TR("filters", "Shows a volume in 3D, as an RGB picture on black."),
                              .inputs = {TR("filters", "Volume")}},
                             table),
            addRaycastCpuKernels, addRaycastReferenceKernels};
}

} // namespace reticle
