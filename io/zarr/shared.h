#pragma once

#include "core/source/formats.h"

/// An OME-Zarr whose chunks are written by many processes, which may fail and be repeated. They fill its levels in
/// turn.
namespace reticle::io {

struct StagedZarr;

/// The side of whoever shares out the work. As with a Writer, nothing appears before finish().
class SharedZarr {
public:
    explicit SharedZarr(const WriteRequest& request);
    ~SharedZarr();
    SharedZarr(const SharedZarr&) = delete;
    SharedZarr& operator=(const SharedZarr&) = delete;

    const std::filesystem::path& folder() const;
    /// Boxes of the first level are cut at multiples of this.
    Size chunk() const;
    /// For each further level, boxes of about so many bytes that make it up.
    std::vector<std::vector<Box>> reductions(Index bytes) const;
    /// Throws OutputError if a chunk is missing.
    void finish(Progress& progress);

private:
    std::unique_ptr<StagedZarr> store_;
};

/// For whole chunks of the first level, each of which is on the disk once it has been written. Throws OutputError
/// unless the folder is there, and is for this image.
std::unique_ptr<Writer> chunkWriter(const std::filesystem::path& folder, const ImageInfo& image, Progress& progress);

/// Makes a box of a level from the level before, which is complete.
void reduceInto(const std::filesystem::path& folder, size_t level, const Box& box, Progress& progress);

} // namespace reticle::io
