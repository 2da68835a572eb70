#pragma once

#include "filters/common/items.h"

/// A device sums up pieces of rows, and the host adds those to their objects in storage order. No sum then depends
/// on the device, on its threads or on the memory budget.
namespace reticle {

/// Pixels that follow each other in a row, and have the same label and the same relative.
struct RowPiece {
    std::uint32_t label, relative;
    int x, y, z, length;
    double boundary; ///< Its share of the object's perimeter or surface.
};

struct Moments {
    double sum, squares, least, greatest; ///< The squares are of the differences from the mean.
};

/// Lists the pieces of a slab of whole rows. With no list, it counts those of each segment of a row.
struct PiecesTask {
    static constexpr int segment = 256;

    /// A bit for each of up to 32 labels that differs from the one before it.
    RETICLE_SHARED static std::uint32_t changesIn(const std::uint32_t* labels, int first, int count) {
        std::uint32_t bits = 0;
        // A fixed count lets the compiler take all at once.
        if (first > 0 && count >= 32)
            for (int i = 0; i < 32; ++i) bits |= std::uint32_t(labels[first + i] != labels[first + i - 1]) << i;
        else
            for (int i = first > 0 ? 0 : 1; i < std::min(count, 32); ++i)
                bits |= std::uint32_t(labels[first + i] != labels[first + i - 1]) << i;
        return bits;
    }

    Box slab;
    View labels, relatives; ///< There may be no relatives.
    std::uint32_t* firsts;
    RowPiece* list;

    Box domain() const { return {{0, divideUp(slab.x.end, segment)}, slab.y, slab.z}; }
    double cost() const { return 20 * segment; }
    RETICLE_SHARED void operator()(int item, int y, int z) const {
        const Index index =
            ((z - slab.z.begin) * slab.y.size() + y - slab.y.begin) * divideUp(slab.x.end, segment) + item;
        const std::uint32_t* own = &Grid<const std::uint32_t>(labels).at(0, y, z);
        const std::uint32_t* other = relatives.data ? &Grid<const std::uint32_t>(relatives).at(0, y, z) : nullptr;
        if (list && firsts[index] == firsts[index + 1]) return;
        std::uint32_t count = 0;
        int first = item * segment;
        const auto endAt = [&](int x) {
            if (x > first && own[first] != 0) {
                if (list)
                    list[firsts[index] + count] = {own[first], other ? other[first] : 0, first, y, z, x - first, 0};
                ++count;
            }
            first = x;
        };
        const int end = std::min(first + segment, int(slab.x.end));
        for (int x = first; x < end; x += 32)
            for (auto bits = changesIn(own, x, end - x) | (other ? changesIn(other, x, end - x) : 0); bits != 0;
                 bits &= bits - 1)
                endAt(x + lowestBit(bits));
        endAt(end);
        if (!list) firsts[index] = count;
    }
};

/// Crofton's formula: a boundary's size follows from how often lines of all directions leave the object.
struct Directions {
    struct Direction {
        int x, y, z;
        double weight;
    };

    int count = 0;
    Direction all[13]{}; ///< The first is along x. The others come in threes, which lead to one row.
};

struct BoundaryTask {
    View labels; ///< With a pixel more on each side, as far as the image reaches.
    Directions directions;
    RowPiece* list;
    Index count;

    Box domain() const { return listOf(count); }
    double cost() const { return 2000; }
    RETICLE_SHARED void operator()(int index, int, int) const {
        const Grid<const std::uint32_t> grid(labels);
        const RowPiece piece = list[index];
        const int end = piece.x + piece.length;
        const auto holds = [&](const std::uint32_t* row, int x) {
            return int(row && x >= 0 && x < grid.x1 && row[x] == piece.label);
        };
        double boundary = directions.all[0].weight * (1 - holds(&grid.at(0, piece.y, piece.z), end));
        for (int i = 1; i < directions.count; i += 3) {
            const int y = piece.y + directions.all[i].y, z = piece.z + directions.all[i].z;
            const std::uint32_t* row =
                labels.box.y.contains(y) && labels.box.z.contains(z) ? &grid.at(0, y, z) : nullptr;
            int leaving = piece.length;
            if (row)
                for (int x = piece.x; x < end; ++x) leaving -= row[x] == piece.label;
            boundary += directions.all[i].weight * (leaving - holds(row, piece.x - 1) + holds(row, end - 1));
            boundary += directions.all[i + 1].weight * leaving;
            boundary += directions.all[i + 2].weight * (leaving + holds(row, piece.x) - holds(row, end));
        }
        list[index].boundary = boundary;
    }
};

/// The minimum, propagating NaN.
RETICLE_SHARED double lesserOf(double a, double b) {
    return std::isnan(a) || a < b ? a : b;
}

RETICLE_SHARED double greaterOf(double a, double b) {
    return std::isnan(a) || a > b ? a : b;
}

struct MomentsTask {
    View intensities;
    const RowPiece* list;
    Index count;
    Moments* moments; ///< For each piece, those of each channel.

    /// The sums of a piece of small integers are exact.
    template <class T>
    RETICLE_SHARED static Moments ofIntegers(const T* values, int length) {
        int sum = 0;
        T least = values[0], greatest = least;
        std::int64_t squares = 0;
        for (int i = 0; i < length; ++i) {
            const T value = values[i];
            sum += value;
            squares += std::int64_t(value * unsigned(+value));
            least = std::min(least, value);
            greatest = std::max(greatest, value);
        }
        return {double(sum), double(squares * length - std::int64_t(sum) * sum) / length, double(least),
                double(greatest)};
    }

    Box domain() const { return {{0, count}, {0, intensities.box.c.size()}}; }
    double cost() const { return 2000; }
    RETICLE_SHARED void operator()(int index, int channel, int) const {
        const RowPiece piece = list[index];
        moments[index * intensities.box.c.size() + channel] = visitType(intensities.type, [&]<class T>(T) {
            const T* values = &Grid<const T>(intensities).at(piece.x, piece.y, piece.z, channel);
            if constexpr (sizeof(T) <= 2) return ofIntegers(values, piece.length);
            Moments result{0, 0, double(values[0]), double(values[0])};
            for (int i = 0; i < piece.length; ++i) {
                result.sum += values[i];
                result.least = lesserOf(result.least, values[i]);
                result.greatest = greaterOf(result.greatest, values[i]);
            }
            const double mean = result.sum / piece.length;
            for (int i = 0; i < piece.length; ++i) result.squares += (values[i] - mean) * (values[i] - mean);
            return result;
        });
    }
};

/// Keeps the labels that an ascending list holds. An item is a few pixels, which mostly share one search.
struct KeepLabelsTask {
    static constexpr int pixels = 8;

    RETICLE_SHARED static bool isEmpty(const std::uint32_t* labels) {
        std::uint32_t any = 0;
        for (int i = 0; i < pixels; ++i) any |= labels[i];
        return any == 0;
    }

    View input, output;
    const std::uint32_t* kept;
    int count;

    Box domain() const { return {{0, divideUp(output.box.x.size(), pixels)}, output.box.y, output.box.z}; }
    double cost() const { return 300; }
    RETICLE_SHARED void operator()(int item, int y, int z) const {
        const Grid<std::uint32_t> in(input), out(output);
        const int begin = out.x0 + item * pixels, end = std::min(begin + pixels, out.x1);
        if (end - begin == pixels && isEmpty(&in.at(begin, y, z))) {
            for (int i = 0; i < pixels; ++i) (&out.at(begin, y, z))[i] = 0;
            return;
        }
        std::uint32_t searched = 0, answer = 0;
        for (int x = begin; x < end; ++x) {
            const std::uint32_t label = in.at(x, y, z);
            if (label != 0 && label != searched) {
                int first = 0;
                for (int left = count; left > 1; left -= left / 2)
                    first += kept[first + left / 2] <= label ? left / 2 : 0;
                searched = label;
                answer = count > 0 && kept[first] == label ? label : 0;
            }
            out.at(x, y, z) = label == 0 ? 0 : answer;
        }
    }
};

using MeasureTasks = ItemTasks<PiecesTask, BoundaryTask, MomentsTask, KeepLabelsTask>;

} // namespace reticle
