#include "core/operation/device.h"

#include <stdexcept>

namespace reticle {

const Device::Kernel& Device::kernelFor(std::type_index task) const {
    const auto found = kernels_.find(task);
    if (found == kernels_.end()) throw std::logic_error(traits_.id + " has no kernel for " + task.name());
    return found->second;
}

} // namespace reticle
