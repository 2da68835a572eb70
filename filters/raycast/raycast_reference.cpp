#include "filters/common/cpu.h"
#include "filters/raycast/film.h"
#include "filters/raycast/host_voxels.h"

namespace reticle {
namespace {

struct PlainSample {
    [[gnu::noinline]] float operator()(int index, Vec3 at) const {
        const View& volume = HostVoxels::of(slots.voxelsAt(index));
        const double x = at.x - 0.5, y = at.y - 0.5, z = at.z - 0.5;
        double sum = 0;
        visitNativeType(volume.type, [&]<class T>(T) {
            const Grid<const T> grid(volume);
            for (const double k : {std::floor(z), std::floor(z) + 1})
                for (const double j : {std::floor(y), std::floor(y) + 1})
                    for (const double i : {std::floor(x), std::floor(x) + 1})
                        sum += (1 - std::abs(x - i)) * (1 - std::abs(y - j)) * (1 - std::abs(z - k)) *
                               grid.nearest(int(i), int(j), int(k));
        });
        return float(sum);
    }

    const Slots& slots;
};

using PlainMedium = Medium<Slots::most, PlainSample>;

float projectPlainly(const PlainMedium& medium, const Lattice& lattice, int index) {
    double least = INFINITY, greatest = -INFINITY, sum = 0;
    for (int i = 0; i < lattice.count; ++i) {
        const double value = medium.sample(index, lattice.at(float(i)));
        least = std::min(least, value);
        greatest = std::max(greatest, value);
        sum += value;
    }
    const RayMode mode = medium.task.mode;
    return float(mode == RayMode::Mip ? greatest : mode == RayMode::Minip ? least : sum / lattice.count);
}

/// Takes every sample of the ray.
Light marchPlainly(const PlainMedium& medium, const Ray& ray, const Lattice& lattice) {
    const RayMode mode = medium.task.mode;
    if (mode == RayMode::Iso) {
        Light light;
        for (int i = 0; i < lattice.count && light.clear > 0; ++i) light = surfaceBefore(medium, ray, lattice, i);
        return light;
    }
    Compositor<Slots::most> light(ray);
    const int projected = isProjection(mode) ? medium.channels() : 0;
    for (int i = 0; i < lattice.count && light.clear > leastTransmittance; i += lattice.group)
        blendGroup(medium, lattice, Shader(medium.task.lighting, ray), i, projected, light);
    Vec3 sum;
    for (int index = 0; index < projected; ++index)
        sum = sum + colourOfProjected(medium.slot(index).table, projectPlainly(medium, lattice, index));
    return labelsOver(light, sum);
}

void castPlainly(const RaycastTask& task, Progress& progress) {
    const PlainSample sample{task.slots};
    const PlainMedium medium{task, sample};
    const auto march = [&](const Ray& ray, const Lattice& lattice) { return marchPlainly(medium, ray, lattice); };
    forEachPixel(task.film.box, progress, [&](int x, int y, int) {
        if (task.mode == RayMode::PathTrace)
            expose<Method::PathTrace>(medium, x, y, march);
        else
            expose<Method::Composite>(medium, x, y, march);
    });
}

/// No space counts as empty, and one majorant serves the whole volume.
void skipNothing(const ClearanceTask& task, Progress& progress) {
    float strongest = 0;
    for (const Slot& slot : std::span(task.slots.all).first(task.slots.count))
        strongest += std::ranges::max(std::span(slot.table.entries, TransferTable::steps + 1), {},
                                      &TransferTable::Entry::opacity)
                         .opacity;
    forEachPixel(task.clearance.box, progress, [&](int x, int y, int z) {
        setSample(task.clearance, x, y, z, 0, 0);
        if (task.mode == RayMode::PathTrace) setSample(task.majorants, x, y, z, 0, strongest);
    });
}

void markPlainly(const LabelTask& task, Progress& progress) {
    visitType(task.labels.type, [&]<class T>(T) {
        forEachPixel(task.labels.box, progress, [&](int x, int y, int z) { markLabel<T>(task, x, y, z); });
    });
}

void developPlainly(const DevelopTask& task, Progress& progress) {
    forEachPixel(task.output.box, progress, [&](int x, int y, int) { develop(task, task.strokes, x, y); });
}

} // namespace

void addRaycastReferenceKernels(Device& device) {
    device.addKernel<VolumeTask>([](const VolumeTask& task, Progress&) { HostVoxels::adopt(task); });
    device.addKernel<LabelTask>(markPlainly);
    device.addKernel<ClearanceTask>(skipNothing);
    device.addKernel<RaycastTask>(castPlainly);
    device.addKernel<PickTask>([](const PickTask& task, Progress&) { pick(task, PlainSample{task.scene.slots}); });
    device.addKernel<DevelopTask>(developPlainly);
}

} // namespace reticle
