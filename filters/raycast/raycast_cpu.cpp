#include "filters/common/cpu.h"
#include "filters/raycast/host_voxels.h"
#include "filters/raycast/march.h"

namespace reticle {
namespace {

template <class T>
class Trilinear {
public:
    explicit Trilinear(const View& volume) : grid_(volume) {}

    RETICLE_SHARED float operator()(Vec3 at) const {
        const Between x(at.x, grid_.x1), y(at.y, grid_.y1), z(at.z, grid_.z1);
        const T* corner = grid_.data + x.first + y.first * grid_.rowStride + z.first * grid_.planeStride;
        const auto row = [&](const T* first) { return x.mix(first[0], first[x.hasNext]); };
        const auto plane = [&](const T* first) { return y.mix(row(first), row(first + y.hasNext * grid_.rowStride)); };
        return z.mix(plane(corner), plane(corner + z.hasNext * grid_.planeStride));
    }

private:
    /// The two voxels round a coordinate.
    struct Between {
        Between(float coordinate, int size) {
            const float inside = std::min(std::max(coordinate - 0.5f, 0.f), float(size - 1));
            first = int(inside);
            hasNext = first + 1 < size;
            share = inside - float(first);
        }
        float mix(float a, float b) const { return a + share * (b - a); }

        int first, hasNext;
        float share;
    };

    Grid<const T> grid_;
};

template <class T>
RETICLE_VECTORISED void widen(const T* __restrict row, T* __restrict least, T* __restrict greatest, int width) {
    for (int x = 0; x < width; ++x) {
        least[x] = std::min(least[x], row[x]);
        greatest[x] = std::max(greatest[x], row[x]);
    }
}

template <class T>
void boundRow(const Grid<const T>& volume, const Grid<float>& bounds, int cellY, int cellZ) {
    std::vector<T> least(volume.x1, std::numeric_limits<T>::max()),
        greatest(volume.x1, std::numeric_limits<T>::lowest());
    forEachRow({{0, 1}, voxelsNear(cellY, volume.y1), voxelsNear(cellZ, volume.z1)},
               [&](Index y, Index z, Index, Index) {
                   widen(&volume.at(0, int(y), int(z)), least.data(), greatest.data(), volume.x1);
               });
    for (int cellX = 0; cellX < bounds.x1; ++cellX) {
        const Range x = voxelsNear(cellX, volume.x1);
        bounds.at(cellX, cellY, cellZ, 0) = *std::min_element(least.begin() + x.begin, least.begin() + x.end);
        bounds.at(cellX, cellY, cellZ, 1) = *std::max_element(greatest.begin() + x.begin, greatest.begin() + x.end);
    }
}

void prepareVolume(const VolumeTask& task, Job& job) {
    HostVoxels::adopt(task);
    visitNativeType(task.volume.type, [&]<class T>(T) {
        forEachBlock(task.bounds.box, task.bounds.box.x.size(), 1, job, [&](const Box& row) {
            boundRow<T>(task.volume, task.bounds, int(row.y.begin), int(row.z.begin));
        });
    });
}

void findClearance(const ClearanceTask& task, Job& job) {
    const Job::Stage uncounted(job, 0, 0);
    const auto fill = [&](const View& to, const auto& value) {
        forEachPixel(to.box, job, [&](int x, int y, int z) { Grid<std::uint8_t>(to).at(x, y, z) = value(x, y, z); });
    };
    fill(task.scratch, [&](int x, int y, int z) { return ownClearance(task, x, y, z); });
    for (const int axis : {0, 1, 2}) {
        const Grid<const std::uint8_t> from(axis == 1 ? task.clearance : task.scratch);
        fill(axis == 1 ? task.scratch : task.clearance,
             [&](int x, int y, int z) { return spreadClearance(from, axis, x, y, z); });
    }
}

template <RayMode Mode, class T>
[[gnu::flatten]] RETICLE_VECTORISED void castBlock(const RaycastTask& task, const Box& block) {
    const Trilinear<T> sample(HostVoxels::of(task));
    for (Index y = block.y.begin; y < block.y.end; ++y)
        for (Index x = block.x.begin; x < block.x.end; ++x) castRay<Mode>(task, sample, int(x), int(y));
}

void cast(const RaycastTask& task, Job& job) {
    visitNativeType(HostVoxels::of(task).type, [&]<class T>(T) {
        forEachBlock(task.output.box, 16, 16, job, [&](const Box& block) {
            (task.mode == RayMode::Mip ? castBlock<RayMode::Mip, T> : castBlock<RayMode::Composite, T>)(task, block);
        });
    });
}

} // namespace

void addRaycastCpuKernels(Device& device) {
    device.addKernel<VolumeTask>(prepareVolume);
    device.addKernel<ClearanceTask>(findClearance);
    device.addKernel<RaycastTask>(cast);
}

} // namespace reticle
