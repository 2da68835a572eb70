#include "filters/common/cpu.h"

#include <tbb/parallel_for.h>

#include "core/base/order_key.h"

namespace reticle {
namespace {

template <class Real, class T>
constexpr bool canHold = std::is_floating_point_v<Real> || sizeof(Real) == sizeof(T);

template <class Real, class T>
[[gnu::always_inline]] inline Real entered(T sample) {
    if constexpr (std::is_floating_point_v<Real>)
        return roundTo<Real>(sample);
    else
        return toOrderKey(sample);
}

template <class T, class Real>
RETICLE_VECTORISED void loadSamples(const T* __restrict from, Real* __restrict to, Index count) {
    for (Index i = 0; i < count; ++i) to[i] = entered<Real>(from[i]);
}

template <class Real, class T>
RETICLE_VECTORISED void storeSamples(const Real* __restrict from, T* __restrict to, Index count) {
    for (Index i = 0; i < count; ++i) {
        if constexpr (std::is_floating_point_v<Real>)
            to[i] = roundTo<T>(from[i]);
        else
            to[i] = fromOrderKey<T>(from[i]);
    }
}

} // namespace

void forEachBlock(const Box& box, Index width, Index height, Progress& progress,
                  const std::function<void(const Box&)>& work) {
    const Index across = divideUp(box.x.size(), width), down = divideUp(box.y.size(), height);
    const Index blocks = across * down * box.z.size();
    std::atomic<Index> done = 0;
    tbb::parallel_for(Index(0), blocks, [&](Index block) {
        const Index x = box.x.begin + block % across * width, y = box.y.begin + block / across % down * height;
        work(intersection(
            box, {{x, x + width}, {y, y + height}, Range::at(box.z.begin + block / across / down), box.c, box.t}));
        progress.report(double(++done) / double(blocks));
    });
}

void forEachPixel(const Box& box, Progress& progress, const std::function<void(int, int, int)>& work) {
    forEachBlock(box, 256, 1, progress, [&](const Box& row) {
        for (Index x = row.x.begin; x < row.x.end; ++x) work(int(x), int(row.y.begin), int(row.z.begin));
    });
}

void setSample(const View& view, int x, int y, int z, int channel, double value) {
    visitType(view.type, [&]<class T>(T) { Grid<T>(view).at(x, y, z, channel) = roundTo<T>(value); });
}

double nearestSample(const View& view, int x, int y, int z, int channel) {
    return visitType(view.type, [&]<class T>(T) { return double(Grid<T>(view).nearest(x, y, z, channel)); });
}

template <class Real>
void loadRow(const View& view, Range x, int y, int z, int channel, Real* to) {
    visitType(view.type, [&]<class T>(T) {
        if constexpr (canHold<Real, T>) {
            const Grid<const T> grid(view);
            const T* row = &grid.nearest(grid.x0, y, z, channel);
            const Index first = std::clamp<Index>(grid.x0, x.begin, x.end);
            const Index last = std::clamp<Index>(grid.x1, first, x.end);
            std::fill(to, to + (first - x.begin), entered<Real>(row[0]));
            loadSamples(&grid.nearest(int(first), y, z, channel), to + (first - x.begin), last - first);
            std::fill(to + (last - x.begin), to + x.size(), entered<Real>(row[grid.x1 - 1 - grid.x0]));
        }
    });
}

template <class Real>
void storeRow(const Real* from, const View& view, Range x, int y, int z, int channel) {
    visitType(view.type, [&]<class T>(T) {
        if constexpr (canHold<Real, T>) storeSamples(from, &Grid<T>(view).at(int(x.begin), y, z, channel), x.size());
    });
}

template void loadRow(const View&, Range, int, int, int, float*);
template void storeRow(const float*, const View&, Range, int, int, int);
template void loadRow(const View&, Range, int, int, int, double*);
template void storeRow(const double*, const View&, Range, int, int, int);
template void loadRow(const View&, Range, int, int, int, std::uint8_t*);
template void storeRow(const std::uint8_t*, const View&, Range, int, int, int);
template void loadRow(const View&, Range, int, int, int, std::uint16_t*);
template void storeRow(const std::uint16_t*, const View&, Range, int, int, int);
template void loadRow(const View&, Range, int, int, int, std::uint32_t*);
template void storeRow(const std::uint32_t*, const View&, Range, int, int, int);
template void loadRow(const View&, Range, int, int, int, std::uint64_t*);
template void storeRow(const std::uint64_t*, const View&, Range, int, int, int);

} // namespace reticle
