#pragma once

#include "filters/median/ranks.h"

/// A word's guides are the coordinates of its ranks. A team of lanes moves one disc, and tests a word's ranks at once.
///
/// A team has a `size`, each of its lanes a `lane()`, and together they make a `sum(part)` and `bitsWhere(test)`, for
/// the numbers 0 to 31.
namespace reticle {

RETICLE_SHARED std::uint32_t discGuideOf(const RankTile& tile, std::uint32_t place) {
    const Offset pixel = tile.pixelAt(place);
    return std::uint32_t(pixel.x | pixel.z << 10 | pixel.y << 20);
}

/// `Chunks` times the team's size must reach the disc's height.
template <class Team, class Place, bool Deep, int Chunks>
class DiscWalker {
public:
    RETICLE_SHARED DiscWalker(const RankTile& tile, const RankTables<Place>& tables)
        : tile_(tile),
          tables_(tables),
          radius_(tile.footprint.radius),
          a_(radius_.x * radius_.x + 1),
          b_(radius_.y * radius_.y + 1) {
        for (int chunk = 0; chunk < Chunks; ++chunk) {
            const int dy = std::min(chunk * Team::size + Team::lane() - radius_.y, radius_.y);
            rightEnds_[chunk] = tile.slotOf(tile.halfWidths[std::abs(dy)], dy, 0);
        }
    }

    RETICLE_SHARED auto ranksIn(const Offset& window) const {
        return [this, window](int word) {
            const std::uint32_t x = window.x + radius_.x, y = window.y + radius_.y;
            return Team::bitsWhere([&](int bit) {
                const std::uint32_t guide = tables_.guides[32 * word + bit];
                const std::uint32_t dx = (guide & 1023) - x, dy = (guide >> 20) - y,
                                    z = (guide >> 10 & 1023) - window.z;
                return (dx * dx * b_ + dy * dy * a_ <= a_ * b_) & (!Deep || z <= std::uint32_t(2 * radius_.z));
            });
        };
    }

    RETICLE_SHARED void leaveRight(Pivot& pivot, const Offset& window) const {
        mend(pivot, window, [&](const Place* centre) {
            int change = 0;
            for (int chunk = 0; chunk < Chunks && (Team::size > 1 || chunk <= 2 * radius_.y); ++chunk) {
                const int end = rightEnds_[chunk];
                const int own =
                    isEarlier(centre[end + tile_.steps.x], pivot.word) - isEarlier(centre[-end], pivot.word);
                if (chunk * Team::size + Team::lane() <= 2 * radius_.y) change += own;
            }
            return change;
        });
    }

    RETICLE_SHARED void leaveDown(Pivot& pivot, const Offset& window) const {
        mend(pivot, window, [&](const Place* centre) {
            int change = 0;
            for (int dx = Team::lane() - radius_.x; dx <= radius_.x; dx += Team::size) {
                const int end = tile_.slotOf(dx, tile_.halfHeights[std::abs(dx)], 0);
                change += isEarlier(centre[end + tile_.steps.y], pivot.word) - isEarlier(centre[-end], pivot.word);
            }
            return change;
        });
    }

private:
    template <class Change>
    RETICLE_SHARED void mend(Pivot& pivot, const Offset& window, const Change& changeInPlane) const {
        const Place* centre = tables_.wordOfPlace + tile_.slotOf(window.x + radius_.x, window.y + radius_.y, window.z);
        int change = 0;
        for (int dz = 0; dz <= (Deep ? 2 * radius_.z : 0); ++dz) change += changeInPlane(centre + dz * tile_.steps.z);
        pivot.below += Team::sum(change);
    }

    const RankTile& tile_;
    RankTables<Place> tables_;
    Radius radius_;
    std::uint32_t a_, b_;   ///< As in Footprint::ellipseHolds().
    int rightEnds_[Chunks]; ///< Of this lane's rows, from the centre. The left ends lie opposite.
};

/// Filters so many whole rows of a tile's plane, from a window at its left downwards.
template <class Team, bool Deep, int Chunks, class Place>
RETICLE_SHARED void walkDisc(const MedianTask& task, const RankTile& tile, const RankTables<Place>& tables,
                             const Offset& corner, Offset first, int rows) {
    const Offset within = windowsWithin(task, tile, corner);
    const int end = std::min(first.y + rows, within.y);
    if (first.y >= end || first.z >= within.z) return;
    const DiscWalker<Team, Place, Deep, Chunks> walker(tile, tables);
    Pivot start;
    start.leapTo(tile.rank, walker.ranksIn(first));
    for (;; walker.leaveDown(start, first), ++first.y) {
        // Each lane keeps one result, so that they store together.
        Found own = start.moveTo(tile.rank, walker.ranksIn(first));
        Pivot pivot = start;
        Offset window = first;
        for (int left = 0; left < within.x; left += Team::size) {
            const int x = left + Team::lane(), stop = std::min(left + Team::size, within.x);
            while (window.x + 1 < stop) {
                walker.leaveRight(pivot, window);
                ++window.x;
                const Found found = pivot.moveTo(tile.rank, walker.ranksIn(window));
                if (window.x == x) own = found;
            }
            if (x < within.x) own.store(task, tile, tables, corner, {x, window.y, window.z});
        }
        if (first.y + 1 == end) return;
    }
}

} // namespace reticle
