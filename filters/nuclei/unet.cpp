#include "filters/nuclei/unet.h"

#include <utility>

#include "filters/common/buffer.h"
#include "filters/nuclei/layers.h"

// The assembler puts the file of weights into the program.
asm(".pushsection .rodata\n.balign 2\nreticleNucleiWeights: .incbin \"" RETICLE_NUCLEI_WEIGHTS "\"\n.popsection");
extern "C" [[gnu::visibility("hidden")]] const std::uint16_t reticleNucleiWeights[];

namespace reticle {
namespace {

/// A convolution. One on a deeper level than the last pools first; one on a shallower level adds the skip connection.
struct Layer {
    int level, in, out;
};

constexpr std::array<Layer, 15> layers{{{0, 12, 32},
                                        {0, 32, 32},
                                        {1, 32, 64},
                                        {1, 64, 64},
                                        {2, 64, 128},
                                        {2, 128, 128},
                                        {3, 128, 128},
                                        {3, 128, 128},
                                        {2, 128, 128},
                                        {2, 128, 64},
                                        {1, 64, 64},
                                        {1, 64, 32},
                                        {0, 32, 32},
                                        {0, 32, 32},
                                        {0, 32, 12}}};

/// The file has no infinity and no NaN.
float fromHalf(std::uint16_t half) {
    return std::bit_cast<float>(std::uint32_t(half & 0x8000) << 16 | std::uint32_t(half & 0x7fff) << 13) * 0x1p112f;
}

/// Each layer's weights as ConvolutionTask takes them, and then its biases.
std::vector<float> arrangedWeights() {
    constexpr int group = ConvolutionTask::group;
    std::vector<float> all;
    const std::uint16_t* stored = reticleNucleiWeights;
    for (const auto& [level, in, out] : layers) {
        const Index taps = Index(in) * 9;
        for (Index first = 0; first < out; first += group)
            for (Index tap = 0; tap < taps; ++tap)
                for (Index channel = first; channel < first + group; ++channel)
                    all.push_back(fromHalf(stored[channel * taps + tap]));
        stored += out * taps;
        for (int channel = 0; channel < out; ++channel) all.push_back(fromHalf(*stored++));
    }
    return all;
}

const std::vector<float>& hostWeights() {
    static const std::vector<float> all = arrangedWeights();
    return all;
}

const float* weightsForCpu(size_t layer) {
    static const auto all = [] {
        std::vector<std::vector<float>> transformed;
        for (const float* weights = hostWeights().data(); const auto& [level, in, out] : layers) {
            transformed.push_back(transformedWeights(weights, in, out));
            weights += Index(in * 9 + 1) * out;
        }
        return transformed;
    }();
    return all[layer].data();
}

/// The same part of a map that is so many times halved; or doubled, for a negative number.
Box halved(const Box& box, int times) {
    const auto along = [times](Range range) {
        return times < 0 ? Range{range.begin << -times, range.end << -times}
                         : Range{range.begin >> times, divideUp(range.end, Index(1) << times)};
    };
    return {along(box.x), along(box.y)};
}

} // namespace

struct UNet::Weights : Buffer<float> {};

UNet::UNet(Context& context, const Box& map) : context_(context), map_(map) {
    const std::vector<float>& all = hostWeights();
    weights_ = context.cacheOnDevice(keyOf("nuclei weights"), Index(all.size() * sizeof(float)),
                                     [&] { return Weights{{context.device(), all}}; });
}

std::vector<std::pair<Box, Box>> UNet::boxesFor(const Box& box) const {
    // The way through the deeper levels reaches further than a skip connection, and so covers what that needs.
    std::vector<std::pair<Box, Box>> boxes(layers.size());
    Box wanted = box;
    for (size_t index = layers.size(); index-- > 0;) {
        const int level = layers[index].level;
        boxes[index] = {intersection(wanted.grown({1, 1, 0}), halved(map_, level)), wanted};
        if (index > 0) wanted = halved(boxes[index].first, layers[index - 1].level - level);
    }
    return boxes;
}

Box UNet::inputFor(const Box& box) const {
    return boxesFor(box).front().first.with(Axis::Z, {0, layers.front().in});
}

Tile UNet::run(Tile input, const Box& box) const {
    const auto allocate = [&](const Box& part, int channels) {
        return context_.device().allocate(part.with(Axis::Z, {0, channels}), SampleType::Float32);
    };
    const std::vector<std::pair<Box, Box>> boxes = boxesFor(box);
    const float* weights = weights_->data();
    Tile features = std::move(input);
    std::vector<Tile> skips;
    for (size_t index = 0; index < layers.size(); ++index) {
        const auto stage = context_.progress().part(index, layers.size());
        const auto& [level, in, out] = layers[index];
        if (level > std::ssize(skips)) {
            skips.push_back(std::exchange(features, allocate(boxes[index].first, in)));
            context_.run(PoolTask{skips.back(), features});
        } else if (level < std::ssize(skips)) {
            const Tile coarse = std::exchange(features, allocate(boxes[index].first, in));
            context_.run(UpsampleTask{coarse, skips.back(), features});
            skips.pop_back();
        }
        const Tile before = std::exchange(features, allocate(boxes[index].second, out));
        const float* biases = weights + Index(in) * out * 9;
        context_.run(ConvolutionTask{before, features, weights, biases, index + 1 < layers.size(),
                                     context_.device().traits().usesHostMemory ? weightsForCpu(index) : nullptr});
        weights = biases + out;
    }
    return features;
}

} // namespace reticle
