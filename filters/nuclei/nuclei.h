#pragma once

namespace reticle {

struct Module;

/// `nuclei`, and the kernels of its network.
Module nucleiModule();

} // namespace reticle
