#pragma once

#include <mutex>

#include "core/os/atomic_folder.h"
#include "core/source/formats.h"
#include "io/common/raw_writer.h"
#include "io/zarr/pyramid.h"

namespace reticle::io {

/// A store under its hidden name, with all but its chunks.
struct StagedZarr {
    /// Throws OutputError if what is in its place may not be replaced.
    explicit StagedZarr(const WriteRequest& request);

    void commit(Progress& progress);

    Pyramid pyramid;
    AtomicFolder folder;
    bool overwrite;

private:
    void put(const std::string& name, const Json& json) const;
    void putAttributes(const std::vector<Interval>& ranges);

    std::string name_, graph_;
};

/// Takes pixels of the first of some levels. A chunk is packed once it is whole, and its halved copy goes on to the
/// next.
class ChunkPacker {
public:
    /// Several threads may call it at once.
    using Put = std::function<void(const std::string& name, std::string_view content)>;

    ChunkPacker(const Pyramid& pyramid, Range levels, Put put)
        : pyramid_(pyramid), levels_(levels), put_(std::move(put)) {}

    void write(const View& part);

private:
    struct Unfinished {
        Tile pixels;
        Index missing;
    };

    /// The part lies within one chunk.
    void add(size_t level, const View& part);
    /// Adds a part to its chunk, and returns that once it is complete.
    Tile gathered(const std::string& name, const Box& cell, const Box& inside, const View& part);

    const Pyramid& pyramid_;
    Range levels_;
    Put put_;
    std::mutex mutex_;
    std::map<std::string, Unfinished> unfinished_;
};

} // namespace reticle::io
