#pragma once

#include "filters/common/items.h"
#include "filters/median/median.h"

/// Any rank in any window, at a cost that grows with the window's side (after Weiss 2025).
///
/// A tile's samples are sorted once, and their ranks are taken 32 to a word. For each word, a table has a bit mask for
/// every x, y and z that a window can start at; where three of them meet are the ranks inside that window. A window
/// moves down a column, mends its count of the samples in earlier words from its edges, and so finds the word it wants
/// within a few steps.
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
          rankInBox(int(Index(rank) * footprint.radius.count() / footprint.count())),
          windows(windows),
          extent(extentOf(windows, footprint.radius)),
          words(int(roundUp(divideUp(Index(extent.x) * extent.y * extent.z, 32), stride))),
          pitch(pitchOf(windows, footprint.radius)),
          perRow_(extent.x),
          perPlane_(extent.y) {
        const Footprint turned{{footprint.radius.y, footprint.radius.x}, footprint.shape};
        for (int dx = 0; dx <= footprint.radius.x; ++dx) halfHeights[dx] = std::uint8_t(turned.halfWidth(dx));
    }

    static Offset extentOf(const Offset& windows, const Radius& radius) {
        return {windows.x + 2 * radius.x, windows.y + 2 * radius.y, windows.z + 2 * radius.z};
    }

    /// An odd number of quads, which spreads the words over the banks of a GPU's shared memory.
    static int pitchOf(const Offset& windows, const Radius& radius) {
        return int(roundUp(windows.x + windows.y + (radius.z > 0 ? windows.z : 0) + 1, 4)) | 4;
    }

    RETICLE_SHARED bool isDeep() const { return footprint.radius.z > 0; }
    RETICLE_SHARED int places() const { return 32 * words; }

    /// Places that only fill the last words lie beyond all windows.
    RETICLE_SHARED Offset pixelAt(std::uint32_t place) const {
        const int row = perRow_.quotientOf(place), z = isDeep() ? perPlane_.quotientOf(row) : 0;
        return {int(place) - row * extent.x, row - z * extent.y, z};
    }

    /// `corner` is the centre of the first window.
    template <class T>
    RETICLE_SHARED T sampleAt(const Grid<const T>& in, const Offset& corner, std::uint32_t place) const {
        const Offset pixel = pixelAt(place);
        const Radius& radius = footprint.radius;
        return in.nearest(corner.x + pixel.x - radius.x, corner.y + pixel.y - radius.y, corner.z + pixel.z - radius.z);
    }

    /// Calls `flip` with each entry of a word's masks at which a place's bit differs from that in the entry before.
    template <class Flip>
    RETICLE_SHARED void forEachFlip(std::uint32_t place, const Flip& flip) const {
        const auto along = [&](int at, int radius, int first, int count) {
            flip(first + std::min(std::max(at - 2 * radius, 0), count));
            flip(first + std::min(at + 1, count));
        };
        const Offset pixel = pixelAt(place);
        along(pixel.x, footprint.radius.x, 0, windows.x);
        along(pixel.y, footprint.radius.y, windows.x, windows.y);
        if (isDeep()) along(pixel.z, footprint.radius.z, windows.x + windows.y, windows.z);
    }

    Footprint footprint;
    int rank, rankInBox;
    Offset windows, extent;
    int words;
    int pitch; ///< From one word's masks to the next one's.
    std::uint8_t halfHeights[128]{};

private:
    Divisor perRow_, perPlane_;
};

template <class Place>
struct RankTables {
    Place* placeOfRank;
    Place* wordOfPlace;
    std::uint32_t* masks;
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

/// One window on its way down a tile.
template <Shape Outline, class Place>
class RankWalker {
public:
    RETICLE_SHARED RankWalker(const RankTile& tile, const RankTables<Place>& tables, const Offset& window)
        : tile_(tile), tables_(tables), window_(window) {
        for (;; word_ += RankTile::stride) {
            int count = 0;
            for (int i = 0; i < RankTile::stride; ++i) count += countBits(inBox(word_ + i));
            if (below_ + count > tile.rankInBox) break;
            below_ += count;
        }
        if (Outline == Shape::Square) return;
        below_ = 0;
        forEachColumn([&](const Place* middle, int half) {
            for (int dy = -half; dy <= half; ++dy) below_ += isEarlier(middle[dy * tile_.extent.x]);
        });
    }

    /// That of the sample which has the wanted rank in the window.
    RETICLE_SHARED Place place() {
        while (below_ > tile_.rank) below_ -= countBits(inWindow(--word_));
        std::uint32_t bits = inWindow(word_);
        for (; below_ + countBits(bits) <= tile_.rank; bits = inWindow(++word_)) below_ += countBits(bits);
        return tables_.placeOfRank[32 * word_ + nthBit(bits, tile_.rank - below_)];
    }

    RETICLE_SHARED void moveDown() {
        int change = 0;
        forEachColumn([&](const Place* middle, int half) {
            change += isEarlier(middle[(half + 1) * tile_.extent.x]) - isEarlier(middle[-half * tile_.extent.x]);
        });
        below_ += change;
        ++window_.y;
    }

private:
    RETICLE_SHARED int isEarlier(Place word) const { return int((std::uint32_t(word) - std::uint32_t(word_)) >> 31); }

    template <class Visit>
    RETICLE_SHARED void forEachColumn(const Visit& visit) const {
        const Radius radius = tile_.footprint.radius;
        for (int z = window_.z; z <= window_.z + 2 * radius.z; ++z) {
            const Place* centre = tables_.wordOfPlace + (z * tile_.extent.y + window_.y + radius.y) * tile_.extent.x +
                                  window_.x + radius.x;
            for (int dx = -radius.x; dx <= radius.x; ++dx)
                visit(centre + dx, Outline == Shape::Square ? radius.y : tile_.halfHeights[std::abs(dx)]);
        }
    }

    RETICLE_SHARED std::uint32_t inBox(int word) const {
        const std::uint32_t* masks = tables_.masks + word * tile_.pitch;
        const std::uint32_t bits = masks[window_.x] & masks[tile_.windows.x + window_.y];
        return tile_.isDeep() ? bits & masks[tile_.windows.x + tile_.windows.y + window_.z] : bits;
    }

    RETICLE_SHARED std::uint32_t inWindow(int word) const {
        const Radius& radius = tile_.footprint.radius;
        std::uint32_t bits = inBox(word);
        for (std::uint32_t left = bits; Outline == Shape::Disc && left != 0; left &= left - 1) {
            const Offset pixel = tile_.pixelAt(tables_.placeOfRank[32 * word + lowestBit(left)]);
            if (!tile_.footprint.ellipseHolds(pixel.x - window_.x - radius.x, pixel.y - window_.y - radius.y))
                bits ^= left & ~(left - 1);
        }
        return bits;
    }

    const RankTile& tile_;
    RankTables<Place> tables_;
    Offset window_;
    int word_ = 0;
    int below_ = 0; ///< The window's samples in the words before word_.
};

/// Filters so many rows of a tile, from a window downwards, as far as they lie in the output.
template <Shape Outline, class Place>
RETICLE_SHARED void filterColumn(const MedianTask& task, const RankTile& tile, const RankTables<Place>& tables,
                                 const Offset& corner, const Offset& window, int rows) {
    const Box& box = task.output.box;
    const int x = corner.x + window.x, z = corner.z + window.z, top = corner.y + window.y;
    const int end = std::min(corner.y + std::min(window.y + rows, tile.windows.y), int(box.y.end));
    if (x >= box.x.end || top >= end || z >= box.z.end) return;
    RankWalker<Outline, Place> walker(tile, tables, window);
    for (int y = top;; walker.moveDown()) {
        const Place place = walker.place();
        visitWidth(task.input.type,
                   [&]<class T>(T) { Grid<T>(task.output).at(x, y, z) = tile.sampleAt<T>(task.input, corner, place); });
        if (++y == end) return;
    }
}

} // namespace reticle
