#include "filters/common/cpu.h"
#include "filters/raycast/film.h"
#include "filters/raycast/host_voxels.h"

namespace reticle {
namespace {

/// Interpolates in the slots' volumes, which are all of one size. The three axes share a vector register.
class Trilinear {
public:
    explicit Trilinear(const Slots& slots) {
        for (int index = 0; index <= Slots::most; ++index)
            if (const Voxels* voxels = slots.voxelsAt(index)) {
                data_[index] = HostVoxels::of(voxels).data;
                types_[index] = HostVoxels::of(voxels).type;
            }
        const View& first = HostVoxels::of(slots.all[0].voxels);
        const Size size = first.box.size();
        last_ = Floats{float(size.x), float(size.y), float(size.z), 1} - 1;
        lastCorner_ = last_ > 0 ? last_ - 1 : last_;
        nextX_ = size.x > 1 ? 1 : 0;
        nextY_ = size.y > 1 ? first.rowStride : 0;
        nextZ_ = size.z > 1 ? first.planeStride : 0;
    }

    RETICLE_SHARED float operator()(int index, Vec3 at) const {
        Floats place = Floats{at.x, at.y, at.z, 0} - 0.5f;
        place = place > 0 ? place : 0;
        place = place < last_ ? place : last_;
        const Ints corner = __builtin_convertvector(place < lastCorner_ ? place : lastCorner_, Ints);
        const Floats share = place - __builtin_convertvector(corner, Floats);
        const Index offset = corner[0] + corner[1] * nextY_ + corner[2] * nextZ_;
        const Floats rows = visitNativeType(types_[index], [&]<class T>(T) {
            const T* first = reinterpret_cast<const T*>(data_[index]) + offset;
            const Floats left = column(first);
            return left + share[0] * (column(first + nextX_) - left);
        });
        const Floats planes = rows + share[1] * (__builtin_shufflevector(rows, rows, 2, 3, 2, 3) - rows);
        return planes[0] + share[2] * (planes[1] - planes[0]);
    }

private:
    using Floats = float __attribute__((vector_size(16)));
    using Ints = int __attribute__((vector_size(16)));

    template <class T>
    RETICLE_SHARED Floats column(const T* first) const {
        using Lanes = std::conditional_t<std::is_integral_v<T>, Ints, Floats>;
        return __builtin_convertvector(Lanes{first[0], first[nextZ_], first[nextY_], first[nextY_ + nextZ_]}, Floats);
    }

    std::array<const std::byte*, Slots::most + 1> data_{};
    std::array<SampleType, Slots::most + 1> types_{};
    Floats last_, lastCorner_;
    Index nextX_, nextY_, nextZ_;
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

/// `work(y, z)`, shared among the cores.
template <class Work>
void forEachRowOf(const Box& box, Progress& progress, const Work& work) {
    forEachBlock(box, box.x.size(), 8, progress, [&](const Box& block) {
        for (Index y = block.y.begin; y < block.y.end; ++y) work(int(y), int(block.z.begin));
    });
}

void prepareVolume(const VolumeTask& task, Progress& progress) {
    HostVoxels::adopt(task);
    visitNativeType(task.volume.type, [&]<class T>(T) {
        forEachRowOf(task.bounds.box, progress, [&](int y, int z) { boundRow<T>(task.volume, task.bounds, y, z); });
    });
}

void markLabels(const LabelTask& task, Progress& progress) {
    visitType(task.labels.type, [&]<class T>(T) {
        forEachRowOf(task.labels.box, progress, [&](int y, int z) {
            for (int x = 0; x < task.labels.box.x.end; ++x) markLabel<T>(task, x, y, z);
        });
    });
}

RETICLE_VECTORISED void approach(const std::uint8_t* __restrict there, std::uint8_t apart,
                                 std::uint8_t* __restrict nearest, int count) {
    for (int x = 0; x < count; ++x) nearest[x] = std::min(nearest[x], std::max(there[x], apart));
}

/// One axis of the distance transform, for one row.
void spreadRow(const Grid<const std::uint8_t>& from, int axis, int y, int z, std::uint8_t* nearest) {
    std::copy_n(&from.at(0, y, z), from.x1, nearest);
    for (int d = 1 - ClearanceTask::farthest; d < ClearanceTask::farthest; ++d) {
        const int dx = axis == 0 ? d : 0, first = std::max(-dx, 0), count = from.x1 - std::abs(dx);
        if (count > 0)
            approach(&from.nearest(first + dx, y + (axis == 1 ? d : 0), z + (axis == 2 ? d : 0)),
                     std::uint8_t(std::abs(d)), nearest + first, count);
    }
}

void findClearance(const ClearanceTask& task, Progress& progress) {
    const Progress::Stage uncounted(progress, 0, 0);
    const Grid<std::uint8_t> own(task.scratch);
    forEachRowOf(task.clearance.box, progress, [&](int y, int z) {
        for (int x = 0; x < own.x1; ++x) own.at(x, y, z) = ownClearance(task, x, y, z);
    });
    for (const int axis : {0, 1, 2}) {
        const Grid<const std::uint8_t> from(axis == 1 ? task.clearance : task.scratch);
        const Grid<std::uint8_t> to(axis == 1 ? task.scratch : task.clearance);
        forEachRowOf(task.clearance.box, progress, [&](int y, int z) { spreadRow(from, axis, y, z, &to.at(0, y, z)); });
    }
}

template <Method How, int Most>
[[gnu::flatten]] void exposeBlock(const RaycastTask& task, const Box& block) {
    const Trilinear sample(task.slots);
    const Medium<Most, Trilinear> medium{task, sample};
    for (Index y = block.y.begin; y < block.y.end; ++y)
        for (Index x = block.x.begin; x < block.x.end; ++x) expose<How>(medium, int(x), int(y));
}

void cast(const RaycastTask& task, Progress& progress) {
    visitMethod(task, [&]<Method How, int Most>() {
        forEachBlock(task.film.box, 16, 16, progress, [&](const Box& block) { exposeBlock<How, Most>(task, block); });
    });
}

void developOnCpu(const DevelopTask& task, Progress& progress) {
    forEachBlock(task.output.box, 64, 16, progress, [&](const Box& block) {
        std::vector<Stroke> near;
        std::ranges::copy_if(task.strokes, std::back_inserter(near), [&](const Stroke& stroke) {
            return mayTouch(stroke, float(block.x.begin), float(block.y.begin), float(block.x.end), float(block.y.end));
        });
        for (Index y = block.y.begin; y < block.y.end; ++y)
            for (Index x = block.x.begin; x < block.x.end; ++x) develop(task, near, int(x), int(y));
    });
}

} // namespace

void addRaycastCpuKernels(Device& device) {
    device.addKernel<VolumeTask>(prepareVolume);
    device.addKernel<LabelTask>(markLabels);
    device.addKernel<ClearanceTask>(findClearance);
    device.addKernel<RaycastTask>(cast);
    device.addKernel<PickTask>([](const PickTask& task, Progress&) { pick(task, Trilinear(task.scene.slots)); });
    device.addKernel<DevelopTask>(developOnCpu);
}

} // namespace reticle
