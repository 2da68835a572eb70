#pragma once

#include <dcmtk/dcmdata/dcpixseq.h>

#include "io/dicom/file.h"
#include "io/dicom/value_map.h"

namespace reticle::io {

/// Decodes the frames of one DICOM file, for one thread.
class DicomFrames {
public:
    /// Refuses a file that has less than its frames need.
    explicit DicomFrames(DicomFile& file);

    const PixelFormat& format() const { return format_; }
    /// Fills the x, y and c of a view of one plane, with what the values stand for, or with red, green and blue.
    /// The view's x and y count from `corner`.
    void read(Index frame, const ValueMap& values, const std::array<Index, 2>& corner, const View& into);

private:
    /// A frame's samples, each in a cell of whole bytes.
    struct Cells {
        Tile bytes;
        bool planar = false, ybr = false;
    };

    void findFrames();
    const Cells& cellsOf(Index frame);
    std::string bytesOf(DcmElement& element, Index offset, Index count) const;
    std::string streamOf(Index frame) const;
    void readPlain(Index frame, Cells& cells) const;
    void decompress(Index frame, Cells& cells);
    void widen(const Cells& cells, Index y, Index c, Range x, std::span<double> values) const;

    DicomFile& file_;
    PixelFormat format_;
    DcmXfer syntax_;
    std::vector<DcmElement*> fragments_;          ///< None, if the pixels are not compressed.
    std::vector<size_t> firstFragments_;          ///< Of each frame, and one past the last.
    std::optional<std::pair<Index, Cells>> last_; ///< The tiles of a mosaic are read from one frame in turn.
};

} // namespace reticle::io
