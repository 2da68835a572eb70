#include "filters/display/display_pixel.h"
#include "filters/display/overlay.h"
#include "gpu/kernels/kernels.h"
#include "gpu/kernels/quad.cuh"

namespace reticle {
namespace {

/// Those of the frame's columns, and then those of its rows.
template <class Painter>
__global__ void footingsKernel(const __grid_constant__ Painter painter, Grid<Rgba> frame,
                               typename Painter::Footing* footings) {
    const int index = int(blockIdx.x * blockDim.x + threadIdx.x), width = frame.x1 - frame.x0;
    const bool isColumn = index < width;
    if (index < width + frame.y1 - frame.y0)
        footings[index] = painter.footingOf(isColumn ? frame.x0 + index : frame.y0 + index - width,
                                            isColumn != painter.isTransposed());
}

template <class T, class Painter>
__global__ void paintKernel(int3 origin, const __grid_constant__ Painter painter, Grid<Rgba> frame,
                            const typename Painter::Footing* __restrict__ footings) {
    const int3 at = threadPixel(origin);
    if (!holds(frame, at.x, at.y)) return;
    const int column = at.x - frame.x0, row = frame.x1 - frame.x0 + at.y - frame.y0;
    painter.template paint<T>(footings[painter.isTransposed() ? row : column],
                              footings[painter.isTransposed() ? column : row], frame.at(at.x, at.y, 0));
}

template <class Painter>
void paintWith(CudaDevice& device, const Painter& painter, SampleType type, const View& frame, Progress& progress) {
    if (frame.box.empty()) return;
    constexpr int threads = 64;
    const Buffer<typename Painter::Footing> footings(device, frame.box.x.size() + frame.box.y.size());
    footingsKernel<<<divideUp(footings.size(), threads), threads, 0, device.stream()>>>(painter, frame,
                                                                                        footings.data());
    visitType(type, [&]<class T>(T) {
        launchOver(device, progress, frame.box, perPixel(2000), paintKernel<T, Painter>, painter, frame,
                   footings.data());
    });
}

void paint(CudaDevice& device, const DisplayTask& task, Progress& progress) {
    paintWith(device, PixelPainter(task), task.image.type, task.frame, progress);
}

void overlay(CudaDevice& device, const OverlayTask& task, Progress& progress) {
    Buffer<Rgba> hues;
    paintWith(device, OverlayPainter(device, task, hues), task.labels.type, task.frame, progress);
}

} // namespace

void addDisplayKernels(CudaDevice& device) {
    addKernel(device, paint);
    addKernel(device, overlay);
}

} // namespace reticle
