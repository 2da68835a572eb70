#pragma once

#include "gpu/launch.h"

namespace reticle {

struct BilateralTask;
struct MedianTask;
struct RowsTask;

void addBilateralKernels(CudaDevice& device);
void addCountKernels(CudaDevice& device);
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
void addUNetKernel(CudaDevice& device);
void addUserKernel(CudaDevice& device);
void addWindowKernels(CudaDevice& device);

/// Throws DeviceError if this build has none for the current GPU's architecture.
void requireKernelsForThisGpu();

/// These return false, and do nothing, for a window or a type that they have no kernel for.
bool tryBilateralInPairs(CudaDevice& device, const BilateralTask& task, Progress& progress);
bool tryMedianByHalving(CudaDevice& device, const MedianTask& task, Progress& progress);
bool tryMedianNetwork(CudaDevice& device, const MedianTask& task, Progress& progress);
bool trySmallSquare(CudaDevice& device, const RowsTask& task, Progress& progress);
bool tryStrips(CudaDevice& device, const RowsTask& task, Progress& progress);

void medianBySorting(CudaDevice& device, const MedianTask& task, Progress& progress);

} // namespace reticle
