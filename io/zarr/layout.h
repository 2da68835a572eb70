#pragma once

#include "io/common/compression.h"
#include "io/common/encoding.h"
#include "io/zarr/node.h"

namespace reticle::io {

/// How a Zarr array of either version is cut up and encoded. The lists have an entry for each dimension.
struct ZarrLayout {
    /// In OME-Zarr, the fill value never stands for a missing one.
    ZarrLayout(const ZarrNode& node, bool inOmeZarr);

    /// A file of several chunks, with an index of them.
    struct Shard {
        bool indexFirst = false, indexChecked = false;
    };

    /// The name of the file at this place in the grid of files.
    std::string keyOf(const std::vector<Index>& place) const;

    std::vector<Index> shape, fileShape, chunkShape;
    std::vector<std::string> names;
    std::vector<size_t> order; ///< The dimensions within a chunk, the slowest first.
    Encoding encoding;
    double fill = 0;
    Compression compression = Compression::None;
    bool checked = false; ///< A CRC-32C follows each chunk.
    std::optional<Shard> shard;

private:
    void readSecondVersion(const ZarrNode& node);
    void readThirdVersion(const ZarrNode& node);
    void readCodecs(const InputFile& file, const Json& codecs);
    void readShard(const InputFile& file, const Json& settings);

    std::string prefix_, separator_;
};

} // namespace reticle::io
