#pragma once

namespace reticle {

class Device;
struct Module;

/// For every window function: by vectors, or pixel by pixel.
void addWindowKernels(Device& device);
void addPlainWindowKernels(Device& device);

/// `nlm` and `knn`.
Module denoiseModule();

} // namespace reticle
