#pragma once

#include "core/base/order_key.h"
#include "filters/common/buffer.h"

/// Flooding, and finding the peaks to flood from. Both let 64-bit keys settle to the one state in which no neighbour
/// can lower any, so the result depends on no order of work, and is the same on every device.
namespace reticle {

using FloodKey = unsigned long long;

/// A volume as a flat array, padded with a border of outside voxels so that neighbour access needs no bounds test.
struct Terrain {
    static constexpr std::uint32_t outside = UINT32_MAX;
    static constexpr FloodKey unreached = ~FloodKey(0);

    /// With no memory yet.
    Terrain(const Size& size, bool acrossPlanes, bool diagonal);

    RETICLE_SHARED int indexOf(int x, int y, int z) const { return ((z + rimZ) * height + y + 1) * width + x + 1; }
    RETICLE_SHARED std::array<int, 3> placeOf(int index) const {
        return {index % width - 1, index / width % height - 1, index / width / height - rimZ};
    }
    RETICLE_SHARED FloodKey floorAt(int index) const { return FloodKey(levels[index]) << 32; }

    Index count;
    int width, height, rimZ;
    int neighbours = 0, offsets[26]{}; ///< The nearest first.
    std::uint32_t* levels = nullptr;   ///< Low floods first.
    FloodKey* keys = nullptr;
};

/// NaN floods last, whichever way the water runs.
RETICLE_SHARED std::uint32_t levelOf(float value, bool downwards) {
    if (std::isnan(value)) return Terrain::outside - 1;
    // Adding 0 makes -0 equal to it.
    return downwards ? ~toOrderKey(value + 0.f) : toOrderKey(value + 0.f);
}

struct SurveyTask {
    Terrain terrain;
    View relief, mask; ///< There may be no mask.
    bool downwards;
    Interval span; ///< Of a relief that float32 cannot hold, whose levels then count from one end.

    RETICLE_SHARED std::uint32_t levelAt(int x, int y, int z) const {
        const double value = sampleAt(relief, x, y, z);
        if (relief.type != SampleType::UInt32 && relief.type != SampleType::Int32)
            return levelOf(float(value - span.low), downwards);
        return std::uint32_t(std::min(downwards ? span.high - value : value - span.low, double(Terrain::outside - 1)));
    }

    Box domain() const { return listOf(terrain.count); }
    double cost() const { return 100; }
    RETICLE_SHARED void operator()(int index, int, int) const {
        const auto [x, y, z] = terrain.placeOf(index);
        const bool inside = relief.box.x.contains(x) && relief.box.y.contains(y) && relief.box.z.contains(z) &&
                            (!mask.data || isSet(sampleAt(mask, x, y, z)));
        terrain.levels[index] = inside ? levelAt(x, y, z) : Terrain::outside;
        terrain.keys[index] = Terrain::unreached;
    }
};

/// Lowers each key to the greater of its floor and of its least neighbour plus `step`, until none changes.
struct SettleTask {
    Terrain terrain;
    unsigned step;

    /// Says whether the key fell.
    RETICLE_SHARED bool lower(int index) const {
        if (terrain.levels[index] == Terrain::outside) return false;
        const FloodKey own = shared::load(terrain.keys[index]), floor = terrain.floorAt(index);
        if (own == floor) return false;
        FloodKey least = Terrain::unreached - step;
        for (int i = 0; i < terrain.neighbours; ++i)
            least = std::min(least, shared::load(terrain.keys[index + terrain.offsets[i]]));
        const FloodKey offered = std::max(least + step, floor);
        if (offered < own) shared::store(terrain.keys[index], offered);
        return offered < own;
    }
};

struct SettleOnceTask {
    SettleTask settle;
    std::uint32_t* changed;

    Box domain() const { return listOf(settle.terrain.count); }
    double cost() const { return 200; }
    RETICLE_SHARED void operator()(int index, int, int) const {
        if (settle.lower(index)) shared::store(*changed, 1);
    }
};

/// Each voxel claims all that it reaches without falling to (1 - prominence) of its height. Settling hands each the
/// best claim, and of equals the first; a peak is a voxel that keeps its own (reconstruction, after Vincent 1993).
struct Claims {
    Terrain terrain;
    double prominence;

    RETICLE_SHARED FloodKey of(int index) const {
        const auto height = fromOrderKey<float>(~terrain.levels[index]);
        const double saddle = (1 - prominence) * height;
        const std::uint32_t lowestAbove = levelOf(float(saddle), true) - (float(saddle) <= saddle ? 1 : 0);
        return FloodKey(std::max(lowestAbove, terrain.levels[index])) << 32 | unsigned(index);
    }
};

struct ClaimTask {
    Claims claims;

    Box domain() const { return listOf(claims.terrain.count); }
    double cost() const { return 30; }
    RETICLE_SHARED void operator()(int index, int, int) const {
        if (claims.terrain.levels[index] != Terrain::outside) claims.terrain.keys[index] = claims.of(index);
    }
};

struct Peak {
    int index;
    std::uint32_t level, object;
};

/// Counts the peaks and, if there is room, lists them in any order.
struct ListPeaksTask {
    Claims claims;
    View objects; ///< May be missing.
    std::uint32_t* count;
    Peak* peaks;

    Box domain() const { return listOf(claims.terrain.count); }
    double cost() const { return 30; }
    RETICLE_SHARED void operator()(int index, int, int) const {
        const Terrain& terrain = claims.terrain;
        if (terrain.levels[index] == Terrain::outside || terrain.keys[index] != claims.of(index)) return;
        const std::uint32_t place = shared::increment(*count);
        const auto [x, y, z] = terrain.placeOf(index);
        if (peaks)
            peaks[place] = {index, terrain.levels[index], objects.data ? Grid<std::uint32_t>(objects).at(x, y, z) : 0};
    }
};

struct MarkPeaksTask {
    Terrain terrain;
    const Peak* peaks;
    Index count;
    View seeds;

    Box domain() const { return listOf(count); }
    double cost() const { return 100; }
    RETICLE_SHARED void operator()(int number, int, int) const {
        const auto [x, y, z] = terrain.placeOf(peaks[number].index);
        Grid<std::uint32_t>(seeds).at(x, y, z) = number + 1;
    }
};

/// A flood's key is the highest level on the way from a seed, and then the steps since it.
struct SeedTask {
    Terrain terrain;
    View seeds;

    Box domain() const { return seeds.box; }
    double cost() const { return 20; }
    RETICLE_SHARED void operator()(int x, int y, int z) const {
        const int index = terrain.indexOf(x, y, z);
        if (terrain.levels[index] != Terrain::outside && Grid<std::uint32_t>(seeds).at(x, y, z) != 0)
            terrain.keys[index] = terrain.floorAt(index);
    }
};

/// Replaces each level with the voxel that the water came from. A seed, or a voxel that stayed dry, has itself.
struct SourceTask {
    Terrain terrain;
    View seeds;

    Box domain() const { return seeds.box; }
    double cost() const { return 200; }
    RETICLE_SHARED void operator()(int x, int y, int z) const {
        const int index = terrain.indexOf(x, y, z);
        int source = index;
        if (terrain.keys[index] != Terrain::unreached && Grid<std::uint32_t>(seeds).at(x, y, z) == 0)
            for (int i = 0; i < terrain.neighbours; ++i)
                if (terrain.keys[index + terrain.offsets[i]] < terrain.keys[source])
                    source = index + terrain.offsets[i];
        terrain.levels[index] = source;
    }
};

/// Follows the sources to the seed, and shortens the way for others as it goes.
struct LabelBasinsTask {
    Terrain terrain;
    View seeds, output;

    Box domain() const { return output.box; }
    double cost() const { return 500; }
    RETICLE_SHARED void operator()(int x, int y, int z) const {
        const int index = terrain.indexOf(x, y, z);
        std::uint32_t root = index;
        for (std::uint32_t next = shared::load(terrain.levels[root]); next != root;
             next = shared::load(terrain.levels[root])) {
            const std::uint32_t further = shared::load(terrain.levels[next]);
            shared::store(terrain.levels[root], further);
            root = further;
        }
        const auto [seedX, seedY, seedZ] = terrain.placeOf(int(root));
        Grid<std::uint32_t>(output).at(x, y, z) =
            terrain.keys[index] == Terrain::unreached ? 0 : Grid<std::uint32_t>(seeds).at(seedX, seedY, seedZ);
    }
};

using FloodTasks = ItemTasks<SurveyTask, SettleOnceTask, ClaimTask, ListPeaksTask, MarkPeaksTask, SeedTask, SourceTask,
                             LabelBasinsTask>;

/// By rounds of SettleOnceTask, which suits a GPU.
void settleInRounds(Device& device, const SettleTask& task, Progress& progress);
/// By two sweeps, and then the least key first.
void settleInOrder(const SettleTask& task, Progress& progress);

} // namespace reticle
