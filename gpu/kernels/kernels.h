#pragma once

#include "gpu/launch.h"

namespace reticle {

struct MedianTask;

void addBilateralKernels(CudaDevice& device);
void addConvertKernels(CudaDevice& device);
void addDisplayKernels(CudaDevice& device);
void addFourierKernel(CudaDevice& device);
void addGeometryKernels(CudaDevice& device);
void addItemKernels(CudaDevice& device);
void addMedianKernels(CudaDevice& device);
void addPointwiseKernels(CudaDevice& device);
void addRaycastKernels(CudaDevice& device);
void addRaycastVolumeKernels(CudaDevice& device);
void addRowKernels(CudaDevice& device);
void addSobelKernels(CudaDevice& device);
void addTonemapKernels(CudaDevice& device);
void addUserKernel(CudaDevice& device);
void addWindowKernels(CudaDevice& device);

/// Throws DeviceError if this build has none for the current GPU's architecture.
void requireKernelsForThisGpu();

/// Does nothing, and says so, if there is no network for the window or the type.
bool tryMedianNetwork(CudaDevice& device, const MedianTask& task, Job& job);

} // namespace reticle
