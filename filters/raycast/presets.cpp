#include "filters/raycast/presets.h"

namespace reticle {
namespace {

/// A preset for CT, from points whose positions are Hounsfield units.
Preset hounsfield(const Choice& choice, Interval range, double iso, Curve colour, Curve opacity) {
    for (Curve* curve : {&colour, &opacity})
        for (Curve::Point& point : curve->points) point.position = (point.position - range.low) / range.width();
    return {choice, colour, opacity, range, iso};
}

} // namespace

const std::vector<Preset>& raycastPresets() {
    static const std::vector<Preset> presets{
        {{"auto", TR("filters", "Automatic")}},
        {{"fluorescence", TR("filters", "Fluorescence")},
         std::nullopt,
         Curve{{{0.08, {0}}, {0.3, {0.04}}, {0.6, {0.2}}, {1, {0.6}}}}},
        {{"translucent", TR("filters", "Translucent")},
         Curve{{{0, {0.2, 0.45, 1}}, {0.5, {0.5, 0.9, 1}}, {1, {1, 0.95, 0.8}}}},
         Curve{{{0.1, {0}}, {0.6, {0.02}}, {1, {0.15}}}}},
        {{"vessels", TR("filters", "Angiogram")},
         Curve{{{0.15, {0.72, 0.1, 0.08}}, {0.45, {0.95, 0.35, 0.25}}, {1, {1, 0.95, 0.8}}}},
         Curve{{{0.15, {0}}, {0.35, {0.6}}, {1, {0.95}}}}},
        {{"mri", TR("filters", "MRI")},
         Curve{{{0.3, {0.7, 0.42, 0.38}}, {0.65, {0.98, 0.78, 0.7}}, {1, {1, 0.97, 0.92}}}},
         Curve{{{0.42, {0}}, {0.6, {0.7}}, {1, {0.95}}}}},
        hounsfield({"ct_bone", TR("filters", "CT: bone")}, {100, 1300}, 350,
                   {{{150, {0.7, 0.3, 0.2}}, {330, {0.88, 0.7, 0.52}}, {550, {0.96, 0.9, 0.76}}, {1300, {1, 1, 0.96}}}},
                   {{{200, {0}}, {420, {0.6}}, {1300, {0.95}}}}),
        hounsfield({"ct_vessels", TR("filters", "CT: vessels, with contrast")}, {0, 1000}, 180,
                   {{{120, {0.6, 0.06, 0.05}},
                     {300, {0.9, 0.16, 0.12}},
                     {420, {0.96, 0.66, 0.52}},
                     {560, {0.96, 0.93, 0.85}}}},
                   {{{120, {0}}, {220, {0.2}}, {420, {0.3}}, {650, {0.9}}}}),
        hounsfield({"ct_soft_tissue", TR("filters", "CT: soft tissue")}, {-200, 600}, 0,
                   {{{-100, {0.95, 0.8, 0.45}},
                     {0, {0.66, 0.2, 0.15}},
                     {70, {0.85, 0.36, 0.3}},
                     {200, {0.98, 0.66, 0.52}},
                     {400, {1, 0.97, 0.88}}}},
                   {{{-30, {0}}, {40, {0.35}}, {200, {0.6}}, {600, {0.95}}}}),
        hounsfield({"ct_skin", TR("filters", "CT: skin")}, {-600, 900}, -350,
                   {{{-600, {0.85, 0.58, 0.46}}, {0, {0.95, 0.74, 0.62}}, {900, {1, 1, 0.95}}}},
                   {{{-525, {0}}, {-225, {0.8}}}}),
        hounsfield({"ct_lung", TR("filters", "CT: lungs and airways")}, {-1000, 0}, -500,
                   {{{-900, {0.3, 0.5, 0.95}}, {-600, {0.55, 0.8, 1}}, {-350, {1, 0.9, 0.85}}}},
                   {{{-920, {0}}, {-750, {0.01}}, {-550, {0.08}}, {-400, {0.08}}, {-300, {0}}}}),
    };
    return presets;
}

} // namespace reticle
