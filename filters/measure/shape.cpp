#include "filters/measure/shape.h"

#include <numbers>
#include <opencv2/core.hpp>

namespace reticle {
namespace {

using std::numbers::pi;

/// Evenly spread over a half circle, or over a sphere by Fibonacci's spiral.
Triple evenDirection(int index, int count, bool inVolume) {
    const double share = (index + 0.5) / count;
    if (!inVolume) return {std::cos(pi * share), std::sin(pi * share), 0};
    const double z = 1 - 2 * share, across = std::sqrt(1 - z * z), angle = 2 * pi * index / std::numbers::phi;
    return {across * std::cos(angle), across * std::sin(angle), z};
}

} // namespace

Directions croftonDirections(const Metric& metric) {
    constexpr int samples = 40'000;

    Directions directions;
    std::vector<Triple> units;
    std::vector<double> lengths;
    // The neighbours after the centre of a 3×3×3 cube, of which the first four lie in its plane.
    for (int index = 14; index < (metric.isVolume ? 27 : 18); ++index) {
        const auto& way = directions.all[directions.count++] = {index % 3 - 1, index / 3 % 3 - 1, index / 9 - 1, 0};
        const Triple offset = Affine{metric.edges}({double(way.x), double(way.y), double(way.z)});
        units.push_back(1 / lengths.emplace_back(norm(offset)) * offset);
    }
    std::vector<int> nearest(units.size());
    for (int index = 0; index < samples; ++index) {
        const Triple sample = evenDirection(index, samples, metric.isVolume);
        ++nearest[std::ranges::max_element(units, {}, [&](const Triple& unit) { return std::abs(dot(unit, sample)); }) -
                  units.begin()];
    }
    // A perimeter is π times the mean width, and a surface 4 times the mean shadow.
    const double whole = (metric.isVolume ? 4 : pi) * metric.voxelSize();
    for (size_t i = 0; i < units.size(); ++i) directions.all[i].weight = whole * nearest[i] / samples / lengths[i];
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
