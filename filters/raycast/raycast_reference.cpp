#include "filters/common/cpu.h"
#include "filters/raycast/host_voxels.h"
#include "filters/raycast/march.h"

namespace reticle {
namespace {

float interpolate(const View& volume, Vec3 at) {
    const double x = at.x - 0.5, y = at.y - 0.5, z = at.z - 0.5;
    double sum = 0;
    for (const double k : {std::floor(z), std::floor(z) + 1})
        for (const double j : {std::floor(y), std::floor(y) + 1})
            for (const double i : {std::floor(x), std::floor(x) + 1})
                sum += (1 - std::abs(x - i)) * (1 - std::abs(y - j)) * (1 - std::abs(z - k)) *
                       nearestSample(volume, int(i), int(j), int(k));
    return float(sum);
}

/// Takes every sample of every ray.
void marchPlainly(const RaycastTask& task, Job& job) {
    const auto sample = [&](Vec3 at) { return interpolate(HostVoxels::of(task), at); };
    forEachPixel(task.output.box, job, [&](int x, int y, int) {
        const Ray ray = task.camera.rayThrough(x, y);
        Vec3 sum;
        float clear = 1, highest = 0;
        for (int i = 0; i < ray.count && clear > leastTransmittance; ++i) {
            const float place = task.table.placeOf(sample(ray.at(float(i))));
            const auto [red, green, blue, opacity] = task.table.at(place);
            if (task.mode == RayMode::Mip && place > highest) {
                highest = place;
                sum = (place / TransferTable::steps) * Vec3{red, green, blue};
            } else if (task.mode == RayMode::Composite && opacity > 0) {
                sum = sum + clear * opacity * shade(task, sample, ray.at(float(i)), ray.delta, {red, green, blue});
                clear *= 1 - opacity;
            }
        }
        for (int c = 0; const float value : {sum.x, sum.y, sum.z})
            setSample(task.output, x, y, 0, c++, std::clamp(value, 0.f, 1.f));
    });
}

} // namespace

void addRaycastReferenceKernels(Device& device) {
    device.addKernel<VolumeTask>([](const VolumeTask& task, Job&) { HostVoxels::adopt(task); });
    // Plain marching skips nothing, so it needs no map of empty space.
    device.addKernel<ClearanceTask>([](const ClearanceTask&, Job&) {});
    device.addKernel<RaycastTask>(marchPlainly);
}

} // namespace reticle
