#pragma once

#include "core/operation/filter.h"
#include "filters/raycast/raycast.h"

namespace reticle {

enum class Projection { Perspective, Orthographic };

/// What is looked at, and from where.
struct ViewParameters {
    int width, height;
    double azimuth, elevation, zoom, panX, panY;
    Projection projection;
    std::optional<double> distance;
    double fieldOfView, aperture, focus;

    bool clipBox, clipPlane;
    Triple clipFrom, clipTo; ///< Shares of the volume's x, y and z.
    double clipAzimuth, clipElevation, clipOffset;

    bool box, axes, scaleBar;
};

inline constexpr std::array clipFromKeys{"clip_x_from", "clip_y_from", "clip_z_from"},
    clipToKeys{"clip_x_to", "clip_y_to", "clip_z_to"};

struct SlotParameters {
    std::optional<bool> show;
    std::optional<int> channel;
    size_t preset;
    std::optional<double> low, high, iso;
    std::optional<Curve> colour, opacity;
    double density;
};

/// A parameter's key in a slot: `low` for the first, and `low2` for the second.
inline std::string keyInSlot(const char* key, size_t index) {
    return key + (index == 0 ? "" : std::to_string(index + 1));
}

struct RaycastParameters : ViewParameters {
    RayMode mode;
    std::array<SlotParameters, Slots::mostChannels> slots;
    std::optional<int> labelChannel;
    double labelOpacity;

    double lightAzimuth, lightElevation, ambient, diffuse, specular, shininess;
    double light, lightSize, sky, ground, glow, exposure;
    int bounces;

    double background, step;
    std::optional<int> samples;
    int seed;
};

using RaycastTable = std::vector<Field<RaycastParameters>>;

/// The parameter table for ViewParameters.
RaycastTable tableOfView();

} // namespace reticle
