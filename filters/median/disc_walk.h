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
            rightEnds_[chunk] = dy * tile.extent.x + tile.halfWidths[std::abs(dy)];
        }
    }

    RETICLE_SHARED Found find(Pivot& pivot, const Offset& window) const {
        const std::uint32_t x = window.x + radius_.x, y = window.y + radius_.y;
        return pivot.moveTo(tile_.rank, [&](int word) {
            return Team::bitsWhere([&](int bit) {
                const std::uint32_t guide = tables_.guides[32 * word + bit];
                const std::uint32_t dx = (guide & 1023) - x, dy = (guide >> 20) - y,
                                    z = (guide >> 10 & 1023) - window.z;
                return (dx * dx * b_ + dy * dy * a_ <= a_ * b_) & (!Deep || z <= std::uint32_t(2 * radius_.z));
            });
        });
    }

    RETICLE_SHARED void leaveRight(Pivot& pivot, const Offset& window) const {
        mend(pivot, window, [&](const Place* centre) {
            int change = 0;
            for (int chunk = 0; chunk < Chunks && (Team::size > 1 || chunk <= 2 * radius_.y); ++chunk) {
                const int end = rightEnds_[chunk];
                const int own = isEarlier(centre[end + 1], pivot.word) - isEarlier(centre[-end], pivot.word);
                if (chunk * Team::size + Team::lane() <= 2 * radius_.y) change += own;
            }
            return change;
        });
    }

    RETICLE_SHARED void leaveDown(Pivot& pivot, const Offset& window) const {
        mend(pivot, window, [&](const Place* centre) {
            int change = 0;
            for (int dx = Team::lane() - radius_.x; dx <= radius_.x; dx += Team::size) {
                const int end = tile_.halfHeights[std::abs(dx)] * tile_.extent.x + dx;
                change += isEarlier(centre[end + tile_.extent.x], pivot.word) - isEarlier(centre[-end], pivot.word);
            }
            return change;
        });
    }

private:
    template <class Change>
    RETICLE_SHARED void mend(Pivot& pivot, const Offset& window, const Change& changeInPlane) const {
        int change = 0;
        for (int dz = 0; dz <= (Deep ? 2 * radius_.z : 0); ++dz) {
            const int row = (window.z + dz) * tile_.extent.y + window.y + radius_.y;
            change += changeInPlane(tables_.wordOfPlace + row * tile_.extent.x + window.x + radius_.x);
        }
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
    for (Pivot start;; walker.leaveDown(start, first), ++first.y) {
        Found own = walker.find(start, first);
        Pivot pivot = start;
        // Each lane keeps one result, so that they store together.
        for (Offset window = first; window.x < within.x;) {
            const int left = window.x, stop = std::min(left + Team::size, within.x - 1);
            Found latest = own;
            while (window.x < stop) {
                walker.leaveRight(pivot, window);
                ++window.x;
                latest = walker.find(pivot, window);
                if (window.x == left + Team::lane()) own = latest;
            }
            if (left + Team::lane() < within.x)
                own.store(task, tile, tables, corner, {left + Team::lane(), window.y, window.z});
            own = latest;
            window.x = left + Team::size;
        }
        if (first.y + 1 == end) return;
    }
}

} // namespace reticle
