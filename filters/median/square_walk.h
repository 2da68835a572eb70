#pragma once

#include "filters/median/ranks.h"

/// A word's guides are a bit mask for every x, y and z that a window can start at. Where three of them meet are the
/// ranks inside that window.
namespace reticle {

/// Calls `flip` with each of a word's guides in which a place's bit differs from that in the guide before.
template <class Flip>
RETICLE_SHARED void forEachFlip(const RankTile& tile, std::uint32_t place, const Flip& flip) {
    const auto along = [&](int at, int radius, int first, int count) {
        flip(first + std::min(std::max(at - 2 * radius, 0), count));
        flip(first + std::min(at + 1, count));
    };
    const Offset pixel = tile.pixelAt(place), windows = tile.windows;
    along(pixel.x, tile.footprint.radius.x, 0, windows.x);
    along(pixel.y, tile.footprint.radius.y, windows.x, windows.y);
    if (tile.isDeep()) along(pixel.z, tile.footprint.radius.z, windows.x + windows.y, windows.z);
}

/// Filters so many rows of one column of a tile, from a window downwards.
template <class Place>
RETICLE_SHARED void walkSquare(const MedianTask& task, const RankTile& tile, const RankTables<Place>& tables,
                               const Offset& corner, Offset window, int rows) {
    const Offset within = windowsWithin(task, tile, corner);
    const int end = std::min(window.y + rows, within.y);
    if (window.x >= within.x || window.y >= end || window.z >= within.z) return;
    const auto inWindow = [&](int word) {
        const std::uint32_t* masks = tables.guides + word * tile.pitch;
        const std::uint32_t bits = masks[window.x] & masks[tile.windows.x + window.y];
        return tile.isDeep() ? bits & masks[tile.windows.x + tile.windows.y + window.z] : bits;
    };

    Pivot pivot;
    pivot.leapTo(tile.rank, inWindow);
    const Radius radius = tile.footprint.radius;
    for (;; ++window.y) {
        pivot.moveTo(tile.rank, inWindow).store(task, tile, tables, corner, window);
        if (window.y + 1 == end) return;
        for (int z = window.z; z <= window.z + 2 * radius.z; ++z) {
            const Place* leaving = tables.wordOfPlace + (z * tile.extent.y + window.y) * tile.extent.x + window.x;
            const Place* entering = leaving + (2 * radius.y + 1) * tile.extent.x;
            int change = 0;
            for (int x = 0; x <= 2 * radius.x; ++x)
                change += isEarlier(entering[x], pivot.word) - isEarlier(leaving[x], pivot.word);
            pivot.below += change;
        }
    }
}

} // namespace reticle
