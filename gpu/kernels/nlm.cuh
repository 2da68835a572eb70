#pragma once

#include "filters/denoise/windows.h"
#include "gpu/kernels/quad.cuh"
#include "gpu/launch.h"

/// Non-local means. A lane has a stretch of one column; for each offset it sums the squared differences down its
/// patches, and its neighbours in the warp bring the patches' other columns.
namespace reticle::nlm {

inline constexpr int warps = 4;

/// Flat patches have one channel and one plane, so a lane keeps their samples in registers.
template <bool Flat>
constexpr int rowsOf = Flat ? 16 : 8;

/// Of the values of the lanes within `Reach`.
template <int Reach>
__device__ float sumAcross(float value) {
    const auto of = [](float own, int lanes) {
        return lanes == 0 ? own : __shfl_sync(~0U, own, int(threadIdx.x) + lanes);
    };
    if (Reach == 0) return value;
    const float pair = value + of(value, 1);
    float sum = of(value, Reach % 2 == 0 ? Reach : -Reach);
    for (int lanes = Reach % 2 - Reach; lanes < Reach; lanes += 2) sum += of(pair, lanes);
    return sum;
}

template <int Reach, int Channels, bool Flat>
__global__ void __launch_bounds__(32 * warps)
    kernel(int3 origin, Grid<const float> padded, const __grid_constant__ View output, NonLocalMeans<Channels> means) {
    constexpr int rows = rowsOf<Flat>, span = rows + 2 * Reach;
    const int lane = int(threadIdx.x), z = origin.z + int(blockIdx.z);
    const int x = origin.x + int(blockIdx.x) * (32 - 2 * Reach) + lane - Reach;
    const int y = origin.y + int(blockIdx.y * warps + threadIdx.y) * rows;
    if (y >= output.box.y.end) return;
    const auto sampleAt = [&](int dx, int line, int dz, int c) {
        return padded.nearest(x + dx, y + line - Reach, z + dz, c);
    };

    float own[span], other[span], totals[rows]{}, shifts[Channels][rows]{};
    for (int line = 0; line < span && Flat; ++line) own[line] = sampleAt(0, line, 0, 0);
    for (int dz = -means.search.z; dz <= means.search.z; ++dz)
        for (int dx = -means.search.x; dx <= means.search.x; ++dx) {
            for (int line = 0; line < span && Flat; ++line) other[line] = sampleAt(dx, line - means.search.y, dz, 0);
#pragma unroll 1
            for (int dy = -means.search.y; dy <= means.search.y; ++dy) {
                float squares[span]{}, differences[Channels][span];
                if constexpr (Flat) {
                    for (int line = 0; line < span; ++line) {
                        differences[0][line] = other[line] - own[line];
                        const float scaled = differences[0][line] * means.scale;
                        squares[line] = scaled * scaled;
                        other[line] = line + 1 < span ? other[line + 1] : sampleAt(dx, span + dy, dz, 0);
                    }
                } else {
                    // The centre's plane comes last, and leaves its differences.
                    for (int plane = 2 * means.patch.z; plane >= 0; --plane) {
                        const int pz = plane % 2 == 0 ? plane / 2 : -(plane + 1) / 2;
                        for (int c = 0; c < Channels; ++c)
                            for (int line = 0; line < span; ++line) {
                                differences[c][line] = sampleAt(dx, line + dy, dz + pz, c) - sampleAt(0, line, pz, c);
                                const float scaled = differences[c][line] * means.scale;
                                squares[line] = fmaf(scaled, scaled, squares[line]);
                            }
                    }
                }
#pragma unroll
                for (int row = 0; row < rows; ++row) {
                    float column = squares[row + 2 * Reach];
                    for (int line = row; line < row + 2 * Reach; line += 2) column += squares[line] + squares[line + 1];
                    const float exponent = means.allowance - sumAcross<Reach>(column),
                                weight = fast::exp2(fminf(exponent, 0));
                    if (!(exponent > -100)) continue;
                    totals[row] += weight;
                    for (int c = 0; c < Channels; ++c)
                        shifts[c][row] = fmaf(weight, differences[c][row + Reach], shifts[c][row]);
                }
            }
        }

    if (lane < Reach || lane >= 32 - Reach || !output.box.x.contains(x)) return;
#pragma unroll
    for (int row = 0; row < rows; ++row)
        for (int c = 0; c < Channels && output.box.y.contains(y + row); ++c)
            storeSample(output, {x, y + row, z}, c,
                        sampleAt(0, row + Reach, 0, c) + (totals[row] > 0 ? shifts[c][row] / totals[row] : 0));
}

} // namespace reticle::nlm
