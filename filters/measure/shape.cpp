#include "filters/measure/shape.h"

#include <numbers>
#include <opencv2/core.hpp>
#include <span>

namespace reticle {
namespace {

using std::numbers::pi;

/// The share of all directions in a plane that lie nearer to one line than to the others.
double shareOfCircle(const Triple& line, std::span<const Triple> lines) {
    // The gaps to the next lines on either side, whose halves are its own.
    double ahead = pi, behind = pi;
    for (const Triple& other : lines) {
        if (other == line) continue;
        const double turn = std::fmod(std::atan2(cross(line, other)[2], dot(line, other)) + pi, pi);
        ahead = std::min(ahead, turn);
        behind = std::min(behind, pi - turn);
    }
    return (ahead + behind) / (2 * pi);
}

/// The part of a convex polygon on the sphere that lies on the side of a great circle that `pole` points to.
std::vector<Triple> clipped(const std::vector<Triple>& corners, const Triple& pole) {
    std::vector<Triple> kept;
    for (size_t i = 0; i < corners.size(); ++i) {
        const Triple &from = corners[i], &to = corners[(i + 1) % corners.size()];
        const double before = dot(from, pole), after = dot(to, pole);
        if (before >= 0) kept.push_back(from);
        if (before * after < 0) kept.push_back(std::abs(after) * from + std::abs(before) * to);
    }
    for (Triple& corner : kept) corner = (1 / norm(corner)) * corner;
    return kept;
}

/// The same in space: the area of the line's Voronoi cells on the sphere. It is exact, so that a surface does not
/// depend on the order in which the axes are stored.
double shareOfSphere(const Triple& line, std::span<const Triple> lines) {
    const Triple aside = std::ranges::min(unitAxes, {}, [&](const Triple& axis) { return std::abs(dot(axis, line)); });
    const Triple first = cross(line, aside), second = cross(line, first), lift = 1e-3 * line;
    std::vector<Triple> cell{lift + first, lift + second, lift - first, lift - second};
    for (const Triple& other : lines)
        if (other != line) cell = clipped(clipped(cell, line - other), line + other);
    // Each triangle's solid angle, by Van Oosterom and Strackee 1983.
    double area = 0;
    for (size_t i = 0; i < cell.size(); ++i) {
        const Triple &a = cell[i], &b = cell[(i + 1) % cell.size()];
        area += 2 * std::atan2(std::abs(dot(line, cross(a, b))), 1 + dot(line, a) + dot(line, b) + dot(a, b));
    }
    return area / (2 * pi);
}

} // namespace

Directions croftonDirections(const Metric& metric) {
    Directions directions;
    std::vector<Triple> units;
    std::vector<double> lengths;
    // The neighbours after the centre of a 3×3×3 cube, of which the first four lie in its plane.
    for (int index = 14; index < (metric.isVolume ? 27 : 18); ++index) {
        const auto& way = directions.all[directions.count++] = {index % 3 - 1, index / 3 % 3 - 1, index / 9 - 1, 0};
        const Triple offset = Affine{metric.edges}({double(way.x), double(way.y), double(way.z)});
        units.push_back(1 / lengths.emplace_back(norm(offset)) * offset);
    }
    // A perimeter is π times the mean width, and a surface 4 times the mean shadow.
    const double whole = (metric.isVolume ? 4 : pi) * metric.sizeOf(1);
    for (size_t i = 0; i < units.size(); ++i)
        directions.all[i].weight =
            whole * (metric.isVolume ? shareOfSphere : shareOfCircle)(units[i], units) / lengths[i];
    return directions;
}

Triple axesOf(const Object& object, const Metric& metric) {
    const auto pixels = double(object.pixels);
    const int axes = metric.isVolume ? 3 : 2;
    cv::Matx33d inPixels, edges;
    for (int i = 0; i < axes; ++i)
        for (int j = 0; j < axes; ++j) {
            inPixels(i, j) = (object.products[i][j] - object.places[i] * object.places[j] / pixels) / pixels;
            edges(i, j) = metric.edges[j][i] / metric.step[0];
        }
    const cv::Matx33d covariance = edges * inPixels * edges.t();
    cv::Vec3d variances;
    cv::eigen(covariance, variances);
    const auto length = [&](int i) {
        return metric.step[0] * std::sqrt((metric.isVolume ? 20 : 16) * std::max(variances[i], 0.0));
    };
    return {length(0), length(1), length(2)};
}

double roundnessOf(double size, double boundary, const Metric& metric) {
    return metric.isVolume ? std::cbrt(36 * pi * size * size) / boundary : 4 * pi * size / (boundary * boundary);
}

} // namespace reticle
