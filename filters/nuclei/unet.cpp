#include "filters/nuclei/unet.h"

// The assembler puts the file of weights into the program.
asm(".pushsection .rodata\n.balign 2\nreticleNucleiWeights: .incbin \"" RETICLE_NUCLEI_WEIGHTS "\"\n.popsection");
extern "C" [[gnu::visibility("hidden")]] const std::uint16_t reticleNucleiWeights[];

namespace reticle::unet {
namespace {

/// The same part of a map that is so many times halved; or doubled, for a negative number.
Box halved(const Box& box, int times) {
    const auto along = [times](Range range) {
        return times < 0 ? Range{range.begin << -times, range.end << -times}
                         : Range{range.begin >> times, divideUp(range.end, Index(1) << times)};
    };
    return {along(box.x), along(box.y)};
}

} // namespace

std::span<const Convolution> layers() {
    static const auto all = [] {
        constexpr std::array levels{0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 1, 1, 0, 0, 0};
        constexpr std::array widths{12, 32, 32, 64, 64, 128, 128, 128, 128, 128, 64, 64, 32, 32, 32, 12};
        std::vector<Convolution> found;
        const std::uint16_t* stored = reticleNucleiWeights;
        for (size_t index = 0; index < levels.size(); ++index) {
            const int in = widths[index], out = widths[index + 1];
            const size_t count = size_t(out) * in * 9;
            found.push_back({levels[index], in, out, {stored, count}, {stored + count, size_t(out)}});
            stored += count + out;
        }
        return found;
    }();
    return all;
}

std::vector<LayerBoxes> boxesFor(const Box& map, const Box& output) {
    // The way through the deeper levels reaches further than a skip connection, and so covers what that needs.
    std::vector<LayerBoxes> boxes(layers().size());
    Box wanted = output;
    for (size_t index = boxes.size(); index-- > 0;) {
        const Convolution& layer = layers()[index];
        const Box read = intersection(halved(wanted, 0).grown({1, 1, 0}), halved(map, layer.level));
        boxes[index] = {read.with(Axis::Z, {0, layer.in}), wanted.with(Axis::Z, {0, layer.out})};
        if (index > 0) wanted = halved(read, layers()[index - 1].level - layer.level);
    }
    return boxes;
}

} // namespace reticle::unet
