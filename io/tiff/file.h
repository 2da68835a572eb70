#pragma once

#include <tiffio.h>

#include <optional>

#include "core/base/progress.h"
#include "io/common/encoding.h"

namespace reticle::io {

/// What the pages of one stack have in common.
struct PageShape {
    Index width = 0, height = 0, samples = 1;
    Encoding encoding; ///< As libtiff delivers it, in this computer's byte order.
    int photometric = PHOTOMETRIC_MINISBLACK;
    bool alpha = false, premultiplied = false;

    Index bytes() const { return width * height * samples * encoding.bits / 8; }
    bool operator==(const PageShape&) const = default;
};

struct TiffPage {
    PageShape shape;
    Index directory = 0;
    std::filesystem::path otherFile;       ///< Where it lies, if not in the file that was opened.
    Index blockWidth = 0, blockHeight = 0; ///< Of a strip or a tile.
    std::optional<Index> rawOffset;        ///< Where the samples are uncompressed whole bytes, all in one piece.
    std::vector<Index> subDirectories;     ///< Which may be the levels of its pyramid.
    bool tiled = false, planar = false, reduced = false;
    bool absent = false;             ///< It stands for a plane that was never taken.
    std::optional<Text> unsupported; ///< What keeps us from reading it.

    Index blockRowBytes() const { return divideUp(blockWidth * (planar ? 1 : shape.samples) * shape.encoding.bits, 8); }
    /// Of the block that begins at row `y`, decoded. Tiles are padded, but the last strip is not.
    Index blockBytes(Index y) const {
        return blockRowBytes() * (tiled ? blockHeight : std::min(blockHeight, shape.height - y));
    }
};

/// A libtiff handle, for one thread, that prints nothing and throws where libtiff complains.
class TiffFile {
public:
    explicit TiffFile(InputFile file);
    TiffFile(const TiffFile&) = delete;
    TiffFile& operator=(const TiffFile&) = delete;

    /// Refuses a file in which any page is cut.
    std::vector<TiffPage> pages(Progress& progress);

    TiffPage pageAt(Index directory);

    /// Decodes the strip or tile that holds a pixel's sample, or says that this tile was never written.
    bool readBlock(const TiffPage& page, Index x, Index y, Index sample, std::byte* into);

private:
    void select(Index directory);
    void check(bool succeeded) const;
    template <class T>
    T field(std::uint32_t tag, T otherwise = 0) const;
    TiffPage describePage();
    bool hasPredictor(const TiffPage& page) const;
    void locateBlocks(TiffPage& page);

    static int noteError(TIFF*, void* self, const char* module, const char* format, va_list arguments);
    static int noteWarning(TIFF*, void* self, const char* module, const char* format, va_list arguments);

    InputFile file_;
    Index position_ = 0, selected_ = -1;
    bool decoding_ = false;
    std::string complaint_;
    std::unique_ptr<TIFF, decltype(&TIFFClose)> tiff_{nullptr, TIFFClose};
};

} // namespace reticle::io
