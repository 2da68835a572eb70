#include "filters/catalog.h"

#include "filters/align/align.h"
#include "filters/bilateral/bilateral.h"
#include "filters/channels/channels.h"
#include "filters/clahe/clahe.h"
#include "filters/classify/classify.h"
#include "filters/common/host_device.h"
#include "filters/convert/convert.h"
#include "filters/crop/crop.h"
#include "filters/deconvolve/deconvolve.h"
#include "filters/denoise/denoise.h"
#include "filters/display/display_cpu.h"
#include "filters/distance/distance.h"
#include "filters/edit/edit_labels.h"
#include "filters/frequency/frequency.h"
#include "filters/kernel/kernel.h"
#include "filters/label/label.h"
#include "filters/measure/measure.h"
#include "filters/median/median.h"
#include "filters/mesh/mesh.h"
#include "filters/module.h"
#include "filters/network/network.h"
#include "filters/nuclei/nuclei.h"
#include "filters/pointwise/pointwise.h"
#include "filters/projection/projection.h"
#include "filters/raycast/raycast.h"
#include "filters/regions/regions.h"
#include "filters/resample/regrid.h"
#include "filters/ridges/ridges.h"
#include "filters/separable/separable.h"
#include "filters/skeleton/skeleton.h"
#include "filters/sobel/sobel.h"
#include "filters/spots/spots.h"
#include "filters/stains/stains.h"
#include "filters/tables/tables.h"
#include "filters/thickness/thickness.h"
#include "filters/threshold/threshold.h"
#include "filters/tonemap/tonemap.h"
#include "filters/track/track.h"
#include "filters/watershed/watershed.h"

namespace reticle {
namespace {

const std::vector<Module>& modules() {
    static const std::vector<Module> all{
        medianModule(),    smoothingModule(),  bilateralModule(),  denoiseModule(),   morphologyModule(),
        claheModule(),     deconvolveModule(), sobelModule(),      tonemapModule(),   channelsModule(),
        pointwiseModule(), convertModule(),    cropModule(),       resampleModule(),  resliceModule(),
        projectModule(),   thresholdModule(),  labelModule(),      distanceModule(),  watershedModule(),
        spotsModule(),     nucleiModule(),     classifyModule(),   networkModule(),   alignModule(),
        trackModule(),     regionsModule(),    editLabelsModule(), measureModule(),   tablesModule(),
        meshModule(),      kernelModule(),     raycastModule(),    frequencyModule(), ridgesModule(),
        stainsModule(),    skeletonModule(),   thicknessModule(),
    };
    return all;
}

void addKernels(Device& device, Module::AddKernels Module::* which) {
    for (const Module& module : modules())
        if (module.*which) (module.*which)(device);
}

std::unique_ptr<Device> openWith(std::string id, Module::AddKernels Module::* which) {
    auto device = std::make_unique<HostDevice>(std::move(id));
    addDisplayKernels(*device);
    addComposedKernels(*device);
    addKernels(*device, which);
    return device;
}

} // namespace

Catalog builtInFilters() {
    Catalog catalog;
    for (const Module& module : modules()) std::ranges::copy(module.filters, std::back_inserter(catalog.filters));
    return catalog;
}

void addComposedKernels(Device& device) {
    addKernels(device, &Module::addComposedKernels);
}

std::unique_ptr<Device> openCpu() {
    return openWith("cpu", &Module::addCpuKernels);
}

std::unique_ptr<Device> openReference() {
    return openWith("reference", &Module::addReferenceKernels);
}

} // namespace reticle
