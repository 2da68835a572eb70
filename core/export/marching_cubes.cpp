#include "core/export/marching_cubes.h"

#include <algorithm>
#include <utility>

namespace reticle {
namespace {

// The bits of a corner's number are its x, y and z. An edge's number is 3 × its lower corner + its axis.
using Loop = std::vector<int>;

int edgeBetween(int a, int b) {
    return 3 * std::min(a, b) + std::countr_zero(unsigned(a ^ b));
}

/// The closed paths, through the middles of a cube's edges, that part its inner corners from the others. On each face
/// they cut off each run of inner corners by itself, so the two cubes at a face agree.
std::vector<Loop> loopsOf(int inner) {
    std::map<int, int> next;
    for (int axis = 0; axis < 3; ++axis)
        for (const int side : {0, 1}) {
            // Counter-clockwise, as seen from outside.
            const int u = 1 << (axis + 2 - side) % 3, v = 1 << (axis + 1 + side) % 3, first = side << axis;
            const std::array corners{first, first | u, first | u | v, first | v};
            const auto isInner = [&](int at) { return (inner >> corners[at % 4] & 1) != 0; };
            const auto edgeAfter = [&](int at) { return edgeBetween(corners[at % 4], corners[(at + 1) % 4]); };
            for (int enter = 0; enter < 4; ++enter) {
                if (isInner(enter) || !isInner(enter + 1)) continue;
                int leave = enter + 1;
                while (isInner(leave + 1)) ++leave;
                next[edgeAfter(enter)] = edgeAfter(leave);
            }
        }
    std::vector<Loop> loops;
    while (!next.empty()) {
        Loop& loop = loops.emplace_back();
        for (int edge = next.begin()->first; next.contains(edge); edge = next.extract(edge).mapped())
            loop.push_back(edge);
    }
    return loops;
}

const std::vector<Loop>& loopsFor(int inner) {
    static const auto all = [] {
        std::array<std::vector<Loop>, 256> cases;
        for (int corners = 0; corners < 256; ++corners) cases[corners] = loopsOf(corners);
        return cases;
    }();
    return all[inner];
}

} // namespace

MarchingCubes::MarchingCubes(Index width, Index height, std::optional<double> level)
    : stride_(width + 2), rows_(height + 2), level_(level), planes_{Plane(), emptyPlane()} {}

void MarchingCubes::add(const View& plane) {
    Plane next = emptyPlane();
    forEachRow(plane.box, [&](Index y, Index z, Index c, Index t) {
        const auto* row = plane.row<const double>(y, z, c, t);
        const Index first = (y + 1) * stride_ + 1;
        std::transform(row, row + stride_ - 2, &next.labels[first], [&](double value) {
            return level_ ? std::uint32_t(value > *level_) : std::uint32_t(std::max(value, 0.0));
        });
        if (level_) std::copy_n(row, stride_ - 2, &next.values[first]);
    });
    march(std::move(next));
}

std::map<std::uint32_t, Mesh> MarchingCubes::finish() && {
    march(emptyPlane());
    return std::move(meshes_);
}

MarchingCubes::Plane MarchingCubes::emptyPlane() const {
    return {std::vector<std::uint32_t>(stride_ * rows_), std::vector<double>(level_ ? stride_ * rows_ : 0, NAN)};
}

void MarchingCubes::march(Plane next) {
    planes_[0] = std::exchange(planes_[1], std::move(next));
    for (Index y = 0; y + 1 < rows_; ++y) {
        const std::uint32_t *low = &planes_[0].labels[y * stride_], *high = &planes_[1].labels[y * stride_];
        for (Index x = 0; x + 1 < stride_; ++x) {
            const std::array labels{low[x],  low[x + 1],  low[x + stride_],  low[x + stride_ + 1],
                                    high[x], high[x + 1], high[x + stride_], high[x + stride_ + 1]};
            std::uint32_t differences = 0;
            for (const std::uint32_t label : labels) differences |= label ^ labels[0];
            if (differences == 0) continue;
            for (const std::uint32_t& label : labels)
                if (label != 0 && std::ranges::find(labels, label) == &label) addCube(x, y, labels, label);
        }
    }
    ++z_;
}

void MarchingCubes::addCube(Index x, Index y, const std::array<std::uint32_t, 8>& labels, std::uint32_t label) {
    int inner = 0;
    for (int corner = 0; corner < 8; ++corner) inner |= int(labels[corner] == label) << corner;
    Mesh& mesh = meshes_[label];
    const size_t before = mesh.triangles.size();
    for (const Loop& loop : loopsFor(inner)) {
        std::array<std::uint32_t, 12> corners{};
        const size_t count = loop.size();
        for (size_t at = 0; at < count; ++at) corners[at] = vertexOn(x, y, loop[at], label, mesh);
        if (count <= 5) {
            for (size_t at = 2; at < count; ++at) mesh.triangles.push_back({corners[0], corners[at - 1], corners[at]});
            continue;
        }
        // A longer loop's diagonals could lie in a face, and meet those of the next cube. So it gets a middle.
        std::array<float, 3> middle{};
        for (size_t at = 0; at < count; ++at) {
            for (size_t axis = 0; axis < 3; ++axis) middle[axis] += mesh.vertices[corners[at]][axis] / float(count);
            mesh.triangles.push_back({std::uint32_t(mesh.vertices.size()), corners[at], corners[(at + 1) % count]});
        }
        mesh.vertices.push_back(middle);
    }
    triangleCount_ += Index(mesh.triangles.size() - before);
}

std::uint32_t MarchingCubes::vertexOn(Index x, Index y, int edge, std::uint32_t label, Mesh& mesh) {
    const int corner = edge / 3, axis = edge % 3;
    const std::array<Index, 3> from{x + (corner & 1), y + (corner >> 1 & 1), corner >> 2};
    Plane& plane = planes_[from[2]];
    const Index index = from[1] * stride_ + from[0];
    // An edge between two labels has a vertex for each.
    const auto [vertex, isNew] = plane.vertices.try_emplace((3 * index + axis) * 2 + (plane.labels[index] == label),
                                                            std::uint32_t(mesh.vertices.size()));
    if (!isNew) return vertex->second;
    double share = 0.5;
    if (level_) {
        const double start = plane.values[index];
        const double end = axis == 2 ? planes_[1].values[index] : plane.values[index + (axis == 0 ? 1 : stride_)];
        // No two vertices may fall together at a voxel that has just the level.
        if (std::isfinite(end - start)) share = std::clamp((*level_ - start) / (end - start), 0.01, 0.99);
    }
    auto& place = mesh.vertices.emplace_back(std::array{float(from[0] - 1), float(from[1] - 1), float(z_ + from[2])});
    place[axis] += float(share);
    return vertex->second;
}

} // namespace reticle
