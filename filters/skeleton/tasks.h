#pragma once

#include "filters/common/items.h"

// Thinning peels a mask from each side in turn (Lee, Kashyap and Chu 1994). It takes only simple voxels, whose loss
// changes no connection, hole or cavity, and never two neighbours at once.

namespace reticle {

/// A mask of 0 and 1 that is being thinned. Beyond it lies background.
struct Thinning {
    static constexpr std::uint8_t doomed = 2;

    /// Bit 9 k + 3 j + i stands for the neighbour at (i - 1, j - 1, k - 1). The voxel's own is 0.
    RETICLE_SHARED std::uint32_t neighboursOf(int x, int y, int z) const {
        const Grid<std::uint8_t> grid(mask);
        std::uint32_t bits = 0;
        for (int bit = 0; bit < 27; ++bit) {
            const int i = x + bit % 3 - 1, j = y + bit / 3 % 3 - 1, k = z + bit / 9 - 1;
            if (bit != 13 && holds(i, j, k) && shared::load(grid.at(i, j, k)) != 0) bits |= 1U << bit;
        }
        return bits;
    }

    RETICLE_SHARED bool holds(int x, int y, int z) const {
        return mask.box.x.contains(x) && mask.box.y.contains(y) && mask.box.z.contains(z);
    }

    /// The neighbours must be one piece, and so must the background that touches the voxel's faces (Bertrand and
    /// Malandain 1994).
    RETICLE_SHARED static bool isSimple(std::uint32_t neighbours) {
        constexpr std::uint32_t faces = 0x415410, facesAndEdges = 0x2EBDEBA;
        const std::uint32_t background = ~neighbours & facesAndEdges, open = background & faces;
        return neighbours != 0 && open != 0 && pieceOf(neighbours, neighbours, true) == neighbours &&
               (open & ~pieceOf(open, background, false)) == 0;
    }

    View mask; ///< A volume, or one plane.

private:
    /// What is connected to the first of `seeds`, through faces or also through edges and corners.
    RETICLE_SHARED static std::uint32_t pieceOf(std::uint32_t seeds, std::uint32_t within, bool diagonally) {
        constexpr std::uint32_t notFirstX = 0x6DB6DB6, notFirstY = 0x7E3F1F8;
        for (std::uint32_t piece = 1U << lowestBit(seeds);;) {
            std::uint32_t grown = piece | (piece << 1 & notFirstX) | (piece & notFirstX) >> 1;
            const std::uint32_t row = diagonally ? grown : piece;
            grown |= (row << 3 & notFirstY) | (row & notFirstY) >> 3;
            const std::uint32_t plane = diagonally ? grown : piece;
            grown = (grown | plane << 9 | plane >> 9) & within;
            if (grown == piece) return piece;
            piece = grown;
        }
    }
};

struct BeginThinningTask {
    View input, mask;

    Box domain() const { return mask.box; }
    double cost() const { return 10; }

    RETICLE_SHARED void operator()(int x, int y, int z) const {
        Grid<std::uint8_t>(mask).at(x, y, z) =
            visitType(input.type, [&]<class T>(T) { return isSet(Grid<const T>(input).at(x, y, z)); });
    }
};

/// Dooms the simple voxels that are open to one side, unless they end a line.
struct DoomTask {
    Thinning thinning;
    std::array<int, 3> side;

    Box domain() const { return thinning.mask.box; }
    double cost() const { return 30; }

    RETICLE_SHARED void operator()(int x, int y, int z) const {
        const Grid<std::uint8_t> grid(thinning.mask);
        if (shared::load(grid.at(x, y, z)) == 0) return;
        const int i = x + side[0], j = y + side[1], k = z + side[2];
        if (thinning.holds(i, j, k) && shared::load(grid.at(i, j, k)) != 0) return;
        const std::uint32_t neighbours = thinning.neighboursOf(x, y, z);
        if (countBits(neighbours) > 1 && Thinning::isSimple(neighbours))
            shared::store(grid.at(x, y, z), Thinning::doomed);
    }
};

/// Removes those that are still simple, among every second voxel along each axis.
struct PeelTask {
    Thinning thinning;
    int subfield; ///< Its bits say whether x, y and z are odd.
    std::uint32_t* changed;

    Box domain() const {
        const Size size = thinning.mask.box.size();
        return Box::whole({divideUp(size.x, 2), divideUp(size.y, 2), divideUp(size.z, 2)});
    }
    double cost() const { return 20; }

    RETICLE_SHARED void operator()(int i, int j, int k) const {
        const Grid<std::uint8_t> grid(thinning.mask);
        const int x = 2 * i + subfield % 2, y = 2 * j + subfield / 2 % 2, z = grid.z0 + 2 * k + subfield / 4;
        if (!thinning.holds(x, y, z) || shared::load(grid.at(x, y, z)) != Thinning::doomed) return;
        const bool goes = Thinning::isSimple(thinning.neighboursOf(x, y, z));
        shared::store(grid.at(x, y, z), std::uint8_t(!goes));
        if (goes) shared::store(*changed, 1);
    }
};

using SkeletonTasks = ItemTasks<BeginThinningTask, DoomTask, PeelTask>;

} // namespace reticle
