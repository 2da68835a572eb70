#include "filters/sobel/sobel.h"
#include "gpu/kernels/kernels.h"
#include "gpu/kernels/quad.cuh"

namespace reticle {
namespace {

constexpr int threadRows = 4;

/// As many as the registers hold.
template <class T, int Dims>
constexpr int rowsPerThread = (Dims == 2 ? 8 : 2) / int(sizeof(RealFor<T>) / 4);

/// Rows of quads with one more sample on every side, in registers.
template <class T, int Rows>
class Patch {
public:
    __device__ void load(const Grid<const T>& grid, int x, int y, int z) {
#pragma unroll
        for (int row = 0; row < Rows + 2; ++row) {
            quads_[row] = loadQuad(grid, x, y + row - 1, z);
            left_[row] = grid.nearest(x - 1, y + row - 1, z);
            right_[row] = grid.nearest(x + 4, y + row - 1, z);
        }
        if (x >= grid.x0 && x + 4 <= grid.x1) return;
#pragma unroll
        for (Quad<T>& quad : quads_) quad = repeatEdges(grid, x, quad);
    }

    __device__ T at(int x, int y) const { return x < 0 ? left_[y + 1] : x > 3 ? right_[y + 1] : quads_[y + 1][x]; }

private:
    Quad<T> quads_[Rows + 2];
    T left_[Rows + 2], right_[Rows + 2];
};

template <class T, int Dims>
__global__ void __launch_bounds__(32 * threadRows)
    sobelKernel(int3 origin, Grid<const T> in, Grid<float> out, SobelOutput result, RealFor<T> gain) {
    constexpr int rows = rowsPerThread<T, Dims>, reach = Dims - 2;
    const int3 at = threadPixel<4, rows>(origin);
    Patch<T, rows> planes[2 * reach + 1];
#pragma unroll
    for (int dz = -reach; dz <= reach; ++dz) planes[reach + dz].load(in, at.x, at.y, at.z + dz);
#pragma unroll
    for (int y = 0; y < rows; ++y) {
        Quad<float> slopes;
#pragma unroll
        for (int x = 0; x < 4; ++x) {
            const auto window = [&](int dx, int dy, int dz) {
                return RealFor<T>(planes[reach + dz].at(x + dx, y + dy));
            };
            slopes[x] = sobelAt<Dims>(window, result, gain);
        }
        storeQuad(out, at.x, at.y + y, at.z, 0, slopes);
    }
}

template <class T, int Dims>
void launchSobel(CudaDevice& device, const SobelTask& task, Progress& progress) {
    launchOver(device, progress, task.output.box, {{32, threadRows}, 128, threadRows * rowsPerThread<T, Dims>, 300},
               sobelKernel<T, Dims>, task.input, task.output, task.result, RealFor<T>(task.gain));
}

void sobel(CudaDevice& device, const SobelTask& task, Progress& progress) {
    visitType(task.input.type,
              [&]<class T>(T) { (task.dims == 2 ? launchSobel<T, 2> : launchSobel<T, 3>)(device, task, progress); });
}

} // namespace

void addSobelKernels(CudaDevice& device) {
    addKernel(device, sobel);
}

} // namespace reticle
