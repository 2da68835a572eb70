#pragma once

#include "filters/common/items.h"

/// The Euclidean distance transform, an axis at a time. The first axis is z in these views.
namespace reticle {

/// More steps than any axis has.
inline constexpr std::uint32_t farAway = 1u << 31;

/// Columns along z, in words of 32 planes. It is uint32, with a word for a plane.
struct ColumnWords {
    /// A bit for each plane that is background; and the steps from the word's ends to background beyond them.
    enum Channel { Bits, Before, After, Channels };

    /// The words that hold a box's pixels.
    static Box over(const Box& box) {
        return {box.x, box.y, {box.z.begin / 32, divideUp(box.z.end, 32)}, {0, Channels}};
    }
    RETICLE_SHARED std::uint32_t& at(int x, int y, int word, Channel channel) const {
        return Grid<std::uint32_t>(view).at(x, y, word, channel);
    }

    View view;
};

/// Adds a part's background to the bits.
struct BackgroundTask {
    View part;
    ColumnWords words;

    Box domain() const { return ColumnWords::over(part.box).with(Axis::C, {0, 1}); }
    double cost() const { return 200; }
    RETICLE_SHARED void operator()(int x, int y, int word) const {
        const int first = 32 * word;
        const int begin = std::max(int(part.box.z.begin) - first, 0), end = std::min(int(part.box.z.end) - first, 32);
        words.at(x, y, word, ColumnWords::Bits) |= visitType(part.type, [&]<class T>(T) {
            const T* column = &Grid<const T>(part).at(x, y, first + begin);
            std::uint32_t bits = 0;
            for (int i = begin; i < end; ++i, column += part.planeStride) bits |= std::uint32_t(!isSet(*column)) << i;
            return bits;
        });
    }
};

/// Carries the steps to the background from word to word of whole columns, in both directions.
struct SweepTask {
    ColumnWords words;

    RETICLE_SHARED int count() const { return int(words.view.box.z.end); }
    Box domain() const { return {words.view.box.x, words.view.box.y, {0, 2}}; }
    double cost() const { return 60.0 * count(); }
    RETICLE_SHARED void operator()(int x, int y, int backwards) const {
        const auto channel = backwards ? ColumnWords::After : ColumnWords::Before;
        const Index step = backwards ? -words.view.planeStride : words.view.planeStride;
        const int first = backwards ? count() - 1 : 0;
        const std::uint32_t* __restrict bits = &words.at(x, y, first, ColumnWords::Bits);
        std::uint32_t* __restrict steps = &words.at(x, y, first, channel);
        std::uint32_t carried = *steps = farAway;
        for (int i = 1; i < count(); ++i) {
            const std::uint32_t background = bits[(i - 1) * step];
            carried = background == 0 ? carried + 32
                      : backwards     ? lowestBit(background) + 1
                                      : 32 - highestBit(background);
            steps[i * step] = carried;
        }
    }
};

/// Counts the steps along z to the nearest background.
struct StepsTask {
    ColumnWords words;
    View steps;

    Box domain() const { return steps.box; }
    double cost() const { return 40; }
    RETICLE_SHARED void operator()(int x, int y, int z) const {
        const int word = z >> 5, bit = z & 31;
        const std::uint32_t background = words.at(x, y, word, ColumnWords::Bits);
        const std::uint32_t earlier = background << (31 - bit), later = background >> bit;
        const std::uint32_t before = words.at(x, y, word, ColumnWords::Before) + bit;
        const std::uint32_t after = words.at(x, y, word, ColumnWords::After) + 31 - bit;
        Grid<std::uint32_t>(steps).at(x, y, z) = std::min<std::uint32_t>(
            earlier != 0 ? 31 - highestBit(earlier) : before, later != 0 ? lowestBit(later) : after);
    }
};

/// Along each line, gives each i the least input[j] + (step · (i - j))². The input is uint32 steps along z or float64
/// squares; the output float64 squares or float32 roots.
struct LeastSquaresTask {
    View input, output;
    bool alongX;
    double step, stepZ;

    RETICLE_SHARED double squareOf(double square) const { return square; }
    RETICLE_SHARED double squareOf(std::uint32_t steps) const {
        return steps >= farAway ? double(INFINITY) : (stepZ * int(steps)) * (stepZ * int(steps));
    }
};

/// One round of a LeastSquaresTask on a GPU. It finds for places  i the best j.
///
/// That j never falls as i grows. So it is found for a few places first, and then for more and more between those,
/// until the last round writes the sums for all.
struct NearestTask : LeastSquaresTask {
    static constexpr int refinement = 8;

    // Before the last round, the output takes each j as int32, or -1 if the whole line is infinite.
    View coarser; ///< The output of the round before, if there was one.
    int stride;   ///< From one place to the next. The line's last pixel is always a place.

    RETICLE_SHARED int length() const { return int(alongX ? input.box.x.end : input.box.y.end); }
    Box domain() const { return output.box; }
    double cost() const { return 100 + 15.0 * std::min(stride * refinement, length()); }

    template <class T>
    RETICLE_SHARED T& on(const View& view, int x, int y, int z, int i) const {
        return Grid<T>(view).at(alongX ? i : x, alongX ? y : i, z);
    }

    RETICLE_SHARED void write(int x, int y, int z, double square) const {
        if (output.type == SampleType::Float64)
            Grid<double>(output).at(x, y, z) = square;
        else
            Grid<float>(output).at(x, y, z) = square == 0 ? 0 : float(std::sqrt(square));
    }

    template <class T>
    RETICLE_SHARED void search(int x, int y, int z) const {
        const int place = alongX ? x : y, i = std::min(place * stride, length() - 1);
        const T* line = &on<const T>(input, x, y, z, 0);
        const Index apart = alongX ? 1 : input.rowStride;
        double least = squareOf(line[i * apart]);
        int nearest = i;
        if (least > 0) {
            int first = 0, last = length() - 1;
            if (coarser.data) {
                const int before = place / refinement, end = int(alongX ? coarser.box.x.end : coarser.box.y.end);
                const int a = on<int>(coarser, x, y, z, before),
                          b = on<int>(coarser, x, y, z, std::min(before + 1, end - 1));
                // Rounding may have swapped two that are equally near.
                first = std::max(std::min(a, b), 0), last = std::max(a, b);
            }
            const auto tryAt = [&](int j) {
                const double along = (step * (i - j)) * (step * (i - j)), square = squareOf(line[j * apart]) + along;
                nearest = square < least ? j : nearest;
                least = std::min(least, square);
                return along < least;
            };
            for (int j = std::min(i - 1, last); j >= first && tryAt(j);) --j;
            for (int j = std::max(i + 1, first); j <= last && tryAt(j);) ++j;
        }
        if (stride == 1)
            write(x, y, z, least);
        else
            Grid<int>(output).at(x, y, z) = std::isinf(least) ? -1 : nearest;
    }

    RETICLE_SHARED void operator()(int x, int y, int z) const {
        input.type == SampleType::Float64 ? search<double>(x, y, z) : search<std::uint32_t>(x, y, z);
    }
};

/// One axis of growing labels: each pixel takes the nearest label within reach, and of equally near ones the lowest.
struct SpreadTask {
    View labels, squares; ///< There are no squares before the first axis.
    View newLabels, newSquares;
    int dx, dy, dz, reach;
    double step, limit;

    Box domain() const { return newLabels.box; }
    double cost() const { return 30.0 * (2 * reach + 1); }
    RETICLE_SHARED void operator()(int x, int y, int z) const {
        const Grid<const std::uint32_t> in(labels);
        const int at = dx * x + dy * y + dz * z;
        const int first = std::max(dx * in.x0 + dy * in.y0 + dz * in.z0 - at, -reach);
        const int last = std::min(dx * in.x1 + dy * in.y1 + dz * in.z1 - 1 - at, reach);
        std::uint32_t best = 0;
        double least = limit;
        for (int i = first; i <= last; ++i) {
            const std::uint32_t label = in.at(x + i * dx, y + i * dy, z + i * dz);
            if (label == 0) continue;
            const double square =
                (step * i) * (step * i) +
                (squares.data ? Grid<const double>(squares).at(x + i * dx, y + i * dy, z + i * dz) : 0);
            if (square < least || (square == least && label < best)) best = label;
            least = std::min(least, square);
        }
        Grid<std::uint32_t>(newLabels).at(x, y, z) = best;
        if (newSquares.data) Grid<double>(newSquares).at(x, y, z) = least;
    }
};

using DistanceTasks = ItemTasks<BackgroundTask, SweepTask, StepsTask, NearestTask, SpreadTask>;

class Device;

/// The CPU's own kernels, which take many pixels of a row at once.
void addDistanceCpuKernels(Device& device);

} // namespace reticle
