#pragma once

#include "core/source/reader.h"
#include "io/common/encoding.h"
#include "io/common/input_file.h"

/// An image that a file holds as a table of blocks, such as frames or the tiles of a mosaic.
namespace reticle::io {

struct Block {
    /// At one time point. It may reach beyond the image along x and y. Blocks have the same channels and planes, or
    /// none in common.
    Box box;
    bool isPacked = false; ///< It is then read whole, and kept for a while.
};

/// Fills a view of part of a block, in the image's coordinates.
using ReadBlock = std::function<void(size_t number, const View& part, Progress& progress)>;

/// No image has more blocks.
inline constexpr Index mostBlocks = 1 << 23;
/// Refuses an image of so many blocks, before they are listed.
void requireFewBlocks(const InputFile& file, double count);

/// The header has the image's size and type. Later blocks lie over earlier ones, and gaps between them are 0. With a
/// warning, unfinished time points at the end are left out, and other planes that were never taken are NaN.
ReaderPointer blockReader(const InputFile& file, Header header, std::vector<Block> blocks, ReadBlock read,
                          const ReaderPointer& coarser = nullptr);

/// How the pixels of a block lie in a file, row by row.
struct StoredPlane {
    Encoding encoding;
    Index offset = 0;
    std::vector<int> order{0}; ///< For each of the block's channels, which sample of a pixel it is.
    int samples = int(order.size());
    Index rowBytes = 0; ///< 0 for rows with no padding. If it is negative, `offset` is that of the last in the file.

    Index bytesOf(const Box& block) const;
};

void readPlane(const InputFile& file, const StoredPlane& plane, const Box& block, const View& part, Progress& progress);

/// For a block that is an image of its own. Refuses one of another size or type.
void readImage(const InputFile& file, const Reader& image, const Box& block, const View& part, Progress& progress);

/// The header of a level of the image's pyramid.
Header levelHeader(const Header& full, const Size& size);

} // namespace reticle::io
