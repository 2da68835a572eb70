#pragma once

#include "core/order_key.h"
#include "filters/common/items.h"

/// The Euclidean distance transform, an axis at a time. The first axis is z in these views.
namespace reticle {

/// More steps than any axis has.
inline constexpr std::uint32_t farAway = 1u << 31;

struct FarAwayTask {
    View steps;

    Box domain() const { return steps.box; }
    double cost() const { return 5; }
    RETICLE_SHARED void operator()(int x, int y, int z) const { Grid<std::uint32_t>(steps).at(x, y, z) = farAway; }
};

/// Notes a part's background. The outermost planes of `steps` take how many steps beyond them it lies.
struct BackgroundTask {
    View part, steps;

    Box domain() const { return part.box; }
    double cost() const { return 30; }
    RETICLE_SHARED void operator()(int x, int y, int z) const {
        if (isSet(sampleAt(part, x, y, z))) return;
        const Grid<std::uint32_t> grid(steps);
        const int plane = clampTo(z, grid.z0, grid.z1);
        if (plane == grid.z0 || plane == grid.z1 - 1)
            shared::lower(grid.at(x, y, plane), std::abs(z - plane));
        else
            grid.at(x, y, z) = 0;
    }
};

/// Counts the steps along z to the nearest background. An item is `lanes` columns side by side.
struct SweepTask {
    View steps;
    int lanes;

    Box domain() const { return {{0, divideUp(steps.box.x.end, lanes)}, steps.box.y}; }
    double cost() const { return 20.0 * lanes * double(steps.box.z.size()); }
    RETICLE_SHARED void operator()(int item, int y, int) const {
        const Grid<std::uint32_t> grid(steps);
        const int count = std::min(lanes, grid.x1 - item * lanes);
        const auto step = [&](int z, int from) {
            std::uint32_t* here = &grid.at(item * lanes, y, z);
            const std::uint32_t* there = &grid.at(item * lanes, y, from);
            for (int i = 0; i < count; ++i) here[i] = std::min(here[i], there[i] + 1);
        };
        for (int z = grid.z0 + 1; z < grid.z1 - 1; ++z) step(z, z - 1);
        for (int z = grid.z1 - 2; z > grid.z0; --z) step(z, z + 1);
    }
};

/// Along each line, takes the least of input[j] + (step · (i - j))²: the lower envelope of parabolas (Felzenszwalb and
/// Huttenlocher 2012). The input is uint32 steps along z or float64 squares; the output float64 squares or float32
/// roots.
struct EnvelopeTask {
    View input, output, stack;
    bool alongX;
    double step, stepZ;
    std::uint32_t* furthest; ///< Takes the greatest root, as the complement of its bits.

    RETICLE_SHARED int length() const { return int(alongX ? output.box.x.end : output.box.y.end); }
    Box domain() const { return {alongX ? output.box.y : output.box.x, output.box.z}; }
    double cost() const { return 150.0 * length(); }

    template <class T>
    RETICLE_SHARED T& on(const View& view, int line, int z, int i) const {
        return Grid<T>(view).at(alongX ? i : line, alongX ? line : i, z);
    }

    RETICLE_SHARED double squareAt(int line, int z, int i) const {
        if (input.type == SampleType::Float64) return on<double>(input, line, z, i);
        const std::uint32_t steps = on<std::uint32_t>(input, line, z, i);
        return steps >= farAway ? double(INFINITY) : (stepZ * steps) * (stepZ * steps);
    }

    /// Returns the root, if it writes one.
    RETICLE_SHARED float write(int line, int z, int i, double square) const {
        if (output.type == SampleType::Float32) return on<float>(output, line, z, i) = float(std::sqrt(square));
        on<double>(output, line, z, i) = square;
        return 0;
    }

    RETICLE_SHARED void operator()(int line, int z, int) const {
        const auto kept = [&](int place) -> int& { return on<int>(stack, line, z, place); };
        const auto heightOf = [&](int j, int i) { return squareAt(line, z, j) + (step * (i - j)) * (step * (i - j)); };
        int count = 0;
        for (int c = 0; c < length(); ++c) {
            const double atC = squareAt(line, z, c);
            if (std::isinf(atC)) continue;
            // The last parabola goes if it is nowhere below both the one before it and the new one.
            for (; count >= 2; --count) {
                const int a = kept(count - 2), b = kept(count - 1);
                const double left = b - a, right = c - b, atB = squareAt(line, z, b);
                if ((atB - squareAt(line, z, a)) * right - (atC - atB) * left <
                    step * step * left * right * (left + right))
                    break;
            }
            kept(count++) = c;
        }
        float greatest = 0;
        for (int i = 0, place = 0; i < length(); ++i) {
            while (place + 1 < count && heightOf(kept(place + 1), i) <= heightOf(kept(place), i)) ++place;
            greatest = std::max(greatest, write(line, z, i, count > 0 ? heightOf(kept(place), i) : double(INFINITY)));
        }
        shared::lower(*furthest, ~bitCast<std::uint32_t>(greatest));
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

using DistanceTasks = ItemTasks<FarAwayTask, BackgroundTask, SweepTask, EnvelopeTask, SpreadTask>;

} // namespace reticle
