#include "core/base/limits.h"
#include "filters/raycast/parameters.h"

namespace reticle {
namespace {

using P = RaycastParameters;

Parameter angle(const char* key, Text label, Text help, Role role = Role::None) {
    return {.key = key,
            .label = label,
            .help = help,
            .initial = 0.0,
            .range = {-360, 360},
            .usual = {-180, 180},
            .unit = TR("filters", "°"),
            .role = role};
}

Parameter onOff(const char* key, Text label, Text help, Role role) {
    return {.key = key, .label = label, .help = help, .kind = Kind::Switch, .initial = false, .role = role};
}

Parameter only(const char* whenOn, Parameter row) {
    row.onlyWhen = {whenOn, "true"};
    return row;
}

RaycastTable clipping() {
    const std::array from{TR("filters", "x from"), TR("filters", "y from"), TR("filters", "z from")};
    const std::array to{TR("filters", "x to"), TR("filters", "y to"), TR("filters", "z to")};
    const auto side = [](const char* key, Text label, double initial) {
        return only("clip_box", {.key = key,
                                 .label = label,
                                 .help = TR("filters", "A side of the clip box, as a share of the volume."),
                                 .initial = initial,
                                 .range = {0, 1}});
    };
    RaycastTable table{{&P::clipBox, onOff("clip_box", TR("filters", "Clip box"),
                                           TR("filters", "Draws only a box of the volume."), Role::ClipBox)}};
    for (size_t axis = 0; axis < 3; ++axis) {
        table.emplace_back([axis](P& all) -> double& { return all.clipFrom[axis]; },
                           side(clipFromKeys[axis], from[axis], 0));
        table.emplace_back([axis](P& all) -> double& { return all.clipTo[axis]; }, side(clipToKeys[axis], to[axis], 1));
    }
    const Text facing =
        TR("filters", "The clip plane faces a camera at this angle, and cuts away what lies on that side.");
    table.emplace_back(&P::clipPlane, onOff("clip_plane", TR("filters", "Clip plane"),
                                            TR("filters", "Cuts the volume open."), Role::ClipPlane));
    table.emplace_back(&P::clipAzimuth, only("clip_plane", angle("clip_azimuth", TR("filters", "Azimuth"), facing)));
    table.emplace_back(&P::clipElevation,
                       only("clip_plane", angle("clip_elevation", TR("filters", "Elevation"), facing)));
    table.emplace_back(
        &P::clipOffset,
        only("clip_plane",
             {.key = "clip_offset",
              .label = TR("filters", "Offset"),
              .help = TR("filters",
                         "From the volume's centre to the clip plane, in radii of the volume. Less cuts deeper."),
              .initial = 0.0,
              .range = {-1, 1}}));
    return table;
}

RaycastTable camera() {
    const auto pan = [](const char* key, Text label, Role role) {
        return Parameter{.key = key,
                         .label = label,
                         .help = TR("filters", "Shifts the volume, in heights of the picture at a zoom of 1."),
                         .initial = 0.0,
                         .range = {-10, 10},
                         .usual = {-0.5, 0.5},
                         .role = role};
    };
    const auto side = [](const char* key, Text label, Role role) {
        return Parameter{.key = key,
                         .label = label,
                         .help = TR("filters", "The size of the saved picture. The canvas draws at its own size."),
                         .kind = Kind::Integer,
                         .initial = 1024.0,
                         .range = {1, limits::pictureSide},
                         .usual = {16, 4096},
                         .unit = TR("filters", "px"),
                         .role = role};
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
          .choices = {{"perspective", TR("filters", "Perspective")}, {"orthographic", TR("filters", "Orthographic")}}}},
        {&P::distance,
         {.key = "distance",
          .label = TR("filters", "Distance"),
          .help = TR("filters",
                     "From the camera to the volume's centre, in longest sides of the volume. Auto fits all of it."),
          .initial = Auto{},
          .range = {0.01, 200},
          .usual = {0.5, 6}}},
        {&P::fieldOfView,
         {.key = "field_of_view",
          .label = TR("filters", "Field of view"),
          .help = TR("filters", "The angle from the picture's top to its bottom."),
          .initial = 30.0,
          .range = {1, 150},
          .usual = {10, 90},
          .unit = TR("filters", "°")}},
        {&P::aperture,
         {.key = "aperture",
          .label = TR("filters", "Aperture"),
          .help = TR("filters",
                     "The lens's radius, as a share of the distance in focus. More blurs what is nearer or farther."),
          .initial = 0.0,
          .range = {0, 1},
          .usual = {0, 0.2},
          .onlyWhen = {"mode", "pathtrace"}}},
        {&P::focus,
         {.key = "focus",
          .label = TR("filters", "Focus"),
          .help = TR("filters", "How far behind the volume's centre it is sharp, in radii of the volume."),
          .initial = 0.0,
          .range = {-1, 1},
          .onlyWhen = {"mode", "pathtrace"}}},
        {&P::panX, pan("pan_x", TR("filters", "Shift right"), Role::PanRight)},
        {&P::panY, pan("pan_y", TR("filters", "Shift down"), Role::PanDown)},
        {&P::width, side("width", TR("filters", "Width"), Role::Width)},
        {&P::height, side("height", TR("filters", "Height"), Role::Height)},
    };
}

RaycastTable annotations() {
    return {
        {&P::box, onOff("box", TR("filters", "Bounding box"), TR("filters", "Outlines the volume, or its clip box."),
                        Role::Annotation)},
        {&P::axes, onOff("axes", TR("filters", "Axis marker"),
                         TR("filters", "Points along x, y and z, or to the patient's right, anterior and superior."),
                         Role::Annotation)},
        {&P::scaleBar,
         onOff("scale_bar", TR("filters", "Scale bar"),
               TR("filters", "In perspective, it holds at the depth of the volume's centre."), Role::Annotation)}};
}

} // namespace

RaycastTable tableOfView() {
    RaycastTable table;
    for (const auto& [section, part] : {std::pair{TR("filters", "Clipping"), clipping()},
                                        {TR("filters", "Camera"), camera()},
                                        {TR("filters", "Annotations"), annotations()}})
        for (const auto& field : part) table.emplace_back(field).parameter.section = section;
    return table;
}

} // namespace reticle
