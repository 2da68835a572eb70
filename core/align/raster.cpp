#include "core/align/raster.h"

#include <optional>
#include <span>

namespace reticle {
namespace {

/// An axis of a raster, as a count of values between two neighbours, and a count of lines of those.
struct Lines {
    Lines(const Size& size, size_t axis)
        : stride(axis == 0   ? 1
                 : axis == 1 ? size.x
                             : size.x * size.y),
          length(size[Axis(axis)]),
          count(size.count() / stride / length) {}

    Index stride, length, count;
};

bool isFine(const Raster& raster, size_t axis) {
    return raster.size[Axis(axis)] > 1 && norm(raster.toSpace.steps[axis]) < 1.5 * raster.finestStep();
}

void averageAlong(Raster& raster, size_t axis, int radius) {
    const auto [stride, length, count] = Lines(raster.size, axis);
    std::vector<float> result(raster.values.size());
    const Index reach = radius * stride, total = length * stride;
    for (Index line = 0; line < count; ++line) {
        const float* __restrict from = &raster.values[line * total];
        float* __restrict to = &result[line * total];
        for (Index offset = -reach; offset <= reach; offset += stride)
            for (Index index = std::max<Index>(-offset, 0); index < std::min(total, total - offset); ++index)
                to[index] += from[index + offset];
        for (Index place = 0; place < length; ++place) {
            const float share =
                1 / float(std::min(place + radius, length - 1) - std::max<Index>(place - radius, 0) + 1);
            for (Index index = place * stride; index < (place + 1) * stride; ++index) to[index] *= share;
        }
    }
    raster.values = std::move(result);
}

} // namespace

Raster Raster::of(const View& host, const Affine& toSpace) {
    Raster raster{host.box.size(), toSpace};
    raster.values.reserve(host.box.count());
    visitType(host.type, [&]<class T>(T) {
        std::optional<double> offset;
        forEachRow(host.box, [&](Index y, Index z, Index c, Index t) {
            const std::span row(host.row<T>(y, z, c, t), host.box.x.size());
            if (sizeof(T) <= 2 || std::is_same_v<T, float>) {
                raster.values.insert(raster.values.end(), row.begin(), row.end());
                return;
            }
            for (const double value : row) {
                if (!offset && std::isfinite(value)) offset = value;
                raster.values.push_back(float(value - offset.value_or(0)));
            }
        });
    });
    if (!isFloat(host.type)) return raster;
    double sum = 0, count = 0;
    for (const float value : raster.values) {
        sum += std::isfinite(value) ? value : 0;
        count += std::isfinite(value);
    }
    std::ranges::replace_if(
        raster.values, [](float value) { return !std::isfinite(value); }, float(sum / std::max(count, 1.0)));
    return raster;
}

Triple Raster::slopeAt(Index x, Index y, Index z) const {
    const auto slope = [&](Index dx, Index dy, Index dz) {
        const float after =
            at(std::min(x + dx, size.x - 1), std::min(y + dy, size.y - 1), std::min(z + dz, size.z - 1));
        return double(after - at(std::max<Index>(x - dx, 0), std::max<Index>(y - dy, 0), std::max<Index>(z - dz, 0))) /
               2;
    };
    return {slope(1, 0, 0), slope(0, 1, 0), slope(0, 0, 1)};
}

float Raster::sample(const Triple& index, Triple* slope) const {
    const auto below = [](double place, Index length) {
        return std::max<Index>(std::min(Index(place), length - 2), 0);
    };
    const Index x = below(index[0], size.x), y = below(index[1], size.y), z = below(index[2], size.z);
    const auto u = float(index[0] - double(x)), v = float(index[1] - double(y)), w = float(index[2] - double(z));
    const Index right = size.x > 1, down = size.y > 1 ? size.x : 0;
    // The value in one plane, and its slopes along x and y.
    const auto inPlane = [&](const float* corner) {
        const float upper = corner[right] - corner[0], lower = corner[down + right] - corner[down];
        const float top = corner[0] + u * upper, rise = corner[down] + u * lower - top;
        return std::array{top + v * rise, upper + v * (lower - upper), rise};
    };
    const float* corner = &values[(z * size.y + y) * size.x + x];
    const auto near = inPlane(corner), far = size.z > 1 ? inPlane(corner + size.x * size.y) : near;
    const auto between = [&](size_t part) { return near[part] + w * (far[part] - near[part]); };
    if (slope) *slope = {between(1), between(2), far[0] - near[0]};
    return between(0);
}

double Raster::finestStep() const {
    double finest = INFINITY;
    for (size_t axis = 0; axis < 3; ++axis)
        if (size[Axis(axis)] > 1) finest = std::min(finest, norm(toSpace.steps[axis]));
    return std::isfinite(finest) ? finest : 1;
}

Raster Raster::averaged(int radius) const {
    Raster result = *this;
    for (size_t axis = 0; axis < 3; ++axis)
        if (isFine(*this, axis)) averageAlong(result, axis, radius);
    return result;
}

Raster Raster::halved() const {
    Raster result{size};
    Affine toFine;
    std::array<Index, 3> factors{};
    for (size_t axis = 0; axis < 3; ++axis) {
        factors[axis] = isFine(*this, axis) && size[Axis(axis)] >= 8 ? 2 : 1;
        result.size[Axis(axis)] /= factors[axis];
        toFine.steps[axis][axis] = double(factors[axis]);
        toFine.first[axis] = double(factors[axis] - 1) / 2;
    }
    result.toSpace = toSpace * toFine;
    result.values.resize(result.size.count());
    const float share = 0.5f / float(factors[1] * factors[2]);
    for (Index z = 0; z < result.size.z * factors[2]; ++z)
        for (Index y = 0; y < result.size.y * factors[1]; ++y) {
            const float* from = &values[(z * size.y + y) * size.x];
            float* to = &result.values[(z / factors[2] * result.size.y + y / factors[1]) * result.size.x];
            for (Index x = 0; x < result.size.x; ++x)
                to[x] += share * (from[x * factors[0]] + from[(x + 1) * factors[0] - 1]);
        }
    return result;
}

std::vector<Raster> pyramidOf(Raster finest, Index fewestVoxels) {
    std::vector<Raster> levels;
    levels.push_back(std::move(finest));
    while (levels.back().size.count() > fewestVoxels) {
        Raster coarser = levels.back().halved();
        if (coarser.size == levels.back().size) break;
        levels.push_back(std::move(coarser));
    }
    return levels;
}

} // namespace reticle
