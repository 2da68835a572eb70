#pragma once

#include <vector>

#include "core/operation/device.h"

namespace reticle {

/// Throws DeviceError, saying why, if there are none.
std::vector<Device::Traits> listGpus();

/// The calling thread owns the device from then on. Throws DeviceError.
std::unique_ptr<Device> openGpu(int ordinal);

} // namespace reticle
