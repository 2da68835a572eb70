#include "app/toolkit.h"

#include "core/base/error.h"
#include "core/engine/engine_pool.h"
#include "core/mosaic/mosaic_file.h"
#include "filters/catalog.h"
#include "gpu/gpus.h"
#include "io/formats.h"

namespace reticle {
namespace {

Devices::Listing listDevices() {
    Devices::Listing listing;
    try {
        listing.found = listGpus();
    } catch (const Error& error) {
        listing.whyNoGpu = error.message();
    }
    listing.found.push_back(openCpu()->traits());
    return listing;
}

std::unique_ptr<Device> openDevice(const std::string& id) {
    if (id == "cpu") return openCpu();
    if (id == "auto") {
        try {
            return openGpu(0);
        } catch (const Error&) {
            return openCpu();
        }
    }
    if (deviceIds(id).size() > 1) throw UsageError(TR("app", "This runs on one device, and %1 names several."), id);
    return openGpu(id == "cuda" ? 0 : std::stoi(id.substr(id.find(':') + 1)));
}

} // namespace

Toolkit builtInToolkit() {
    return {builtInFilters(), withMosaics(builtInFormats()), {listDevices, openDevice}};
}

} // namespace reticle
