#pragma once

#include "core/base/order_key.h"
#include "filters/label/runs.h"

/// Flooding, and finding the peaks to flood from. Both let 64-bit keys settle to the one state in which no neighbour
/// can lower any, so the result depends on no order of work, and is the same on every device and in any blocks.
namespace reticle {

using FloodKey = unsigned long long;

/// A block of a volume as flat arrays, padded with outside voxels so that neighbour access needs no bounds test.
struct Terrain {
    static constexpr std::uint32_t outside = UINT32_MAX;
    static constexpr FloodKey unreached = ~FloodKey(0);

    /// With no memory yet. `box` is `inner` with a halo, where other blocks lie beside it.
    Terrain(const Box& inner, const Box& box, Neighbourhood neighbourhood);

    RETICLE_SHARED int indexOf(int x, int y, int z) const {
        return ((z - corner[2]) * height + y - corner[1]) * width + x - corner[0];
    }
    RETICLE_SHARED std::array<int, 3> placeOf(int index) const {
        const int row = index / width, plane = row < height ? 0 : row / height;
        return {index - row * width + corner[0], row - plane * height + corner[1], plane + corner[2]};
    }
    RETICLE_SHARED static bool holds(const Box& part, int x, int y, int z) {
        return part.x.contains(x) && part.y.contains(y) && part.z.contains(z);
    }
    RETICLE_SHARED FloodKey floorAt(int index) const { return FloodKey(levels[index]) << 32; }
    /// The keys of a part, as float64.
    View keysOf(const Box& part) const;

    Box inner, box, padded;
    std::array<int, 3> corner;
    int width, height;
    int neighbours = 0, offsets[26]{}; ///< The nearest first.
    std::uint32_t* levels = nullptr;   ///< Low floods first.
    FloodKey* keys = nullptr;
    int* cells = nullptr; ///< The indices of the voxels within the mask, in storage order.
    Index cellCount = 0;
};

/// NaN floods last, whichever way the water runs.
RETICLE_SHARED std::uint32_t levelOf(float value, bool downwards) {
    if (std::isnan(value)) return Terrain::outside - 1;
    // Adding 0 makes -0 equal to it.
    return downwards ? ~toOrderKey(value + 0.f) : toOrderKey(value + 0.f);
}

struct EmptyTerrainTask {
    Terrain terrain;

    Box domain() const { return listOf(terrain.padded.count()); }
    double cost() const { return 5; }
    RETICLE_SHARED void operator()(int index, int, int) const {
        terrain.levels[index] = Terrain::outside;
        terrain.keys[index] = Terrain::unreached;
    }
};

/// Lists the cells, 32 voxels of a row to an item. With no list, it counts those of each item.
struct ListCellsTask {
    Terrain terrain;
    View mask; ///< There may be none.
    std::uint32_t* firsts;

    Box domain() const { return {{0, divideUp(terrain.box.x.end, 32)}, terrain.box.y, terrain.box.z}; }
    double cost() const { return 200; }
    RETICLE_SHARED void operator()(int word, int y, int z) const {
        const Box& box = terrain.box;
        std::uint32_t* first =
            firsts + ((z - box.z.begin) * box.y.size() + y - box.y.begin) * divideUp(box.x.end, 32) + word;
        if (terrain.cells && first[0] == first[1]) return;
        Word bits = mask.data ? bitsAt(mask, 32 * word, y, z) : lowBits(box.x.end - 32 * Index(word));
        if (!terrain.cells) {
            *first = countBits(bits);
            return;
        }
        for (int* cell = terrain.cells + *first; bits != 0; bits &= bits - 1)
            *cell++ = terrain.indexOf(32 * word, y, z) + lowestBit(bits);
    }
};

struct SurveyTask {
    Terrain terrain;
    View relief;
    bool downwards;
    Interval span; ///< Of a relief that float32 cannot hold, whose levels then count from one end.

    template <class T>
    RETICLE_SHARED std::uint32_t levelFor(T value) const {
        if constexpr (std::is_same_v<T, double>)
            return levelOf(float(value - span.low), downwards);
        else if constexpr (std::is_same_v<RealFor<T>, float>)
            return levelOf(float(value), downwards);
        else
            return std::uint32_t(std::min(downwards ? span.high - value : value - span.low, Terrain::outside - 1.0));
    }

    Box domain() const { return listOf(terrain.cellCount); }
    double cost() const { return 100; }
    RETICLE_SHARED void operator()(int cell, int, int) const {
        const int index = terrain.cells[cell];
        const std::array<int, 3> at = terrain.placeOf(index);
        terrain.levels[index] =
            visitType(relief.type, [&]<class T>(T) { return levelFor(Grid<const T>(relief).at(at[0], at[1], at[2])); });
    }
};

/// Lowers each key to the greater of its floor and of its least neighbour plus `step`, until none changes.
struct SettleTask {
    Terrain terrain;
    unsigned step;

    /// Says whether the key of a cell fell.
    RETICLE_SHARED bool lower(int index) const {
        const FloodKey own = shared::load(terrain.keys[index]), floor = terrain.floorAt(index);
        if (own == floor) return false;
        FloodKey least = Terrain::unreached - step;
        // The neighbours come in even numbers.
        for (int i = 0; i < terrain.neighbours; i += 2)
            least = std::min(least, std::min(shared::load(terrain.keys[index + terrain.offsets[i]]),
                                             shared::load(terrain.keys[index + terrain.offsets[i + 1]])));
        const FloodKey offered = std::max(least + step, floor);
        if (offered < own) shared::store(terrain.keys[index], offered);
        return offered < own;
    }
};

struct SettleOnceTask {
    SettleTask settle;
    std::uint32_t* changed;

    Box domain() const { return listOf(settle.terrain.cellCount); }
    double cost() const { return 200; }
    RETICLE_SHARED void operator()(int cell, int, int) const {
        if (settle.lower(settle.terrain.cells[cell]) && shared::load(*changed) == 0) shared::store(*changed, 1);
    }
};

/// A voxel that may be a peak. It claims all that it reaches without falling to (1 - prominence) of its height.
/// Settling hands each voxel the best claim, and of equals the first; a peak is a summit that keeps its own
/// (reconstruction, after Vincent 1993).
struct Summit {
    int x, y, z;
    std::uint32_t level, claim, object;
    bool isPeak;

    /// The summits are numbered in storage order.
    RETICLE_SHARED FloodKey keyAs(int number) const { return FloodKey(claim) << 32 | unsigned(number + 1); }
};

/// Counts the voxels that have no neighbour with a better claim and, as far as there is room, lists them in any order.
struct ListSummitsTask {
    Terrain terrain;
    double prominence;
    View objects; ///< May be missing.
    std::uint32_t* count;
    Summit* summits;
    Index room;

    RETICLE_SHARED std::uint32_t claimOf(std::uint32_t level) const {
        const double saddle = (1 - prominence) * fromOrderKey<float>(~level);
        return std::max(levelOf(float(saddle), true) - (float(saddle) <= saddle ? 1 : 0), level);
    }

    Box domain() const { return listOf(terrain.cellCount); }
    double cost() const { return 100; }
    RETICLE_SHARED void operator()(int cell, int, int) const {
        const int index = terrain.cells[cell];
        const std::uint32_t level = terrain.levels[index];
        for (int i = 0; i < terrain.neighbours; ++i)
            if (const std::uint32_t other = terrain.levels[index + terrain.offsets[i]];
                terrain.offsets[i] < 0 ? other <= level : other < level && claimOf(other) < claimOf(level))
                return;
        const auto [x, y, z] = terrain.placeOf(index);
        if (!Terrain::holds(terrain.inner, x, y, z)) return;
        const std::uint32_t place = shared::increment(*count);
        if (place < room)
            summits[place] = {x, y, z, level, claimOf(level), objects.data ? Grid<Word>(objects).at(x, y, z) : 0};
    }
};

/// Stakes the summits' claims or, once the keys have settled, notes which have held.
struct ClaimTask {
    Terrain terrain;
    Summit* summits;
    Index count;
    bool isSettled;

    Box domain() const { return listOf(count); }
    double cost() const { return 30; }
    RETICLE_SHARED void operator()(int number, int, int) const {
        Summit& summit = summits[number];
        if (!Terrain::holds(terrain.inner, summit.x, summit.y, summit.z)) return;
        FloodKey& key = terrain.keys[terrain.indexOf(summit.x, summit.y, summit.z)];
        if (isSettled)
            summit.isPeak = key == summit.keyAs(number);
        else
            key = summit.keyAs(number);
    }
};

struct MarkPeaksTask {
    const Summit* peaks;
    Index count;
    View seeds;

    Box domain() const { return listOf(count); }
    double cost() const { return 30; }
    RETICLE_SHARED void operator()(int number, int, int) const {
        if (const Summit& peak = peaks[number]; Terrain::holds(seeds.box, peak.x, peak.y, peak.z))
            Grid<std::uint32_t>(seeds).at(peak.x, peak.y, peak.z) = number + 1;
    }
};

/// A flood's key is the highest level on the way from a seed, and then the steps since it.
struct SeedTask {
    Terrain terrain;
    View seeds;

    Box domain() const { return listOf(terrain.cellCount); }
    double cost() const { return 50; }
    RETICLE_SHARED void operator()(int cell, int, int) const {
        const int index = terrain.cells[cell];
        const auto [x, y, z] = terrain.placeOf(index);
        if (Grid<std::uint32_t>(seeds).at(x, y, z) != 0) terrain.keys[index] = terrain.floorAt(index);
    }
};

/// Replaces each level with the voxel that the water came from. A seed, a dry voxel or one of the halo has itself.
struct SourceTask {
    Terrain terrain;
    View seeds;

    Box domain() const { return listOf(terrain.cellCount); }
    double cost() const { return 200; }
    RETICLE_SHARED void operator()(int cell, int, int) const {
        const int index = terrain.cells[cell];
        const auto [x, y, z] = terrain.placeOf(index);
        int source = index;
        if (FloodKey least = terrain.keys[index]; least != Terrain::unreached &&
                                                  Terrain::holds(terrain.inner, x, y, z) &&
                                                  Grid<std::uint32_t>(seeds).at(x, y, z) == 0)
            for (int i = 0; i < terrain.neighbours; ++i) {
                const FloodKey other = terrain.keys[index + terrain.offsets[i]];
                source = other < least ? index + terrain.offsets[i] : source;
                least = std::min(least, other);
            }
        terrain.levels[index] = source;
    }
};

/// Follows the sources to the seed, and shortens the way for others as it goes. It writes only the cells.
struct LabelBasinsTask {
    Terrain terrain;
    View seeds, output;

    Box domain() const { return listOf(terrain.cellCount); }
    double cost() const { return 500; }
    RETICLE_SHARED void operator()(int cell, int, int) const {
        const int index = terrain.cells[cell];
        std::uint32_t root = index;
        for (std::uint32_t next = shared::load(terrain.levels[root]); next != root;
             next = shared::load(terrain.levels[root])) {
            const std::uint32_t further = shared::load(terrain.levels[next]);
            shared::store(terrain.levels[root], further);
            root = further;
        }
        shared::store(terrain.levels[index], root);
        const auto [x, y, z] = terrain.placeOf(index);
        const auto [seedX, seedY, seedZ] = terrain.placeOf(int(root));
        if (Terrain::holds(output.box, x, y, z))
            Grid<std::uint32_t>(output).at(x, y, z) = Grid<std::uint32_t>(seeds).at(seedX, seedY, seedZ);
    }
};

using FloodTasks = ItemTasks<EmptyTerrainTask, ListCellsTask, SurveyTask, SettleOnceTask, ListSummitsTask, ClaimTask,
                             MarkPeaksTask, SeedTask, SourceTask, LabelBasinsTask>;

/// By rounds of SettleOnceTask, which suits a GPU.
void settleInRounds(Device& device, const SettleTask& task, Progress& progress);
/// By sweeps, and then the least key first.
void settleInOrder(const SettleTask& task, Progress& progress);

} // namespace reticle
