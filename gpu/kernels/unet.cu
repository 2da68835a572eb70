#include <cuda_fp16.h>
#include <mma.h>

#include <utility>

#include "filters/common/buffer.h"
#include "filters/nuclei/unet.h"
#include "gpu/kernels/kernels.h"

// Each convolution is a sum of matrix products on the tensor cores: 16 pixels by 16 input channels, times the weights
// of one tap for 16 output channels. The maps between the layers are float16, and the sums float32. Pooling and skip
// connections happen while a layer reads, and the bias and the rectifier while it writes.

namespace reticle {
namespace {

namespace wmma = nvcuda::wmma;

constexpr int side = 16; ///< Of a matrix, and of a block's square of pixels.
constexpr int warps = 4, rowsOfWarp = side / warps;
constexpr int slabsOfBlock = 2; ///< A slab is 16 channels.

/// Half a slab of one pixel.
struct alignas(16) Octet {
    __half2 pairs[4];
};

template <class Combine>
__device__ Octet combined(Octet a, const Octet& b, Combine combine) {
#pragma unroll
    for (int i = 0; i < 4; ++i) {
        const float2 first = __half22float2(a.pairs[i]), second = __half22float2(b.pairs[i]);
        a.pairs[i] = __floats2half2_rn(combine(first.x, second.x), combine(first.y, second.y));
    }
    return a;
}

struct Area {
    int left, top, width, height;

    explicit Area(const Box& box)
        : left(int(box.x.begin)), top(int(box.y.begin)), width(int(box.x.size())), height(int(box.y.size())) {}
    __device__ bool contains(int x, int y) const {
        return unsigned(x - left) < unsigned(width) && unsigned(y - top) < unsigned(height);
    }
};

/// A map between two layers: by slab, y, x and channel.
struct PackedMap {
    Octet* octets;
    Area area;

    __device__ Octet& at(int x, int y, int octet) const {
        return octets[((octet / 2 * area.height + y - area.top) * area.width + x - area.left) * 2 + octet % 2];
    }
    __device__ Octet read(int x, int y, int octet) const { return at(x, y, octet); }
    __device__ void write(int x, int y, int octet, const float* values) const {
        Octet rectified;
#pragma unroll
        for (int i = 0; i < 4; ++i)
            rectified.pairs[i] = __floats2half2_rn(fmaxf(values[2 * i], 0), fmaxf(values[2 * i + 1], 0));
        at(x, y, octet) = rectified;
    }
};

/// The network's own input or output.
struct PlanarMap {
    View view;

    __device__ Octet read(int x, int y, int octet) const {
        const Grid<const float> in(view);
        const auto at = [&](int channel) { return channel < in.z1 ? in.at(x, y, channel) : 0; };
        Octet values;
#pragma unroll
        for (int i = 0; i < 4; ++i)
            values.pairs[i] = __floats2half2_rn(at(8 * octet + 2 * i), at(8 * octet + 2 * i + 1));
        return values;
    }
    __device__ void write(int x, int y, int octet, const float* values) const {
        const Grid<float> out(view);
#pragma unroll
        for (int i = 0; i < 8; ++i)
            if (8 * octet + i < out.z1) out.at(x, y, 8 * octet + i) = values[i];
    }
};

struct Pooled {
    PackedMap fine;

    __device__ Octet read(int x, int y, int octet) const {
        const auto larger = [](float a, float b) { return fmaxf(a, b); };
        const auto ofRow = [&](int row) {
            return combined(fine.read(2 * x, row, octet), fine.read(2 * x + 1, row, octet), larger);
        };
        return combined(ofRow(2 * y), ofRow(2 * y + 1), larger);
    }
};

struct Joined {
    PackedMap coarse, skip;

    __device__ Octet read(int x, int y, int octet) const {
        return combined(coarse.read(x >> 1, y >> 1, octet), skip.read(x, y, octet),
                        [](float a, float b) { return a + b; });
    }
};

struct LayerNumbers {
    Area input, output;
    int slabs;             ///< Of the input.
    const __half* weights; ///< See arranged().
    const __half* biases;
};

/// A block makes two slabs of a square of pixels, and each warp four rows of that.
template <class Input, class Output>
__global__ void __launch_bounds__(32 * warps, 4)
    convolve(int3 origin, const __grid_constant__ Input input, const __grid_constant__ Output output,
             const __grid_constant__ LayerNumbers layer) {
    constexpr int haloed = side + 2;
    __shared__ alignas(32) Octet staged[haloed][haloed][2];
    __shared__ alignas(32) float finished[warps][side * side];
    const int left = origin.x + int(blockIdx.x) * side, top = origin.y + int(blockIdx.y) * side;
    const int group = origin.z + int(blockIdx.z), warp = int(threadIdx.x) / 32, lane = int(threadIdx.x) % 32;

    wmma::fragment<wmma::accumulator, side, side, side, float> sums[rowsOfWarp][slabsOfBlock];
#pragma unroll
    for (auto& row : sums)
#pragma unroll
        for (auto& sum : row) wmma::fill_fragment(sum, 0);

    const __half* weights = layer.weights + group * layer.slabs * 9 * slabsOfBlock * side * side;
    for (int slab = 0; slab < layer.slabs; ++slab) {
        __syncthreads();
#pragma unroll
        for (int first = 0; first < haloed * haloed * 2; first += 32 * warps) {
            const int place = first + int(threadIdx.x), column = place / 2 % haloed, row = place / 2 / haloed;
            const int x = left + column - 1, y = top + row - 1;
            if (row < haloed)
                staged[row][column][place % 2] =
                    layer.input.contains(x, y) ? input.read(x, y, 2 * slab + place % 2) : Octet{};
        }
        __syncthreads();
#pragma unroll 1
        for (int dx = 0; dx < 3; ++dx) {
            wmma::fragment<wmma::matrix_a, side, side, side, __half, wmma::row_major> pixels[rowsOfWarp + 2];
#pragma unroll
            for (int row = 0; row < rowsOfWarp + 2; ++row)
                wmma::load_matrix_sync(pixels[row], reinterpret_cast<__half*>(staged[warp * rowsOfWarp + row][dx]),
                                       side);
#pragma unroll
            for (int dy = 0; dy < 3; ++dy)
#pragma unroll
                for (int out = 0; out < slabsOfBlock; ++out, weights += side * side) {
                    wmma::fragment<wmma::matrix_b, side, side, side, __half, wmma::col_major> tap;
                    wmma::load_matrix_sync(tap, weights, side);
#pragma unroll
                    for (int row = 0; row < rowsOfWarp; ++row)
                        wmma::mma_sync(sums[row][out], pixels[row + dy], tap, sums[row][out]);
                }
        }
    }

#pragma unroll
    for (int out = 0; out < slabsOfBlock; ++out) {
        const int octet = 2 * (group * slabsOfBlock + out) + lane % 2;
#pragma unroll
        for (int row = 0; row < rowsOfWarp; ++row) {
            wmma::store_matrix_sync(finished[warp], sums[row][out], side, wmma::mem_row_major);
            __syncwarp();
            float values[8];
#pragma unroll
            for (int i = 0; i < 8; ++i)
                values[i] = finished[warp][8 * lane + i] + __half2float(layer.biases[8 * octet + i]);
            __syncwarp();
            const int x = left + lane / 2, y = top + warp * rowsOfWarp + row;
            if (layer.output.contains(x, y)) output.write(x, y, octet, values);
        }
    }
}

int groupsOf(const unet::Convolution& layer) {
    return int(divideUp(layer.out, slabsOfBlock * side));
}

/// The biases, and then a matrix for each group, input slab, x, y and slab of the group. Spare channels have zeros.
std::vector<std::uint16_t> arranged(const unet::Convolution& layer) {
    constexpr int width = slabsOfBlock * side;
    std::vector<std::uint16_t> all(layer.biases.begin(), layer.biases.end());
    all.resize(size_t(groupsOf(layer)) * width);
    for (int firstOut = 0; firstOut < layer.out; firstOut += width)
        for (int firstIn = 0; firstIn < layer.in; firstIn += side)
            for (const int tap : {0, 3, 6, 1, 4, 7, 2, 5, 8})
                for (int out = firstOut; out < firstOut + width; ++out)
                    for (int in = firstIn; in < firstIn + side; ++in)
                        all.push_back(out < layer.out && in < layer.in ? layer.weights[(out * layer.in + in) * 9 + tap]
                                                                       : 0);
    return all;
}

class UNetKernel {
public:
    explicit UNetKernel(CudaDevice& device) : device_(device) {}

    void operator()(const UNetTask& task, Progress& progress) {
        while (numbers_.size() < unet::layers().size())
            numbers_.emplace_back(device_, arranged(unet::layers()[numbers_.size()]));
        const std::vector<unet::LayerBoxes> boxes = unet::boxesFor(task.map, task.output.box);
        const auto run = [&](size_t index, const auto& input, const auto& output) {
            const auto stage = progress.part(index, boxes.size());
            launch(index, boxes[index], input, output, progress);
        };
        Features features = allocate(boxes.front().output);
        run(0, PlanarMap{task.input}, features.map);
        std::vector<Features> skips;
        for (size_t index = 1; index + 1 < boxes.size(); ++index) {
            const Features before = std::exchange(features, allocate(boxes[index].output));
            if (const int level = unet::layers()[index].level; level > std::ssize(skips)) {
                run(index, Pooled{before.map}, features.map);
                skips.push_back(before);
            } else if (level < std::ssize(skips)) {
                run(index, Joined{before.map, skips.back().map}, features.map);
                skips.pop_back();
            } else {
                run(index, before.map, features.map);
            }
        }
        run(boxes.size() - 1, features.map, PlanarMap{task.output});
    }

private:
    struct Features {
        Buffer<Octet> memory;
        PackedMap map;
    };

    Features allocate(const Box& box) const {
        const Buffer<Octet> memory(device_, box.count() / 8);
        return {memory, {memory.data(), Area(box)}};
    }

    template <class Input, class Output>
    void launch(size_t index, const unet::LayerBoxes& boxes, const Input& input, const Output& output,
                Progress& progress) const {
        const unet::Convolution& layer = unet::layers()[index];
        const auto* biases = reinterpret_cast<const __half*>(numbers_[index].data());
        const LayerNumbers numbers{Area(boxes.input), Area(boxes.output), int(divideUp(layer.in, side)),
                                   biases + groupsOf(layer) * slabsOfBlock * side, biases};
        launchOver(device_, progress, boxes.output.with(Axis::Z, {0, groupsOf(layer)}),
                   {dim3(32 * warps), side, side, 40.0 * layer.in}, convolve<Input, Output>, input, output, numbers);
    }

    CudaDevice& device_;
    std::vector<Buffer<std::uint16_t>> numbers_; ///< Each layer's, from the first run on.
};

} // namespace

void addUNetKernel(CudaDevice& device) {
    device.addKernel<UNetTask>(UNetKernel(device));
}

} // namespace reticle
