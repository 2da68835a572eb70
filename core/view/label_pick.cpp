#include "core/view/label_pick.h"

#include "core/engine/engine.h"

namespace reticle {

std::optional<VoxelIndex> labelledVoxelAt(const HostReader& reader, const CameraPlan& camera, const StepOutput& labels,
                                          Point pixel, Index t) {
    std::optional<Triple> drawn;
    reader.engine.ask(camera.stepOutput(), reader.progress,
                      [&](Context& context) { drawn = camera.operation().pick(context, pixel, t); });
    if (!drawn) return std::nullopt;

    // The surface that is drawn lies between the voxels, and so may be just outside the object.
    const Triple place = camera.fromDrawn(*drawn);
    const auto around = [&](size_t axis) { return Range{Index(place[axis]) - 2, Index(place[axis]) + 3}; };
    const Box near = intersection({around(0), around(1), around(2), {0, 1}, Range::at(t)}, labels.image().box());
    if (near.empty()) return std::nullopt;
    const Tile values = reader.fetch(labels, near);
    std::optional<VoxelIndex> nearest;
    double least = INFINITY;
    for (Index z = near.z.begin; z < near.z.end; ++z)
        for (Index y = near.y.begin; y < near.y.end; ++y)
            for (Index x = near.x.begin; x < near.x.end; ++x) {
                const double distance =
                    std::hypot(double(x) + 0.5 - place[0], double(y) + 0.5 - place[1], double(z) + 0.5 - place[2]);
                if (values.at(x, y, z, 0, t) == 0 || distance >= least) continue;
                least = distance;
                nearest = {x, y, z};
            }
    return nearest;
}

} // namespace reticle
