#include "filters/raycast/annotations.h"

#include <fmt/format.h>

#include "core/base/units.h"
#include "core/image/geometry.h"
#include "filters/raycast/lettering.h"

namespace reticle {
namespace {

struct Scale {
    double units; ///< Of the view.
    std::string label;
};

/// The longest round length up to `most` units of the view; in pixels along x, where the unit is not known.
Scale scaleUpTo(double most, const Calibration& calibration) {
    constexpr std::array prefixes{"p", "n", "u", "m", "", "k"};
    const Triple spacing = calibration.proportions();
    const double picometres = std::ranges::min(spacing) * metresPer(calibration.unit).value_or(0) * 1e12;
    if (const double longest = most * picometres; calibration.spacing[0] && longest >= 1 && longest < 1e18) {
        const double length = roundNumberBelow(longest);
        const auto thousands = size_t(std::log10(length) / 3 + 1e-9);
        return {length / picometres,
                fmt::format("{:.0f} {}m", length / std::pow(1000, thousands), prefixes[thousands])};
    }
    const double pixel = spacing[0] / std::ranges::min(spacing), length = roundNumberBelow(std::max(most / pixel, 1.0));
    return {length * pixel, fmt::format("{:.0f} px", length)};
}

/// A small picture has larger letters for its size.
double emFor(double side) {
    return std::clamp(9.0, side / 52, side / 34);
}

class Annotator {
public:
    Annotator(const Viewpoint& view, double background)
        : view_(view),
          em_(emFor(std::min(view.parameters().width, view.parameters().height))),
          paper_(grey(float(background))),
          ink_(grey(background > 0.5 ? 0.08f : 0.95f)) {}

    void addBox() {
        for (const Viewpoint::Edge& edge : view_.edges())
            if (const auto line = view_.project(edge.from, edge.to))
                add({(*line)[0], (*line)[1]},
                    {.radius = float(em_ / 26), .colour = ink_, .opacity = 0.3f, .behind = edge.hidden});
    }

    void addAxes(const Calibration& calibration) {
        const bool anatomical = calibration.patient.has_value();
        const std::array<Vec3, 3> colours{{{0.95f, 0.35f, 0.3f}, {0.3f, 0.78f, 0.35f}, {0.3f, 0.55f, 1}}};
        std::array<Triple, 3> directions{{{-1, 0, 0}, {0, 0, -1}, {0, -1, 0}}};
        if (!anatomical) directions = directionsOf(calibration.turn);
        for (Triple& direction : directions) direction = view_.turned(direction);
        std::array<size_t, 3> farthestFirst{0, 1, 2};
        std::ranges::sort(farthestFirst, std::greater(), [&](size_t axis) { return directions[axis][2]; });

        const Point origin{4.8 * em_, view_.parameters().height - 4.8 * em_};
        std::vector<Point> letters;
        for (const size_t axis : farthestFirst) {
            const Triple& direction = directions[axis];
            const double seen = std::hypot(direction[0], direction[1]);
            const Point tip{origin.x + 2.5 * em_ * direction[0], origin.y + 2.5 * em_ * direction[1]};
            // One that points at the viewer has its letter beside the others' lines.
            const Point beyond = seen > 0.15 ? Point{direction[0] / seen, direction[1] / seen}
                                             : Point{anatomical ? 0.8 : -0.8, anatomical ? 0.8 : -0.8};
            Point letter{tip.x + em_ * beyond.x, tip.y + em_ * beyond.y};
            for (const Point& other : letters)
                if (std::hypot(other.x - letter.x, other.y - letter.y) < 1.2 * em_) letter.y = other.y + 1.3 * em_;
            letters.push_back(letter);
            std::vector<Polyline> lines =
                lettering(std::string_view(anatomical ? "RAS" : "xyz").substr(axis, 1), letter, em_);
            lines.push_back({origin, tip});
            addLegibly(lines, colours[axis]);
        }
    }

    void addScale(const Calibration& calibration) {
        const Scale scale = scaleUpTo(12 * em_ / view_.pixelsPerUnit(), calibration);
        const double half = scale.units * view_.pixelsPerUnit() / 2, tick = 0.25 * em_;
        const Point middle{view_.parameters().width - 2 * em_ - std::max(half, 3 * em_),
                           view_.parameters().height - 2 * em_};
        std::vector<Polyline> lines = lettering(scale.label, {middle.x, middle.y - 1.3 * em_}, em_);
        lines.push_back({{middle.x - half, middle.y}, {middle.x + half, middle.y}});
        for (const double x : {middle.x - half, middle.x + half})
            lines.push_back({{x, middle.y - tick}, {x, middle.y + tick}});
        addLegibly(lines, ink_);
    }

    std::vector<Stroke> strokes;

private:
    void add(const Polyline& line, Stroke stroke) {
        for (size_t i = 1; i < line.size(); ++i) {
            std::tie(stroke.x0, stroke.y0) = std::pair(float(line[i - 1].x), float(line[i - 1].y));
            std::tie(stroke.x1, stroke.y1) = std::pair(float(line[i].x), float(line[i].y));
            strokes.push_back(stroke);
        }
    }

    /// With a rim in the background's colour, for where the volume lies beneath.
    void addLegibly(const std::vector<Polyline>& lines, Vec3 colour) {
        for (const Polyline& line : lines) add(line, {.radius = float(em_ / 7), .colour = paper_});
        for (const Polyline& line : lines) add(line, {.radius = float(em_ / 15), .colour = colour});
    }

    const Viewpoint& view_;
    double em_; ///< The height of a capital, which every other size follows.
    Vec3 paper_, ink_;
};

} // namespace

std::vector<Stroke> annotations(const Viewpoint& view, const Calibration& calibration, double background) {
    Annotator annotator(view, background);
    if (view.parameters().box) annotator.addBox();
    if (view.parameters().axes) annotator.addAxes(calibration);
    if (view.parameters().scaleBar) annotator.addScale(calibration);
    return annotator.strokes;
}

} // namespace reticle
