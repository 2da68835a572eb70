#pragma once

#include "core/source/writer.h"
#include "io/tiff/tags.h"

namespace reticle::io {

/// The directories of a TIFF file that is written: one for each plane, in the order c, z, t. Colour is planar, so that
/// any box can be written without reading the file back.
class TiffDirectories {
public:
    static constexpr Index classicBytes = std::numeric_limits<std::uint32_t>::max();
    /// libtiff, and so most programs, read no more.
    static constexpr Index mostPages = 1 << 20;

    /// Where a page's pixels lie, for each of its samples in turn.
    struct Strips {
        int compression;
        Index rows;
        std::vector<std::uint64_t> offsets, bytes;
    };

    /// The first describes the image as ImageJ does, or else in OME's XML.
    TiffDirectories(const WriteRequest& request, bool imageJ);

    /// What a file begins with.
    std::string header(Index firstOffset) const;
    /// Its length does not depend on the offsets in it.
    std::string encoded(Index page, const Strips& strips, Index offset, Index nextOffset) const;

    Index samples = 1, pages = 1;
    bool bigTiff = false;

private:
    bool hasPalette() const;
    int photometric() const;

    ImageInfo image_;
    bool imageJ_;
    TiffTags first_;
};

/// Packs strips on all cores, and appends them as they are complete.
std::unique_ptr<Writer> deflatingWriter(const WriteRequest& request, TiffDirectories directories);

} // namespace reticle::io
