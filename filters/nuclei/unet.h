#pragma once

#include <span>

#include "core/operation/device.h"

namespace reticle {

/// The network of training/network.py. Its boxes count squares of 2 × 2 pixels, and have the channels along z.
namespace unet {

/// The sides of a map are multiples of this, since it is halved three times.
inline constexpr Index grain = 8;
/// What a run allocates for each square of its input.
inline constexpr Index bytesPerSquare = 600;

/// A 3 × 3 convolution. One on a deeper level than the last pools first; one on a shallower level adds the skip
/// connection. All but the last rectify.
struct Convolution {
    int level, in, out;
    std::span<const std::uint16_t> weights; ///< As float16, by output channel, input channel, y and x.
    std::span<const std::uint16_t> biases;
};
std::span<const Convolution> layers();

/// What a layer reads and writes, on its own level.
struct LayerBoxes {
    Box input, output;
};
/// The map is a whole image, or a window that stands for one, with its corners on the grain. Beyond it lies 0.
std::vector<LayerBoxes> boxesFor(const Box& map, const Box& output);

} // namespace unet

/// Runs all layers, from float32 to float32. The input has the box that unet::boxesFor() gives the first layer.
struct UNetTask {
    View input, output;
    Box map;
};

/// The kernel for a device in host memory, which runs the tasks of layers.h.
void runLayerByLayer(Device& device, const UNetTask& task, Progress& progress);

} // namespace reticle
