#pragma once

#include "core/operation/operation.h"

namespace reticle {

/// The network of training/network.py, with its weights on the context's device. Its boxes count squares of 2 × 2
/// pixels.
class UNet {
public:
    /// The sides of a map are multiples of this, since it is halved three times.
    static constexpr Index grain = 8;
    /// What it allocates for each square of its input.
    static constexpr Index bytesPerSquare = 600;

    /// The map is a whole image, or a window that stands for one. Its corners lie on the grain.
    UNet(Context& context, const Box& map);

    /// The part of the map that a box of the output depends on.
    Box inputFor(const Box& box) const;
    Tile run(Tile input, const Box& box) const;

private:
    struct Weights;

    /// The box of each convolution's input and output, for a box of the last one's.
    std::vector<std::pair<Box, Box>> boxesFor(const Box& box) const;

    Context& context_;
    Box map_;
    std::shared_ptr<const Weights> weights_;
};

} // namespace reticle
