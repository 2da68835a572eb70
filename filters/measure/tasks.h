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
        std::uint32_t count = 0;
        for (int x = item * segment, end = std::min(x + segment, int(slab.x.end)); x < end;) {
            const int first = x++;
            if (own[first] == 0) continue;
            while (x < end && own[x] == own[first] && (!other || other[x] == other[first])) ++x;
            if (list) list[firsts[index] + count] = {own[first], other ? other[first] : 0, first, y, z, x - first, 0};
            ++count;
        }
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
    Direction all[13]{};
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
        double boundary = 0;
        for (int i = 0; i < directions.count; ++i) {
            const auto [dx, dy, dz, weight] = directions.all[i];
            int staying = 0;
            if (labels.box.y.contains(piece.y + dy) && labels.box.z.contains(piece.z + dz)) {
                const std::uint32_t* row = &grid.at(0, piece.y + dy, piece.z + dz);
                for (int x = std::max(piece.x + dx, 0), end = std::min(piece.x + piece.length + dx, grid.x1); x < end;
                     ++x)
                    staying += row[x] == piece.label;
            }
            boundary += weight * (piece.length - staying);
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

    Box domain() const { return {{0, count}, {0, intensities.box.c.size()}}; }
    double cost() const { return 2000; }
    RETICLE_SHARED void operator()(int index, int channel, int) const {
        const RowPiece piece = list[index];
        moments[index * intensities.box.c.size() + channel] = visitType(intensities.type, [&]<class T>(T) {
            const T* values = &Grid<const T>(intensities).at(piece.x, piece.y, piece.z, channel);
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

    View input, output;
    const std::uint32_t* kept;
    int count;

    Box domain() const { return {{0, divideUp(output.box.x.size(), pixels)}, output.box.y, output.box.z}; }
    double cost() const { return 300; }
    RETICLE_SHARED void operator()(int item, int y, int z) const {
        const Grid<std::uint32_t> in(input), out(output);
        std::uint32_t searched = 0, answer = 0;
        for (int x = out.x0 + item * pixels, end = std::min(x + pixels, out.x1); x < end; ++x) {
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
