#include "filters/nuclei/layers.h"

#include <utility>

#include "filters/nuclei/unet.h"

namespace reticle {
namespace {

/// The file of weights has no infinity and no NaN.
float fromHalf(std::uint16_t half) {
    return std::bit_cast<float>(std::uint32_t(half & 0x8000) << 16 | std::uint32_t(half & 0x7fff) << 13) * 0x1p112f;
}

/// A layer's numbers, as ConvolutionTask takes them.
struct Arranged {
    std::vector<float> weights, biases, transformed;
};

Arranged arranged(const unet::Convolution& layer) {
    constexpr int group = ConvolutionTask::group;
    const Index taps = Index(layer.in) * 9;
    Arranged all;
    for (Index first = 0; first < layer.out; first += group)
        for (Index tap = 0; tap < taps; ++tap)
            for (Index channel = first; channel < first + group; ++channel)
                all.weights.push_back(fromHalf(layer.weights[channel * taps + tap]));
    std::ranges::transform(layer.biases, std::back_inserter(all.biases), fromHalf);
    all.transformed = transformedWeights(all.weights.data(), layer.in, layer.out);
    return all;
}

const Arranged& numbersOf(size_t layer) {
    static const auto all = [] {
        std::vector<Arranged> numbers;
        std::ranges::transform(unet::layers(), std::back_inserter(numbers), arranged);
        return numbers;
    }();
    return all[layer];
}

} // namespace

void runLayerByLayer(Device& device, const UNetTask& task, Progress& progress) {
    const std::vector<unet::LayerBoxes> boxes = unet::boxesFor(task.map, task.output.box);
    Tile features{task.input, {}};
    const auto renew = [&](const Box& box) {
        return std::exchange(features, device.allocate(box, SampleType::Float32));
    };
    std::vector<Tile> skips;
    for (size_t index = 0; index < boxes.size(); ++index) {
        const auto stage = progress.part(index, boxes.size());
        if (const int level = unet::layers()[index].level; level > std::ssize(skips)) {
            skips.push_back(renew(boxes[index].input));
            device.run(PoolTask{skips.back(), features}, progress);
        } else if (level < std::ssize(skips)) {
            const Tile coarse = renew(boxes[index].input);
            device.run(UpsampleTask{coarse, skips.back(), features}, progress);
            skips.pop_back();
        }
        const bool isLast = index + 1 == boxes.size();
        const Tile before = isLast ? std::exchange(features, Tile{task.output, {}}) : renew(boxes[index].output);
        const auto& [weights, biases, transformed] = numbersOf(index);
        device.run(ConvolutionTask{before, features, weights.data(), biases.data(), !isLast, transformed.data()},
                   progress);
    }
}

} // namespace reticle
