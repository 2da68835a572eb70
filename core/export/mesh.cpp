#include "core/export/mesh.h"

#include <meshoptimizer.h>

namespace reticle {

void Mesh::smooth(int passes, const Progress& progress) {
    std::vector<Triple> pulls;
    std::vector<int> counts;
    for (int step = 0; step < 2 * passes; ++step) {
        progress.check();
        pulls.assign(vertices.size(), {});
        counts.assign(vertices.size(), 0);
        // In a closed surface, each edge leads once from either of its ends.
        for (const auto& triangle : triangles)
            for (size_t corner = 0; corner < 3; ++corner) {
                const std::uint32_t from = triangle[corner], to = triangle[(corner + 1) % 3];
                for (size_t axis = 0; axis < 3; ++axis) pulls[from][axis] += vertices[to][axis] - vertices[from][axis];
                ++counts[from];
            }
        const double factor = step % 2 == 0 ? 0.5 : -0.52;
        for (size_t vertex = 0; vertex < vertices.size(); ++vertex)
            for (size_t axis = 0; axis < 3; ++axis)
                vertices[vertex][axis] += float(factor * pulls[vertex][axis] / counts[vertex]);
    }
}

void Mesh::thin(double share, double tolerance) {
    constexpr size_t fewest = 24, stride = sizeof vertices[0];
    if (share >= 1 || triangles.size() <= fewest) return;
    const float* places = vertices.front().data();
    const size_t wanted = std::max(size_t(share * double(triangles.size())), fewest);
    // The library's error is a share of the mesh's extent.
    const auto error = float(tolerance / meshopt_simplifyScale(places, vertices.size(), stride));
    auto kept = triangles;
    const size_t corners = meshopt_simplify(kept.front().data(), triangles.front().data(), 3 * triangles.size(), places,
                                            vertices.size(), stride, 3 * wanted, error, 0, nullptr);
    if (corners == 0) return;
    kept.resize(corners / 3);
    vertices.resize(
        meshopt_optimizeVertexFetch(vertices.data(), kept.front().data(), corners, places, vertices.size(), stride));
    triangles = std::move(kept);
}

void Mesh::transform(const Affine& affine) {
    for (auto& vertex : vertices) {
        const Triple moved = affine({vertex[0], vertex[1], vertex[2]});
        vertex = {float(moved[0]), float(moved[1]), float(moved[2])};
    }
    if (dot(cross(affine.steps[0], affine.steps[1]), affine.steps[2]) < 0)
        for (auto& triangle : triangles) std::swap(triangle[1], triangle[2]);
}

} // namespace reticle
