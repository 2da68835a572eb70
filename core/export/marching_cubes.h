#pragma once

#include <map>
#include <unordered_map>

#include "core/export/mesh.h"
#include "core/image/tile.h"

namespace reticle {

/// The surfaces in a volume (Lorensen and Cline 1987), in its voxel indices, from one plane after another. They are
/// closed at the volume's faces. Voxels that meet only at an edge or a corner stay apart.
class MarchingCubes {
public:
    /// With a level, one surface encloses the values above it. With none, each whole number above 0 gets its own.
    MarchingCubes(Index width, Index height, std::optional<double> level);

    /// Takes the next plane, as a host view of float64.
    void add(const View& plane);
    Index triangleCount() const { return triangleCount_; }
    /// By label, which is 1 for a level.
    std::map<std::uint32_t, Mesh> finish() &&;

private:
    /// With a margin of background.
    struct Plane {
        std::vector<std::uint32_t> labels;
        std::vector<double> values; ///< Only for a level.
        /// The vertices on the edges that begin in this plane.
        std::unordered_map<Index, std::uint32_t> vertices;
    };

    Plane emptyPlane() const;
    void march(Plane next);
    void addCube(Index x, Index y, const std::array<std::uint32_t, 8>& labels, std::uint32_t label);
    std::uint32_t vertexOn(Index x, Index y, int edge, std::uint32_t label, Mesh& mesh);

    Index stride_, rows_;
    std::optional<double> level_;
    Index z_ = -1; ///< Of the lower plane.
    std::array<Plane, 2> planes_;
    std::map<std::uint32_t, Mesh> meshes_;
    Index triangleCount_ = 0;
};

} // namespace reticle
