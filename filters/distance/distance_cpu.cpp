#include "filters/common/items_cpu.h"
#include "filters/distance/tasks.h"

namespace reticle {
namespace {

constexpr int width = 256;

template <class T>
[[gnu::flatten]] RETICLE_VECTORISED void addBackground(const BackgroundTask& task, Range xs, int y, int word) {
    std::uint32_t* __restrict bits = &task.words.at(int(xs.begin), y, word, ColumnWords::Bits);
    const Range planes = task.part.box.z;
    for (int z = std::max(int(planes.begin), 32 * word); z < std::min<Index>(planes.end, 32 * word + 32); ++z) {
        const T* __restrict row = &Grid<const T>(task.part).at(int(xs.begin), y, z);
        for (Index x = 0; x < xs.size(); ++x) bits[x] |= std::uint32_t(!isSet(row[x])) << (z & 31);
    }
}

void findBackground(const BackgroundTask& task, Progress& progress) {
    forEachBlock(task.domain(), 4 * width, 8, progress, [&](const Box& block) {
        forEachRow(block, [&](Index y, Index word, Index, Index) {
            visitType(task.part.type, [&]<class T>(T) { addBackground<T>(task, block.x, int(y), int(word)); });
        });
    });
}

/// Counts through a word's planes from its first, and then from its last.
[[gnu::flatten]] RETICLE_VECTORISED void countStepsIn(const StepsTask& task, Range xs, int y, int word) {
    const auto row = [&](ColumnWords::Channel channel) { return &task.words.at(int(xs.begin), y, word, channel); };
    const std::uint32_t* __restrict bits = row(ColumnWords::Bits);
    const int count = int(xs.size());
    std::array<std::uint32_t, width> steps;
    for (const bool backwards : {false, true}) {
        std::copy_n(row(backwards ? ColumnWords::After : ColumnWords::Before), count, steps.begin());
        for (int i = 0; i < 32; ++i) {
            const int bit = backwards ? 31 - i : i, z = 32 * word + bit;
            for (int x = 0; x < count; ++x) steps[x] = (bits[x] >> bit & 1) != 0 ? 0 : steps[x] + (i > 0);
            if (!task.steps.box.z.contains(z)) continue;
            std::uint32_t* __restrict out = &Grid<std::uint32_t>(task.steps).at(int(xs.begin), y, z);
            if (backwards)
                for (int x = 0; x < count; ++x) out[x] = std::min(out[x], steps[x]);
            else
                std::copy_n(steps.begin(), count, out);
        }
    }
}

void countSteps(const StepsTask& task, Progress& progress) {
    forEachBlock(ColumnWords::over(task.steps.box).with(Axis::C, {0, 1}), width, 8, progress, [&](const Box& block) {
        forEachRow(block, [&](Index y, Index word, Index, Index) { countStepsIn(task, block.x, int(y), int(word)); });
    });
}

/// The squares of one row, or of some columns side by side, with infinite ones before and after.
class Lines {
public:
    static constexpr int lanes = 8, reach = 48;

    Lines(const LeastSquaresTask& task, int length)
        : task_(task),
          length_(length),
          apart_(task.alongX ? 1 : lanes),
          squares_(size_t(length + 2 * reach + lanes) * apart_, INFINITY),
          results_(size_t(length + lanes) * apart_) {}

    /// `xs` are a whole row, or up to `lanes` columns.
    template <class In, class Out>
    [[gnu::flatten]] RETICLE_VECTORISED void transform(Range xs, int top, int z) {
        const LeastSquaresTask task = task_;
        const int rows = task.alongX ? 1 : length_, count = int(xs.size());
        for (int y = 0; y < rows; ++y) {
            const In* __restrict from = &Grid<const In>(task.input).at(int(xs.begin), top + y, z);
            double* __restrict to = first() + Index(y) * lanes;
            for (int x = 0; x < count; ++x) to[x] = task.squareOf(from[x]);
            if (!task.alongX) std::fill(to + count, to + lanes, 0);
        }
        if (task.alongX) std::fill_n(first() + count, lanes, INFINITY);
        if (!searchNearby())
            for (int line = 0; line < (task.alongX ? 1 : count); ++line) takeEnvelope(first() + line, &results_[line]);
        for (int y = 0; y < rows; ++y) {
            const double* __restrict from = &results_[Index(y) * lanes];
            Out* __restrict to = &Grid<Out>(task.output).at(int(xs.begin), top + y, z);
            if constexpr (std::is_same_v<Out, double>)
                std::copy_n(from, count, to);
            else
                takeRoots(from, to, count);
        }
    }

private:
    using Lanes = double __attribute__((vector_size(4 * sizeof(double)), aligned(8)));

    double* first() { return &squares_[size_t(reach) * apart_]; }
    double squareAt(int steps) const { return (task_.step * steps) * (task_.step * steps); }

    static bool anyAbove(const Lanes& a, const Lanes& b, double level) {
        const auto above = (a > b ? a : b) > level;
        return (above[0] | above[1] | above[2] | above[3]) != 0;
    }

    static void takeRoots(const double* __restrict from, float* __restrict to, int count) {
        int x = 0;
        for (; x + lanes <= count; x += lanes) {
            const auto* both = reinterpret_cast<const Lanes*>(from + x);
            if (anyAbove(both[0], both[1], 0))
                for (int i = 0; i < lanes; ++i) to[x + i] = float(std::sqrt(from[x + i]));
            else
                std::fill_n(to + x, lanes, 0);
        }
        for (; x < count; ++x) to[x] = float(std::sqrt(from[x]));
    }

    /// Tries ever further neighbours, for as long as one may be better. It gives up where that is far.
    bool searchNearby() {
        const Index samples = Index(length_) * apart_;
        for (Index i = 0; i < samples; i += lanes) {
            const double* centre = first() + i;
            const auto at = [&](Index offset) -> const Lanes& {
                return *reinterpret_cast<const Lanes*>(centre + offset);
            };
            Lanes low = at(0), high = at(4);
            // Beyond a row's end nothing is wanted.
            for (Index lane = samples - i; lane < lanes; ++lane) (lane < 4 ? low : high)[lane % 4] = 0;
            for (int steps = 1; anyAbove(low, high, squareAt(steps));) {
                if (steps > reach) return false;
                for (const int end = steps + 3; steps < end; ++steps) {
                    const Index offset = Index(steps) * apart_;
                    const auto lower = [&](Lanes& least, const Lanes& before, const Lanes& after) {
                        const Lanes offered = (before < after ? before : after) + squareAt(steps);
                        least = offered < least ? offered : least;
                    };
                    lower(low, at(-offset), at(offset));
                    lower(high, at(4 - offset), at(4 + offset));
                }
            }
            reinterpret_cast<Lanes*>(&results_[i])[0] = low;
            reinterpret_cast<Lanes*>(&results_[i])[1] = high;
        }
        return true;
    }

    /// The lower envelope of parabolas, by Felzenszwalb and Huttenlocher (2012).
    void takeEnvelope(const double* line, double* results) {
        const auto valueOf = [&](int j, int i) { return line[Index(j) * apart_] + squareAt(i - j); };
        const double twiceSquare = 2 * squareAt(1);
        envelope_.clear();
        for (int j = 0; j < length_; ++j) {
            if (std::isinf(line[Index(j) * apart_])) continue;
            double from = -INFINITY;
            for (; !envelope_.empty(); envelope_.pop_back()) {
                const int k = envelope_.back().place;
                from = (line[Index(j) * apart_] - line[Index(k) * apart_]) / (twiceSquare * (j - k)) + 0.5 * (j + k);
                if (from > envelope_.back().from) break;
            }
            envelope_.push_back({j, from});
        }
        size_t best = 0;
        for (int i = 0; i < length_; ++i) {
            while (best + 1 < envelope_.size() && envelope_[best + 1].from < i) ++best;
            results[Index(i) * apart_] = envelope_.empty() ? INFINITY : valueOf(envelope_[best].place, i);
        }
    }

    struct Parabola {
        int place;
        double from; ///< Where it begins to be the lowest.
    };

    const LeastSquaresTask& task_;
    int length_, apart_;
    std::vector<double> squares_, results_;
    std::vector<Parabola> envelope_;
};

void findLeastSquares(const LeastSquaresTask& task, Progress& progress) {
    const Box& box = task.input.box;
    const bool isWide = task.input.type == SampleType::Float64, isLast = task.output.type == SampleType::Float32;
    const auto transform =
        isWide ? (isLast ? &Lines::transform<double, float> : &Lines::transform<double, double>)
               : (isLast ? &Lines::transform<std::uint32_t, float> : &Lines::transform<std::uint32_t, double>);
    if (!task.alongX) {
        forEachBlock(box, width, box.y.size(), progress, [&](const Box& block) {
            Lines lines(task, int(box.y.size()));
            for (Index x = block.x.begin; x < block.x.end; x += Lines::lanes)
                (lines.*transform)({x, std::min(x + Lines::lanes, block.x.end)}, 0, int(block.z.begin));
        });
        return;
    }
    const Index rows = box.y.size() * box.z.size();
    forEachBlock({{0, 1}, {0, rows}}, 1, 32, progress, [&](const Box& block) {
        Lines lines(task, int(box.x.size()));
        for (Index row = block.y.begin; row < block.y.end; ++row)
            (lines.*transform)(box.x, int(box.y.begin + row % box.y.size()), int(box.z.begin + row / box.y.size()));
    });
}

} // namespace

void addDistanceCpuKernels(Device& device) {
    addItemKernels(device, ItemTasks<SweepTask, SpreadTask>{});
    device.addKernel<BackgroundTask>(findBackground);
    device.addKernel<StepsTask>(countSteps);
    device.addKernel<LeastSquaresTask>(findLeastSquares);
}

} // namespace reticle
