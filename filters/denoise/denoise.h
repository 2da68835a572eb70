#pragma once

namespace reticle {

class Device;
struct Module;

/// For every window function: by vectors, or pixel by pixel.
void addWindowKernels(Device& device);
void addPlainWindowKernels(Device& device);
/// The part of addWindowKernels() that goes block by block.
void addNonLocalMeansKernels(Device& device);

/// `nlm` and `knn`.
Module denoiseModule();

} // namespace reticle
