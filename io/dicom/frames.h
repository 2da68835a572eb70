#pragma once

#include <dcmtk/dcmdata/dcpixseq.h>

#include "io/dicom/file.h"

namespace reticle::io {

/// Decodes the frames of one DICOM file, for one thread.
class DicomFrames {
public:
    /// Refuses a file that has less than its frames need.
    explicit DicomFrames(DicomFile& file);

    const PixelFormat& format() const { return format_; }
    /// Fills the x, y and c of a view of one plane, with slope × value + intercept, or with red, green and blue.
    void read(Index frame, double slope, double intercept, const View& into);

private:
    /// A frame's samples, each in a cell of whole bytes.
    struct Cells {
        Tile bytes;
        bool planar = false, ybr = false;
    };

    void findFrames();
    std::string bytesOf(DcmElement& element, Index offset, Index count) const;
    std::string streamOf(Index frame) const;
    void readPlain(Index frame, Cells& cells) const;
    void decompress(Index frame, Cells& cells);
    void widen(const Cells& cells, Index y, Index c, Range x, std::span<double> values) const;

    DicomFile& file_;
    PixelFormat format_;
    DcmXfer syntax_;
    std::vector<DcmElement*> fragments_; ///< None, if the pixels are not compressed.
    std::vector<size_t> firstFragments_; ///< Of each frame, and one past the last.
};

} // namespace reticle::io
