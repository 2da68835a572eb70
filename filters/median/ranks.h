#pragma once

#include "filters/common/items.h"
#include "filters/median/median.h"

/// Any rank in any window, at a cost that grows with the window's side (after Weiss 2025).
///
/// A tile's samples are sorted once, and their ranks are taken 32 to a word. A window moves through the tile, mends its
/// count of the samples in earlier words from its edges, and so finds the word it wants within a few steps.
namespace reticle {

/// Divides numbers below 2^31 by multiplying.
class Divisor {
public:
    explicit Divisor(std::uint32_t value)
        : shift_(31 + int(std::bit_width(value - 1))), factor_(std::uint32_t(divideUp(Index(1) << shift_, value))) {}

    RETICLE_SHARED int quotientOf(std::uint32_t number) const { return int(std::uint64_t(number) * factor_ >> shift_); }

private:
    int shift_;
    std::uint32_t factor_;
};

/// A block of windows, and the samples that they cover. A sample's place is its index among those, in storage order.
struct RankTile {
    /// Counts of words are multiples of this.
    static constexpr int stride = 8;

    RankTile(const MedianTask& task, const Offset& windows)
        : footprint(task.footprint),
          rank(task.rank),
          windows(windows),
          extent(extentOf(windows, footprint.radius)),
          words(int(roundUp(divideUp(Index(extent.x) * extent.y * extent.z, 32), stride))),
          pitch(pitchOf(windows, footprint)),
          perRow_(extent.x),
          perPlane_(extent.y) {
        for (int dy = 0; dy <= footprint.radius.y; ++dy) halfWidths[dy] = std::uint8_t(footprint.halfWidth(dy));
        const Footprint turned{{footprint.radius.y, footprint.radius.x}, footprint.shape};
        for (int dx = 0; dx <= footprint.radius.x; ++dx) halfHeights[dx] = std::uint8_t(turned.halfWidth(dx));
    }

    static Offset extentOf(const Offset& windows, const Radius& radius) {
        return {windows.x + 2 * radius.x, windows.y + 2 * radius.y, windows.z + 2 * radius.z};
    }

    static int pitchOf(const Offset& windows, const Footprint& footprint) {
        if (footprint.shape == Shape::Disc) return 32;
        // An odd number of quads spreads the words over the banks of a GPU's shared memory.
        return int(roundUp(windows.x + windows.y + (footprint.radius.z > 0 ? windows.z : 0) + 1, 4)) | 4;
    }

    RETICLE_SHARED bool isDeep() const { return footprint.radius.z > 0; }
    RETICLE_SHARED int places() const { return 32 * words; }

    /// Places that only fill the last words lie beyond all windows.
    RETICLE_SHARED Offset pixelAt(std::uint32_t place) const {
        const int row = perRow_.quotientOf(place), z = isDeep() ? perPlane_.quotientOf(row) : 0;
        return {int(place) - row * extent.x, row - z * extent.y, z};
    }

    /// Where a pixel's word is kept.
    RETICLE_SHARED int slotOf(int x, int y, int z) const { return x * steps.x + y * steps.y + z * steps.z; }

    /// `corner` is the centre of the first window.
    template <class T>
    RETICLE_SHARED T sampleAt(const Grid<const T>& in, const Offset& corner, std::uint32_t place) const {
        const Offset pixel = pixelAt(place);
        const Radius& radius = footprint.radius;
        return in.nearest(corner.x + pixel.x - radius.x, corner.y + pixel.y - radius.y, corner.z + pixel.z - radius.z);
    }

    Footprint footprint;
    int rank;
    Offset windows, extent;
    Offset steps{1, extent.x, extent.x * extent.y};
    int words;
    int pitch; ///< From one word's guides to the next one's.
    std::uint8_t halfWidths[128]{}, halfHeights[128]{};

private:
    Divisor perRow_, perPlane_;
};

template <class Place>
struct RankTables {
    Place* placeOfRank;
    Place* wordOfPlace;
    std::uint32_t* guides; ///< They tell which ranks of a word a window holds, in a way that suits its shape.
};

/// The position of the set bit that has so many set bits below it.
RETICLE_SHARED int nthBit(std::uint32_t bits, int below) {
    int position = 0;
    for (int width = 16; width > 0; width /= 2) {
        const int lower = countBits(bits >> position & ((1U << width) - 1));
        position += lower <= below ? width : 0;
        below -= lower <= below ? lower : 0;
    }
    return position;
}

/// 1 or 0, without a branch.
template <class Place>
RETICLE_SHARED int isEarlier(Place word, int than) {
    return int((std::uint32_t(word) - std::uint32_t(than)) >> 31);
}

/// Where a window has found its sample: at the set bit of a word that has so many set bits below it.
struct Found {
    template <class Place>
    RETICLE_SHARED void store(const MedianTask& task, const RankTile& tile, const RankTables<Place>& tables,
                              const Offset& corner, const Offset& window) const {
        const Place place = tables.placeOfRank[32 * word + nthBit(bits, below)];
        visitWidth(task.input.type, [&]<class T>(T) {
            Grid<T>(task.output).at(corner.x + window.x, corner.y + window.y, corner.z + window.z) =
                tile.sampleAt<T>(task.input, corner, place);
        });
    }

    int word;
    std::uint32_t bits;
    int below;
};

/// A window's place among the words.
struct Pivot {
    /// Comes near a rank in long steps. `inWindow` gives a word's ranks that the window holds.
    template <class InWindow>
    RETICLE_SHARED void leapTo(int rank, const InWindow& inWindow) {
        for (;; word += RankTile::stride) {
            int count = 0;
            for (int i = 0; i < RankTile::stride; ++i) count += countBits(inWindow(word + i));
            if (below + count > rank) return;
            below += count;
        }
    }

    template <class InWindow>
    RETICLE_SHARED Found moveTo(int rank, const InWindow& inWindow) {
        std::uint32_t bits = 0;
        if (below > rank) {
            while (below > rank) bits = inWindow(--word), below -= countBits(bits);
        } else {
            for (bits = inWindow(word); below + countBits(bits) <= rank; bits = inWindow(++word))
                below += countBits(bits);
        }
        return {word, bits, rank - below};
    }

    int word = 0;
    int below = 0; ///< The window's samples in earlier words.
};

/// The windows of a tile that lie in the output.
RETICLE_SHARED Offset windowsWithin(const MedianTask& task, const RankTile& tile, const Offset& corner) {
    const Box& box = task.output.box;
    return {std::min(tile.windows.x, int(box.x.end) - corner.x), std::min(tile.windows.y, int(box.y.end) - corner.y),
            std::min(tile.windows.z, int(box.z.end) - corner.z)};
}

} // namespace reticle
