#include "core/base/limits.h"
#include "filters/module.h"
#include "filters/raycast/operation.h"
#include "filters/raycast/presets.h"

namespace reticle {
namespace {

using P = RaycastParameters;

constexpr auto shaded = "composite iso", lit = "composite iso pathtrace", traced = "pathtrace";
constexpr Interval channelRange{0, limits::channels - 1};

std::vector<Choice> presetChoices() {
    std::vector<Choice> choices;
    for (const Preset& preset : raycastPresets()) choices.push_back(preset.choice);
    return choices;
}

RaycastTable mode() {
    return {{&P::mode,
             {.key = "mode",
              .label = TR("filters", "Mode"),
              .help = TR("filters",
                         "How the values along each ray become a colour. For the minimum, clip away what lies round "
                         "the specimen."),
              .kind = Kind::Choice,
              .initial = "composite",
              .choices = {{"composite", TR("filters", "Shaded")},
                          {"mip", TR("filters", "Maximum intensity")},
                          {"minip", TR("filters", "Minimum intensity")},
                          {"average", TR("filters", "Average")},
                          {"iso", TR("filters", "Isosurface")},
                          {"pathtrace", TR("filters", "Path traced")}}}}};
}

RaycastTable slot(size_t index) {
    RaycastTable table;
    const auto add = [&](auto member, Parameter row) {
        row.key = keyInSlot(row.key.c_str(), index);
        row.slot = int(index) + 1;
        row.companions = {keyInSlot("low", index), keyInSlot("high", index), keyInSlot("colour", index)};
        table.emplace_back([=](P& all) -> auto& { return all.slots[index].*member; }, row);
    };
    using L = SlotParameters;
    add(&L::show,
        {.key = "show",
         .label = TR("filters", "Show"),
         .help = TR("filters",
                    "Whether this slot is drawn. Auto draws up to four channels, unless the first slot names its own."),
         .kind = Kind::Switch,
         .initial = Auto{},
         .role = Role::Shown});
    add(&L::channel,
        {.key = "channel",
         .label = TR("filters", "Channel"),
         .help = TR("filters", "This slot's channel, counted from 0. Auto takes the next that no slot has."),
         .kind = Kind::Integer,
         .initial = Auto{},
         .range = channelRange,
         .role = Role::Channel});
    add(&L::preset,
        {.key = "preset",
         .label = TR("filters", "Preset"),
         .help = TR("filters",
                    "Supplies the levels and curves that are left on auto. Those for CT expect Hounsfield units."),
         .kind = Kind::Choice,
         .initial = "auto",
         .choices = presetChoices(),
         .role = Role::Preset});
    add(&L::opacity, {.key = "opacity",
                      .label = TR("filters", "Opacity"),
                      .help = TR("filters", "How much light the thickness of one voxel stops, from low to high."),
                      .kind = Kind::OpacityCurve,
                      .initial = Auto{},
                      .onlyWhen = {"mode", "composite pathtrace"}});
    add(&L::colour, {.key = "colour",
                     .label = TR("filters", "Colour"),
                     .help = TR("filters", "The colours from low to high."),
                     .kind = Kind::ColourCurve,
                     .initial = Auto{}});
    add(&L::iso, {.key = "iso",
                  .label = TR("filters", "Level"),
                  .help = TR("filters", "The value on the surface. Auto is the preset's, or else Otsu's threshold."),
                  .initial = Auto{},
                  .role = Role::Level,
                  .onlyWhen = {"mode", "iso"}});
    add(&L::low, {.key = "low",
                  .label = TR("filters", "Low"),
                  .help = TR("filters", "The value at which the curves begin."),
                  .initial = Auto{},
                  .role = Role::Level});
    add(&L::high, {.key = "high",
                   .label = TR("filters", "High"),
                   .help = TR("filters", "The value at which the curves end."),
                   .initial = Auto{},
                   .role = Role::Level});
    add(&L::density, {.key = "density",
                      .label = TR("filters", "Density"),
                      .help = TR("filters", "Each voxel stops as much light as this many would."),
                      .initial = 1.0,
                      .range = {0.001, 100},
                      .usual = {0.02, 3},
                      .onlyWhen = {"mode", "composite pathtrace"}});
    return table;
}

RaycastTable labels() {
    const Text section = TR("filters", "Labels");
    return {{&P::labelChannel,
             {.key = "label_channel",
              .label = TR("filters", "Label channel"),
              .help = TR(
                  "filters",
                  "The channel that holds labels: of the Labels input, or of the volume if that input is not wired."),
              .kind = Kind::Integer,
              .initial = Auto{},
              .range = channelRange,
              .usual = {0, 7},
              .section = section}},
            {&P::labelOpacity,
             {.key = "label_opacity",
              .label = TR("filters", "Label opacity"),
              .help = TR("filters", "How much light the thickness of one labelled voxel stops."),
              .initial = 0.3,
              .range = {0, 1},
              .onlyWhen = {"mode", "composite mip minip average pathtrace"},
              .section = section}}};
}

RaycastTable lighting() {
    RaycastTable table;
    const auto add = [&](auto member, const char* modes, Parameter row) {
        row.onlyWhen = {"mode", modes};
        row.section = TR("filters", "Lighting");
        table.emplace_back(member, row);
    };
    const auto number = [](const char* key, Text label, Text help, double initial, Interval range,
                           Interval usual = {}) {
        return Parameter{.key = key, .label = label, .help = help, .initial = initial, .range = range, .usual = usual};
    };
    add(&P::lightAzimuth, lit,
        number("light_azimuth", TR("filters", "Light right"),
               TR("filters", "How many degrees the light stands to the right of the camera."), -50, {-360, 360},
               {-180, 180}));
    add(&P::lightElevation, lit,
        number("light_elevation", TR("filters", "Light up"),
               TR("filters", "How many degrees the light stands above the camera."), 35, {-360, 360}, {-90, 90}));
    add(&P::ambient, shaded,
        number("ambient", TR("filters", "Ambient"), TR("filters", "Light that reaches everything alike."), 0.25,
               {0, 2}));
    add(&P::diffuse, shaded,
        number("diffuse", TR("filters", "Diffuse"), TR("filters", "Light on what faces the lamp or the camera."), 1,
               {0, 2}));
    add(&P::light, traced,
        number("light", TR("filters", "Light"), TR("filters", "The strength of the lamp, which casts shadows."), 1.5,
               {0, 100}, {0, 4}));
    add(&P::lightSize, traced,
        number("light_size", TR("filters", "Light size"),
               TR("filters", "The lamp's radius, in radii of the volume. A larger one softens the shadows."), 0.6,
               {0, 3}));
    add(&P::sky, traced,
        number("sky", TR("filters", "Sky"), TR("filters", "The light of the surroundings, from above."), 0.3, {0, 100},
               {0, 2}));
    add(&P::ground, traced,
        number("ground", TR("filters", "Ground"), TR("filters", "The light of the surroundings, from below."), 0.08,
               {0, 100}, {0, 2}));
    add(&P::glow, traced,
        number("glow", TR("filters", "Glow"),
               TR("filters", "Lets what is in shadow show in its own colour. It lights nothing else."), 0, {0, 10},
               {0, 1}));
    add(&P::specular, lit,
        number("specular", TR("filters", "Specular"), TR("filters", "The strength of highlights."), 0.25, {0, 2}));
    add(&P::shininess, lit,
        number("shininess", TR("filters", "Shininess"), TR("filters", "More makes highlights smaller."), 40, {1, 200}));
    add(&P::exposure, traced,
        number("exposure", TR("filters", "Exposure"), TR("filters", "Brightens the volume by this many stops."), 0,
               {-10, 10}, {-3, 3}));
    add(&P::background, lit,
        number("background", TR("filters", "Background"), TR("filters", "From black to white. It sheds no light."), 0,
               {0, 1}));
    return table;
}

RaycastTable quality() {
    const Text section = TR("filters", "Quality");
    return {
        {&P::samples,
         {.key = "samples",
          .label = TR("filters", "Samples"),
          .help = TR("filters",
                     "The rays for each pixel. More smooth edges and noise. Auto is 256 for path tracing, and else 1."),
          .kind = Kind::Integer,
          .initial = Auto{},
          .range = {1, 65536},
          .usual = {1, 1024},
          .role = Role::Samples,
          .section = section}},
        {&P::step,
         {.key = "step",
          .label = TR("filters", "Step"),
          .help = TR("filters", "The distance between a ray's samples, in shortest sides of a voxel."),
          .initial = 0.5,
          .range = {0.05, 8},
          .usual = {0.2, 2},
          .onlyWhen = {"mode", "composite mip minip average iso"},
          .section = section}},
        {&P::bounces,
         {.key = "bounces",
          .label = TR("filters", "Bounces"),
          .help = TR("filters", "How often light may scatter on its way."),
          .kind = Kind::Integer,
          .initial = 6.0,
          .range = {1, 1000},
          .usual = {1, 32},
          .onlyWhen = {"mode", traced},
          .section = section}},
        {&P::seed,
         {.key = "seed",
          .label = TR("filters", "Seed"),
          .help = TR("filters", "Another gives other noise."),
          .kind = Kind::Integer,
          .initial = 0.0,
          .range = {0, 9'999'999},
          .usual = {0, 100},
          .onlyWhen = {"mode", traced},
          .section = section}}};
}

} // namespace

Module raycastModule() {
    RaycastTable table;
    for (const RaycastTable& part :
         {mode(), slot(0), slot(1), slot(2), slot(3), labels(), lighting(), tableOfView(), quality()})
        std::ranges::copy(part, std::back_inserter(table));
    return {{declare<Raycast>(
                {.name = "raycast",
                 .otherNames = "3d viewer; volume rendering; isosurface",
                 .label = TR("filters", "Ray cast"),
                 .help = TR("filters", "Shows a volume in 3D, as an RGB picture."),
                 .inputs = {{"volume", TR("filters", "Volume")}, {"labels", TR("filters", "Labels"), Content::Labels}},
                 .optionalInputs = 1},
                table)},
            addRaycastCpuKernels,
            addRaycastReferenceKernels};
}

} // namespace reticle
