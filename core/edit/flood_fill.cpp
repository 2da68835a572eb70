#include "core/edit/flood_fill.h"

#include <bit>
#include <map>

#include "core/base/error.h"

namespace reticle {
namespace {

constexpr Index side = 64;
constexpr size_t mostRuns = 1 << 24;

/// So many bits, from `first` on.
std::uint64_t bitsFrom(Index first, Index count) {
    return (count >= side ? ~0ULL : (1ULL << count) - 1) << first;
}

/// A bit for each voxel that is open and not yet filled.
class OpenVoxels {
public:
    OpenVoxels(const Box& box, const std::function<PixelTest(const Box&)>& testFor) : box_(box), testFor_(testFor) {}

    /// Those of the cell's row that holds the voxel.
    std::uint64_t& rowAt(Index x, Index y, Index z) {
        const auto [entry, isNew] = cells_.try_emplace({x / side, y / side, z});
        if (isNew) {
            const Box voxel{Range::at(x), Range::at(y), Range::at(z), box_.c, box_.t};
            const Box cell = intersection(alignedTo(voxel, {side, side}), box_);
            const PixelTest isOpen = testFor_(cell);
            for (Index row = cell.y.begin; row < cell.y.end; ++row)
                for (Index column = cell.x.begin; column < cell.x.end; ++column)
                    entry->second[row % side] |= std::uint64_t(isOpen(column, row)) << column % side;
        }
        return entry->second[y % side];
    }

private:
    Box box_;
    const std::function<PixelTest(const Box&)>& testFor_;
    std::map<VoxelIndex, std::array<std::uint64_t, side>> cells_;
};

void addNeighbours(const VoxelRun& run, bool diagonal, std::vector<VoxelRun>& waiting) {
    const Range wider{run.x.begin - 1, run.x.end + 1};
    for (const int dz : {-1, 0, 1})
        for (const int dy : {-1, 0, 1})
            if (diagonal || dy == 0 || dz == 0)
                waiting.push_back({diagonal || (dy == 0 && dz == 0) ? wider : run.x, run.y + dy, run.z + dz});
}

} // namespace

std::vector<VoxelRun> floodFill(const VoxelIndex& seed, const Box& box, bool diagonal,
                                const std::function<PixelTest(const Box&)>& testFor, const Progress& progress) {
    OpenVoxels open(box, testFor);
    std::vector<VoxelRun> filled, waiting{{Range::at(seed[0]), seed[1], seed[2]}};
    while (!waiting.empty()) {
        const auto [xs, y, z, label] = waiting.back();
        waiting.pop_back();
        if (!box.y.contains(y) || !box.z.contains(z)) continue;
        if (filled.size() % 1024 == 0) progress.check();
        if (filled.size() > mostRuns)
            throw UsageError(TR("core", "The fill reaches too far. Close the outline, or fill one plane at a time."));
        for (Index x = std::max(xs.begin, box.x.begin); x < std::min(xs.end, box.x.end); x = roundUp(x + 1, side)) {
            std::uint64_t& row = open.rowAt(x, y, z);
            const Index left = roundDown(x, side);
            while (const std::uint64_t met = row & bitsFrom(x - left, xs.end - x)) {
                const int inside = std::countr_zero(met);
                const Index end = inside + std::countr_one(row >> inside),
                            begin = inside + 1 - std::countl_one(row << (side - 1 - inside));
                row &= ~bitsFrom(begin, end - begin);
                addNeighbours(filled.emplace_back(VoxelRun{{left + begin, left + end}, y, z}), diagonal, waiting);
            }
        }
    }
    return filled;
}

} // namespace reticle
