#pragma once

#include <functional>

#include "core/base/progress.h"
#include "core/image/image_info.h"
#include "core/image/model.h"
#include "core/image/processing.h"

namespace reticle {

/// A user's neural network, from one image to others.
struct NeuralNetwork : Model {
    /// The sizes that it takes along an axis: the least, and any number of steps more.
    struct Sizes {
        /// The smallest that holds so many pixels, or the only one.
        Index atLeast(Index pixels) const {
            return step == 0 || pixels <= least ? least : least + roundUp(pixels - least, step);
        }

        Index least = 1, step = 0;
    };

    /// How an output follows the input along an axis.
    struct Mapping {
        Index finer = 1, coarser = 1; ///< So many of its pixels lie on so many of the input's. One of them is 1.
        Index crop = 0;               ///< The input's pixels at either end that it has none for.
        std::optional<Index> halo;    ///< Those within that whose results are not to be trusted, if it says.
    };

    struct Output {
        std::vector<Channel> channels;
        std::array<Mapping, 3> mappings;
        std::vector<Processing> processing;
        bool isDiscrete = false; ///< Its values are whole numbers, such as classes, and cannot be blended.
    };

    Index channels = 1;
    bool isVolume = false;
    std::array<Sizes, 3> sizes;
    std::vector<Processing> processing;
    std::vector<Output> outputs;
    /// From a host view of float32 to one of the outputs, without any processing. Both begin at the origin. Any thread
    /// may call it. Throws InputError.
    std::function<Tile(const View& input, size_t output, Progress& progress)> run;
};

} // namespace reticle
