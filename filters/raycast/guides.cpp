#include "filters/raycast/guides.h"

namespace reticle {
namespace {

/// The box keeps at least this share of each axis.
constexpr double thinnest = 0.002;

/// How far a place moves in the picture for each unit of `motion`.
Point speedOf(const Viewpoint& view, const Triple& place, const Triple& motion) {
    constexpr double little = 1e-4;
    const Point from = view.project(place).value_or(Point{}), to = view.project(place + little * motion).value_or(from);
    return {(to.x - from.x) / little, (to.y - from.y) / little};
}

/// A motion along the line of sight hardly shows, so dragging up stands for pushing away.
Point slidingSpeedOf(const Viewpoint& view, const Triple& place, const Triple& motion) {
    const Point speed = speedOf(view, place, motion);
    const double sideways = norm(motion) * view.pixelsPerUnit();
    return std::hypot(speed.x, speed.y) > 0.25 * sideways ? speed : Point{0, std::copysign(sideways, -motion[2])};
}

void addLine(Guides& guides, const Viewpoint& view, const Triple& from, const Triple& to) {
    if (const auto line = view.project(from, to)) guides.lines.push_back(*line);
}

void addHandle(Guides& guides, const Viewpoint& view, const Triple& place, DragHandle handle) {
    const auto shown = view.project(place);
    if (!shown) return;
    handle.place = *shown;
    guides.handles.push_back(std::move(handle));
}

void addBox(Guides& guides, const Viewpoint& view) {
    for (const Viewpoint::Edge& edge : view.edges()) addLine(guides, view, edge.from, edge.to);
    const ViewParameters& p = view.parameters();
    for (size_t axis = 0; axis < 3; ++axis)
        for (const bool upper : {false, true}) {
            Triple shares = 0.5 * (p.clipFrom + p.clipTo);
            shares[axis] = view.side(axis, upper);
            const Triple place = view.placeAt(shares), motion = view.placeAt(shares + unitAxes[axis]) - place;
            const Interval allowed = upper ? Interval{std::min(p.clipFrom[axis] + thinnest, 1.0), 1}
                                           : Interval{0, std::max(p.clipTo[axis] - thinnest, 0.0)};
            addHandle(
                guides, view, place,
                {.pulls = {{(upper ? clipToKeys : clipFromKeys)[axis], slidingSpeedOf(view, place, motion), allowed}},
                 .hidden = !view.showsSide(axis, upper)});
        }
}

void addPlane(Guides& guides, const Viewpoint& view) {
    const ViewParameters& p = view.parameters();
    const Triple normal = view.clipNormal(p.clipAzimuth, p.clipElevation);
    const double offset = p.clipOffset * view.radius();
    std::array<std::vector<Triple>, 6> crossings;
    for (const Viewpoint::Edge& edge : view.edges()) {
        const double from = dot(normal, edge.from) - offset, to = dot(normal, edge.to) - offset;
        if ((from < 0) == (to < 0)) continue;
        for (const size_t side : edge.sides)
            crossings[side].push_back(edge.from + from / (from - to) * (edge.to - edge.from));
    }
    for (const std::vector<Triple>& ends : crossings)
        if (ends.size() == 2) addLine(guides, view, ends[0], ends[1]);

    // Both stand beside the centre, where the box has handles.
    const double length = 0.4 * view.radius();
    const Triple aside = 0.5 * length * view.turned(axesAfterTurning(p.clipAzimuth, p.clipElevation)[0]);
    const Triple grip = offset * normal - aside, foot = offset * normal + aside, tip = foot + length * normal;
    addLine(guides, view, grip, foot);
    addLine(guides, view, foot, tip);
    const auto turning = [&](double azimuth, double elevation) {
        return speedOf(view, tip,
                       length * (view.clipNormal(p.clipAzimuth + azimuth, p.clipElevation + elevation) - normal));
    };
    addHandle(guides, view, grip,
              {.pulls = {{"clip_offset", slidingSpeedOf(view, grip, view.radius() * normal), {-1, 1}}}});
    addHandle(
        guides, view, tip,
        {.pulls = {{"clip_azimuth", turning(1, 0), {-360, 360}}, {"clip_elevation", turning(0, 1), {-360, 360}}}});
}

} // namespace

Guides clipGuides(const Viewpoint& view) {
    Guides guides;
    if (view.parameters().clipBox) addBox(guides, view);
    if (view.parameters().clipPlane) addPlane(guides, view);
    return guides;
}

} // namespace reticle
