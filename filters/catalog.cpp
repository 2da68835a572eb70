#include "filters/catalog.h"

#include "filters/bilateral/bilateral.h"
#include "filters/common/host_device.h"
#include "filters/convert/convert.h"
#include "filters/crop/crop.h"
#include "filters/display/display_cpu.h"
#include "filters/median/median.h"
#include "filters/module.h"
#include "filters/project/project.h"
#include "filters/raycast/raycast.h"
#include "filters/resample/regrid.h"
#include "filters/sobel/sobel.h"
#include "filters/tonemap/tonemap.h"

namespace reticle {
namespace {

const std::vector<Module>& modules() {
    static const std::vector<Module> all{
        medianModule(), bilateralModule(), sobelModule(),   tonemapModule(), convertModule(),
        cropModule(),   resampleModule(),  resliceModule(), projectModule(), raycastModule(),
    };
    return all;
}

std::unique_ptr<Device> openWith(std::string id, void (*Module::*addKernels)(Device&)) {
    auto device = std::make_unique<HostDevice>(std::move(id));
    addDisplayKernels(*device);
    for (const Module& module : modules()) (module.*addKernels)(*device);
    return device;
}

} // namespace

Catalog builtInFilters() {
    Catalog catalog;
    for (const Module& module : modules()) catalog.filters.push_back(module.filter);
    return catalog;
}

std::unique_ptr<Device> openCpu() {
    return openWith("cpu", &Module::addCpuKernels);
}

std::unique_ptr<Device> openReference() {
    return openWith("reference", &Module::addReferenceKernels);
}

} // namespace reticle
