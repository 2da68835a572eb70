#include <span>

#include "core/order_key.h"
#include "filters/common/cpu.h"
#include "filters/median/median.h"

namespace reticle {
namespace {

using Bin = std::uint32_t;

/// A window's counts, in groups of bins. The median is sought from the group that it was in last.
class SlidingHistogram {
public:
    explicit SlidingHistogram(size_t bins)
        : bins_(roundUp(Index(bins), groupSize)), groups_(bins_.size() / groupSize) {}

    /// Moves the window by one pixel.
    void slide(const Bin* centre, std::span<const Index> leaving, std::span<const Index> entering) {
        count(centre, leaving, -1);
        count(centre, entering, 1);
    }

    Bin binOfRank(int rank) {
        while (below_ > rank) below_ -= groups_[--group_];
        while (below_ + groups_[group_] <= rank) below_ += groups_[group_++];
        Bin bin = group_ * groupSize;
        for (int left = rank - below_; left >= bins_[bin];) left -= bins_[bin++];
        return bin;
    }

private:
    static constexpr Bin groupSize = 64;

    void count(const Bin* centre, std::span<const Index> offsets, int change) {
        const Bin pivot = group_;
        int lower = 0;
        for (const Index offset : offsets) {
            const Bin bin = centre[offset], group = bin / groupSize;
            bins_[bin] += change;
            groups_[group] += change;
            lower += group < pivot;
        }
        below_ += change * lower;
    }

    std::vector<int> bins_, groups_;
    Bin group_ = 0;
    int below_ = 0; ///< The samples in the groups before group_.
};

/// A block and its margins as bins: for narrow types the values themselves, for wide ones their ranks in the block.
template <class T>
struct BinnedBlock {
    BinnedBlock(const View& view, const Box& padded) {
        const Grid<const T> in(view);
        std::vector<std::pair<OrderKey<T>, Bin>> order;
        bins.reserve(padded.count());
        forEachRow(padded, [&](Index y, Index z, Index, Index) {
            for (Index x = padded.x.begin; x < padded.x.end; ++x) {
                const auto key = toOrderKey(in.nearest(int(x), int(y), int(z)));
                if (ranked) order.emplace_back(key, bins.size());
                bins.push_back(Bin(key));
            }
        });
        std::ranges::sort(order, {}, [](const auto& entry) { return entry.first; });
        for (const auto& [key, place] : order) {
            if (keys.empty() || keys.back() != key) keys.push_back(key);
            bins[place] = Bin(keys.size() - 1);
        }
    }

    size_t binCount() const { return ranked ? keys.size() : size_t(std::numeric_limits<OrderKey<T>>::max()) + 1; }
    T valueOf(Bin bin) const { return fromOrderKey<T>(ranked ? keys[bin] : OrderKey<T>(bin)); }

    static constexpr bool ranked = sizeof(T) > 2;
    std::vector<Bin> bins;
    std::vector<OrderKey<T>> keys;
};

/// For a step in one direction, the places that change, relative to the centre before the step.
struct Edges {
    Edges(const Footprint& footprint, const std::vector<Offset>& window, const Size& padded, int dx, int dy) {
        for (const Offset d : window) {
            const Index place = d.x + (d.y + d.z * padded.y) * padded.x;
            if (!footprint.holds(d.x - dx, d.y - dy)) leaving.push_back(place);
            if (!footprint.holds(d.x + dx, d.y + dy)) entering.push_back(place + dx + dy * padded.x);
        }
    }

    std::vector<Index> leaving, entering;
};

template <class T>
void filterBlock(const MedianTask& task, const std::vector<Offset>& window, const Box& block, const Job& job) {
    const Radius radius = task.footprint.radius;
    const Size padded = block.grown(radius).size();
    const BinnedBlock<T> binned(task.input, block.grown(radius));
    const Edges right(task.footprint, window, padded, 1, 0), left(task.footprint, window, padded, -1, 0),
        down(task.footprint, window, padded, 0, 1);
    // A step that clears the window lets all of it leave.
    const Edges all(task.footprint, window, padded, 2 * radius.x + 1, 0);

    const Bin* centre = &binned.bins[radius.x + (radius.y + radius.z * padded.y) * padded.x];
    SlidingHistogram histogram(binned.binCount());
    histogram.slide(centre, {}, all.leaving);
    const Grid<T> out(task.output.crop(block));
    // To and fro like a plough, so that the window never starts anew.
    for (int y = out.y0, x = out.x0, step = 1; y < out.y1; ++y, step = -step) {
        job.check();
        const Edges& along = step > 0 ? right : left;
        for (;; x += step, centre += step) {
            out.at(x, y, out.z0) = binned.valueOf(histogram.binOfRank(int(window.size() / 2)));
            if (x + step < out.x0 || x + step >= out.x1) break;
            histogram.slide(centre, along.leaving, along.entering);
        }
        if (y + 1 == out.y1) break;
        histogram.slide(centre, down.leaving, down.entering);
        centre += padded.x;
    }
}

} // namespace

void medianByHistogram(const MedianTask& task, Job& job) {
    const std::vector<Offset> window = task.footprint.offsets();
    const Index side = task.footprint.radius.x > 32 ? 256 : 128;
    visitType(task.input.type, [&]<class T>(T) {
        forEachBlock(task.output.box, side, side, job,
                     [&](const Box& block) { filterBlock<T>(task, window, block, job); });
    });
}

} // namespace reticle
