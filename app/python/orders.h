#pragma once

#include "core/batch/process.h"

namespace reticle::python {

/// What is to be made of one input, as bytes for another process. They hold all but the consent to a kernel's code.
std::string packed(std::span<const Order> orders, const Catalog& catalog);

struct UnpackedOrders {
    /// They all overwrite, since they are repeated if their worker dies before it answers.
    UnpackedOrders(const std::string& bytes, const Catalog& catalog, bool allowKernels);

    std::vector<RunSettings> settings;
    std::vector<Order> orders; ///< They point into the settings.
};

} // namespace reticle::python
