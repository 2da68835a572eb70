#include "filters/common/cpu.h"
#include "filters/median/median.h"
#include "filters/median/program.h"

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "filters/median/median_network.cpp"
#include <hwy/foreach_target.h>

#include <hwy/aligned_allocator.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace reticle::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
constexpr Index phases = Program::tileWidth;

/// A block's order keys, each row de-interleaved into four, so the same pixel of neighbouring tiles is one vector.
template <class Key>
class DealtBlock {
public:
    DealtBlock(const View& view, const Box& block, const Radius& radius, Index tiles)
        : radius_(radius),
          length_(tiles + divideUp(2 * radius.x, phases)),
          rows_(roundUp(block.y.size(), Program::tileHeight) + 2 * radius.y),
          keys_(std::make_unique_for_overwrite<Key[]>(length_ * phases * rows_ * (2 * radius.z + 1))) {
        const Index first = block.x.begin - radius.x, width = length_ * phases;
        std::vector<Key> row(width);
        Key* to = keys_.get();
        for (int dz = -radius.z; dz <= radius.z; ++dz)
            for (Index y = 0; y < rows_; ++y, to += width) {
                loadRow(view, {first, first + width}, int(block.y.begin - radius.y + y), int(block.z.begin) + dz, 0,
                        row.data());
                deal(row.data(), to, to + length_, to + 2 * length_, to + 3 * length_, length_);
            }
    }

    /// Of the first tile in the block's first row.
    const Key* at(const Offset& pixel) const {
        const Index x = pixel.x + radius_.x, row = (pixel.z + radius_.z) * rows_ + pixel.y + radius_.y;
        return &keys_[(row * phases + x % phases) * length_ + x / phases];
    }
    Index rowStride() const { return length_ * phases; }

private:
    static void deal(const Key* __restrict row, Key* __restrict a, Key* __restrict b, Key* __restrict c,
                     Key* __restrict d, Index count) {
        for (Index i = 0; i < count; ++i) {
            a[i] = row[4 * i];
            b[i] = row[4 * i + 1];
            c[i] = row[4 * i + 2];
            d[i] = row[4 * i + 3];
        }
    }

    Radius radius_;
    Index length_, rows_;
    std::unique_ptr<Key[]> keys_;
};

template <class Key>
void runExchanges(const Program& program, Key* slots) {
    constexpr size_t lanes = Program::slotBytes / sizeof(Key);
    const hn::CappedTag<Key, lanes> d;
    for (const Program::Exchange step : program.exchanges)
        for (size_t i = 0; i < lanes; i += hn::Lanes(d)) {
            const auto a = hn::Load(d, slots + step.a * lanes + i), b = hn::Load(d, slots + step.b * lanes + i);
            hn::Store(hn::Min(a, b), d, slots + step.low * lanes + i);
            hn::Store(hn::Max(a, b), d, slots + step.high * lanes + i);
        }
}

template <class Key>
void filterBlock(const MedianTask& task, const Program& program, const Box& block) {
    constexpr Index lanes = Program::slotBytes / sizeof(Key);
    const DealtBlock<Key> keys(task.input, block, task.footprint.radius,
                               roundUp(divideUp(block.x.size(), phases), lanes));
    std::vector<const Key*> inputs(program.inputs.size());
    std::ranges::transform(program.inputs, inputs.begin(), [&](const Offset& pixel) { return keys.at(pixel); });
    const auto slots = hwy::AllocateAligned<Key>(program.slots * lanes);
    if (!slots) throw std::bad_alloc();
    const hn::CappedTag<Key, lanes> d;

    for (Index y = 0; y < block.y.size(); y += Program::tileHeight)
        for (Index x = 0; x < block.x.size(); x += lanes * phases) {
            Key* slot = slots.get();
            const Index offset = y * keys.rowStride() + x / phases;
            for (const Key* input : inputs)
                for (size_t i = 0; i < lanes; i += hn::Lanes(d), slot += hn::Lanes(d))
                    hn::Store(hn::LoadU(d, input + offset + i), d, slot);
            runExchanges(program, slots.get());
            for (Index dy = 0; dy < std::min<Index>(Program::tileHeight, block.y.size() - y); ++dy) {
                const auto medians = [&](int phase) { return &slots[program.medians[dy][phase] * lanes]; };
                const Key *first = medians(0), *second = medians(1), *third = medians(2), *fourth = medians(3);
                Key row[lanes * phases];
                for (Index i = 0; i < lanes; ++i) {
                    row[4 * i] = first[i];
                    row[4 * i + 1] = second[i];
                    row[4 * i + 2] = third[i];
                    row[4 * i + 3] = fourth[i];
                }
                const Index left = block.x.begin + x;
                storeRow(row, task.output, {left, std::min(left + lanes * phases, block.x.end)},
                         int(block.y.begin + y + dy), int(block.z.begin), 0);
            }
        }
}

void medianBlock(const MedianTask& task, const Program& program, const Box& block) {
    visitWidth(task.input.type, [&]<class Key>(Key) {
        if constexpr (sizeof(Key) <= 4) filterBlock<Key>(task, program, block);
    });
}

} // namespace
} // namespace reticle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace reticle {

HWY_EXPORT(medianBlock);

void medianByNetwork(const MedianTask& task, Progress& progress) {
    const auto program = Program::cached(task.footprint, task.rank);
    forEachBlock(task.output.box, 1024, 32, progress,
                 [&](const Box& block) { HWY_DYNAMIC_DISPATCH(medianBlock)(task, *program, block); });
}

} // namespace reticle
#endif
