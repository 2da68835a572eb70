#include "core/order_key.h"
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
constexpr Index phases = Network::tileWidth;

/// A block's order keys, with each row dealt into four: so the same pixel of neighbouring tiles is one vector.
template <class T>
class DealtBlock {
public:
    using Key = OrderKey<T>;

    DealtBlock(const View& view, const Box& block, const Radius& radius, Index tiles)
        : radius_(radius),
          length_(tiles + divideUp(2 * radius.x, phases)),
          rows_(roundUp(block.y.size(), Program::tileHeight) + 2 * radius.y),
          keys_(std::make_unique_for_overwrite<Key[]>(length_ * phases * rows_ * (2 * radius.z + 1))) {
        const Grid<const T> in(view);
        const Index first = block.x.begin - radius.x, width = length_ * phases;
        const Index left = std::max<Index>(in.x0 - first, 0), right = std::min(in.x1 - first, width);
        std::vector<T> row(width);
        Key* to = keys_.get();
        for (int dz = -radius.z; dz <= radius.z; ++dz)
            for (Index y = 0; y < rows_; ++y, to += width) {
                const T* from = &in.nearest(int(first), int(block.y.begin - radius.y + y), int(block.z.begin) + dz);
                std::fill_n(row.data(), left, from[0]);
                std::copy_n(from, right - left, row.data() + left);
                std::fill(row.begin() + right, row.end(), from[right - left - 1]);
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
    static void deal(const T* __restrict row, Key* __restrict a, Key* __restrict b, Key* __restrict c,
                     Key* __restrict d, Index count) {
        for (Index i = 0; i < count; ++i) {
            a[i] = toOrderKey(row[4 * i]);
            b[i] = toOrderKey(row[4 * i + 1]);
            c[i] = toOrderKey(row[4 * i + 2]);
            d[i] = toOrderKey(row[4 * i + 3]);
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

template <class T>
void filterBlock(const MedianTask& task, const Program& program, const Box& block) {
    using Key = OrderKey<T>;
    constexpr Index lanes = Program::slotBytes / sizeof(Key);
    const DealtBlock<T> keys(task.input, block, task.footprint.radius,
                             roundUp(divideUp(block.x.size(), phases), lanes));
    std::vector<const Key*> inputs(program.inputs.size());
    std::ranges::transform(program.inputs, inputs.begin(), [&](const Offset& pixel) { return keys.at(pixel); });
    const auto slots = hwy::AllocateAligned<Key>(program.slots * lanes);
    if (!slots) throw std::bad_alloc();
    const hn::CappedTag<Key, lanes> d;
    const Grid<T> out(task.output.crop(block));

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
                T row[lanes * phases];
                for (Index i = 0; i < lanes; ++i) {
                    row[4 * i] = fromOrderKey<T>(first[i]);
                    row[4 * i + 1] = fromOrderKey<T>(second[i]);
                    row[4 * i + 2] = fromOrderKey<T>(third[i]);
                    row[4 * i + 3] = fromOrderKey<T>(fourth[i]);
                }
                std::copy_n(row, std::min(lanes * phases, block.x.size() - x),
                            &out.at(int(out.x0 + x), int(out.y0 + y + dy), out.z0));
            }
        }
}

void medianBlock(const MedianTask& task, const Program& program, const Box& block) {
    visitType(task.input.type, [&]<class T>(T) {
        if constexpr (sizeof(T) <= 4) filterBlock<T>(task, program, block);
    });
}

} // namespace
} // namespace reticle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace reticle {

HWY_EXPORT(medianBlock);

void medianByNetwork(const MedianTask& task, Job& job) {
    const auto program = Program::cached(task.footprint, task.rank);
    forEachBlock(task.output.box, 1024, 32, job,
                 [&](const Box& block) { HWY_DYNAMIC_DISPATCH(medianBlock)(task, *program, block); });
}

} // namespace reticle
#endif
