#include "filters/common/cpu.h"
#include "filters/separable/rows.h"

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "filters/separable/sums_cpu.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

#include "filters/common/vectors_inl.h"

HWY_BEFORE_NAMESPACE();
namespace reticle::HWY_NAMESPACE {
namespace {

/// So many vectors of results stay in registers while a window passes over them. They hold at most 64 samples.
constexpr int together = 4;

/// Sums along rows and down columns, a group of vectors at a time. They may run past the end of what is wanted.
template <class Real>
struct Sums {
    using Tag = hn::ScalableTag<Real>;
    using Vector = hn::Vec<Tag>;
    static constexpr Index lanes = hn::MaxLanes(Tag()), group = together * lanes;
    static_assert(PaddedBlock<Real>::slack >= group);

    template <class T>
    static HWY_INLINE Vector load(const T* samples) {
        if constexpr (std::is_same_v<T, Real>)
            return hn::LoadU(Tag(), samples);
        else
            return hn::ConvertTo(Tag(),
                                 hn::PromoteTo(hn::RebindToSigned<Tag>(), hn::LoadU(hn::Rebind<T, Tag>(), samples)));
    }

    /// Rounded once, as on a GPU.
    static HWY_INLINE Vector fused(Real weight, Vector value, Vector sofar) {
        if (HWY_NATIVE_FMA) return hn::MulAdd(hn::Set(Tag(), weight), value, sofar);
        Real values[lanes], sums[lanes];
        hn::StoreU(value, Tag(), values);
        hn::StoreU(sofar, Tag(), sums);
        for (Index i = 0; i < lanes; ++i) sums[i] = std::fma(weight, values[i], sums[i]);
        return load(sums);
    }

    /// One group of weighted sums. `at(tap)` is where the samples so many steps from the centre begin.
    template <class At>
    static HWY_INLINE void weighGroup(const At& at, std::span<const Real> weights, Real* results) {
        Vector sofar[together];
        RETICLE_EACH(i, together) sofar[i] = hn::Set(Tag(), weights[0]) * load(at(0) + i * lanes);
        for (Index tap = 1; tap < std::ssize(weights); ++tap) {
            const auto *before = at(-tap), *after = at(tap);
            RETICLE_EACH(i, together)
            sofar[i] = fused(weights[tap], load(before + i * lanes) + load(after + i * lanes), sofar[i]);
        }
        RETICLE_EACH(i, together) hn::StoreU(sofar[i], Tag(), results + i * lanes);
    }

    static void weigh(const Real* centre, Index stride, std::span<const Real> weights, Real* results, Index count) {
        for (Index x = 0; x < count; x += group)
            weighGroup([=](Index tap) { return centre + x + tap * stride; }, weights, results + x);
    }

    /// Samples at equal steps.
    struct Taps {
        const Real* first;
        Index stride, count;
    };

    static void addUp(Taps some, Taps more, Real* results, Index count) {
        for (Index x = 0; x < count; x += group) {
            Vector sofar[together];
            RETICLE_EACH(i, together) sofar[i] = load(some.first + x + i * lanes);
            for (Index tap = 1; tap < some.count; ++tap)
                RETICLE_EACH(i, together) sofar[i] += load(some.first + x + tap * some.stride + i * lanes);
            for (Index tap = 0; tap < more.count; ++tap)
                RETICLE_EACH(i, together) sofar[i] += load(more.first + x + tap * more.stride + i * lanes);
            RETICLE_EACH(i, together) hn::StoreU(sofar[i], Tag(), results + x + i * lanes);
        }
    }

    static void finish(const RowsTask& task, Real* sums, Range xs, Index y, Index z) {
        for (Index x = 0; x < xs.size() && task.divisor != 1; x += lanes)
            hn::StoreU(load(sums + x) / hn::Set(Tag(), Real(task.divisor)), Tag(), sums + x);
        storeRow(sums, task.output, xs, int(y), int(z), 0);
    }

    static void weighBlock(const RowsTask& task, const Box& block) {
        const Radius radius = task.radius();
        const PaddedBlock<Real> in(task.input, block, radius);
        const std::vector<Real> across(task.weightsX.begin(), task.weightsX.end()),
            down(task.weightsY.begin(), task.weightsY.end());
        const Index width = block.x.size(), z = block.z.begin;
        std::vector<Real> columns(in.rowStride()), sums(width + group);
        for (Index y = block.y.begin; y < block.y.end; ++y) {
            weigh(in.row(y, z) - radius.x, in.rowStride(), down, columns.data(), width + 2 * radius.x);
            weigh(&columns[radius.x], 1, across, sums.data(), width);
            finish(task, sums.data(), block.x, y, z);
        }
    }

    /// A flat window of n samples as about √n parts, whose sums neighbouring windows share. Unlike a running sum, each
    /// result is then rounded alike wherever a block begins.
    struct Parts {
        explicit Parts(int radius)
            : size(Index(std::sqrt(2 * radius + 1))), count((2 * radius + 1) / size), rest((2 * radius + 1) % size) {}

        Index size, count, rest;
    };

    static void addUpBlock(const RowsTask& task, const Box& block) {
        const Radius radius = task.radius();
        const PaddedBlock<Real> in(task.input, block, radius);
        const Parts down(radius.y), across(radius.x);
        const Index width = block.x.size(), wide = width + 2 * radius.x, stride = in.rowStride();
        const Index ahead = (down.count - 1) * down.size;
        const auto rows = std::make_unique_for_overwrite<Real[]>((block.y.size() + ahead) * stride);
        std::vector<Real> columns(stride + 2 * group + across.size), parts(stride + group), sums(width + group);
        const Real* corner = in.row(block.y.begin - radius.y, block.z.begin) - radius.x;
        for (Index y = 0, summed = 0; y < block.y.size(); ++y) {
            for (; summed <= y + ahead; ++summed)
                addUp({corner + summed * stride, stride, down.size}, {}, &rows[summed * stride], wide);
            addUp({&rows[y * stride], down.size * stride, down.count},
                  {corner + (y + down.count * down.size) * stride, stride, down.rest}, columns.data(), wide);
            addUp({columns.data(), 1, across.size}, {}, parts.data(), wide);
            addUp({parts.data(), across.size, across.count}, {&columns[across.count * across.size], 1, across.rest},
                  sums.data(), width);
            finish(task, sums.data(), block.x, block.y.begin + y, block.z.begin);
        }
    }

    /// A short window across planes reads them where they lie. The block has y and z in their usual order.
    template <class T>
    static void weighPlanes(const RowsTask& task, const Box& block) {
        const Grid<const T> in(task.input);
        const Grid<Real> out(task.output);
        const std::vector<Real> weights(task.weightsY.begin(), task.weightsY.end());
        const int radius = task.radius().y, plane = int(block.z.begin);
        std::vector<const T*> rows(2 * radius + 1);
        for (auto y = int(block.y.begin); y < block.y.end; ++y) {
            for (int tap = -radius; tap <= radius; ++tap) rows[radius + tap] = &in.nearest(out.x0, plane + tap, y);
            // The last group goes back over some of the one before.
            for (Index first = 0; first < block.x.size(); first += group) {
                const Index x = std::min(first, block.x.size() - group);
                weighGroup([&](Index tap) { return rows[radius + tap] + x; }, weights, &out.at(out.x0, plane, y) + x);
            }
        }
    }
};

template <class Real>
void sumBlockAs(const RowsTask& task, const Box& block) {
    const auto isOne = [](double weight) { return weight == 1; };
    const bool isFlat = std::ranges::all_of(task.weightsX, isOne) && std::ranges::all_of(task.weightsY, isOne);
    const bool isLarge = task.weightsX.size() + task.weightsY.size() > 10;
    (isFlat && isLarge ? Sums<Real>::addUpBlock : Sums<Real>::weighBlock)(task, block);
}

void sumBlock(const RowsTask& task, const Box& block) {
    (task.inDouble ? sumBlockAs<double> : sumBlockAs<float>)(task, block);
}

void sumPlanes(const RowsTask& task, const Box& block) {
    if (task.input.type == SampleType::UInt8) Sums<float>::weighPlanes<std::uint8_t>(task, block);
    if (task.input.type == SampleType::UInt16) Sums<float>::weighPlanes<std::uint16_t>(task, block);
    if (task.input.type == SampleType::Int16) Sums<float>::weighPlanes<std::int16_t>(task, block);
    if (task.input.type == SampleType::Float32) Sums<float>::weighPlanes<float>(task, block);
}

} // namespace
} // namespace reticle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace reticle {

HWY_EXPORT(sumBlock);
HWY_EXPORT(sumPlanes);

void sumsOnCpu(const RowsTask& task, Progress& progress) {
    const Radius radius = task.radius();
    const View& out = task.output;
    const bool isAcrossPlanes = out.rowStride > out.planeStride && radius.x == 0 && task.weightsX[0] == 1;
    if (isAcrossPlanes && radius.y <= 6 && !task.inDouble && task.divisor == 1 && out.type == SampleType::Float32 &&
        task.input.type != SampleType::Int8 && out.box.x.size() >= PaddedBlock<float>::slack)
        forEachBlock(out.withYAndZSwapped().box, out.box.x.size(), divideUp(1 << 15, out.box.x.size()), progress,
                     [&](const Box& block) { HWY_DYNAMIC_DISPATCH(sumPlanes)(task, block); });
    else
        forEachBlock(out.box, 512, std::clamp(8 * radius.y, 32, 256), progress,
                     [&](const Box& block) { HWY_DYNAMIC_DISPATCH(sumBlock)(task, block); });
}

} // namespace reticle
#endif
