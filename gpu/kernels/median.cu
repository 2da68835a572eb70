#include "core/order_key.h"
#include "filters/median/median.h"
#include "gpu/kernels/kernels.h"
#include "gpu/kernels/quad.cuh"

namespace reticle {
namespace {

struct Window {
    explicit Window(const Footprint& footprint) : radius(footprint.radius), rank(footprint.count() / 2) {
        for (int dy = 0; dy <= radius.y; ++dy) halfWidths[dy] = std::uint8_t(footprint.halfWidth(dy));
    }

    template <class Key, class Visit>
    __device__ void forEach(const Grid<const Key>& keys, int3 centre, const Visit& visit) const {
        for (int dz = -radius.z; dz <= radius.z; ++dz)
            for (int dy = -radius.y; dy <= radius.y; ++dy) {
                const int half = halfWidths[abs(dy)];
                const Key* row = &keys.at(centre.x - half, centre.y + dy, centre.z + dz);
#pragma unroll 8
                for (int i = 0; i <= 2 * half; ++i) visit(row[i]);
            }
    }

    Radius radius;
    int rank;
    std::uint8_t halfWidths[128]{};
};

template <class T>
__global__ void padKernel(int3 origin, Grid<const T> in, Radius radius, Grid<OrderKey<T>> keys) {
    const int3 at = threadPixel(origin);
    if (holds(keys, at.x, at.y))
        keys.at(at.x, at.y, at.z) = toOrderKey(in.nearest(at.x - radius.x, at.y - radius.y, at.z - radius.z));
}

/// Builds the median bit by bit, counting the keys below each guess. It suits any window and any type.
template <class T>
__global__ void selectKernel(int3 origin, Grid<const OrderKey<T>> keys, const __grid_constant__ Window window,
                             Grid<T> out) {
    using Wide = std::common_type_t<OrderKey<T>, unsigned>;
    const int3 at = threadPixel(origin);
    if (!holds(out, at.x, at.y)) return;
    const int3 centre{at.x + window.radius.x, at.y + window.radius.y, at.z + window.radius.z};
    // A bit on which the whole window agrees needs no counting.
    Wide inAll = ~Wide(0), inAny = 0;
    window.forEach(keys, centre, [&](Wide key) { inAll &= key, inAny |= key; });
    Wide median = 0;
    for (Wide bit = Wide(1) << (8 * sizeof(T) - 1); bit > 0; bit >>= 1) {
        int below = 0;
        if (bit & inAny & ~inAll) window.forEach(keys, centre, [&](Wide key) { below += key < (median | bit); });
        if (below <= window.rank) median |= bit & inAny;
    }
    out.at(at.x, at.y, at.z) = fromOrderKey<T>(OrderKey<T>(median));
}

void median(CudaDevice& device, const MedianTask& task, Job& job) {
    if (tryMedianNetwork(device, task, job)) return;
    // The keys are shifted by the radius, which keeps their coordinates positive.
    const Radius radius = task.footprint.radius;
    Box padded = task.output.box;
    padded.x.end += 2 * radius.x, padded.y.end += 2 * radius.y, padded.z.end += 2 * radius.z;
    const Tile keys = device.allocate(padded, task.input.type);
    visitType(task.input.type, [&]<class T>(T) {
        {
            const Job::Stage uncounted(job, 0, 0);
            launchOver(device, job, padded, perPixel(100), padKernel<T>, task.input, radius, View(keys));
        }
        launchOver(device, job, task.output.box, perPixel(40.0 * sizeof(T) * task.footprint.count()), selectKernel<T>,
                   View(keys), Window(task.footprint), task.output);
    });
}

} // namespace

void addMedianKernels(CudaDevice& device) {
    addKernel(device, median);
}

} // namespace reticle
