#include "app/toolkit.h"

#include <regex>

#include "core/error.h"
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
    std::smatch match;
    if (!std::regex_match(id, match, std::regex("cuda(?::([0-9]{1,3}))?")))
        throw UsageError(TR("app", "The device cannot be “%1”. It takes auto, cpu, cuda, or one GPU such as cuda:0."),
                         id);
    return openGpu(match[1].matched ? std::stoi(match[1]) : 0);
}

} // namespace

Toolkit builtInToolkit() {
    return {builtInFilters(), builtInFormats(), {listDevices, openDevice}};
}

} // namespace reticle
