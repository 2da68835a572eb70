#pragma once

#include <filesystem>

#include "core/base/message.h"
#include "core/base/progress.h"
#include "core/image/image_info.h"
#include "core/image/tile.h"

namespace reticle {

struct Region;

/// Whether an output's name holds {z}, {c} or {t}, and so stands for many files.
bool namesPlanes(const std::filesystem::path& path);

struct WriteRequest {
    std::filesystem::path path;
    ImageInfo image;
    std::string graph; ///< JSON to embed, where the format has room for it.
    bool overwrite = false;
    std::optional<bool> compress; ///< Whether a TIFF is deflated. By default only labels are.
    /// In the image's pixels. A TIFF gets them as ImageJ's overlay.
    std::shared_ptr<const std::vector<Region>> regions;
};

/// Nothing appears under the file's name before finish(), and a writer that ends without it leaves nothing behind.
class Writer {
public:
    virtual ~Writer() = default;

    /// Takes the image as host views of its type: disjoint boxes of any shape, in any order.
    virtual void write(const View& part) = 0;
    /// Parts that are cut at multiples of this need the least memory and time.
    virtual Size grain() const { return {}; }
    virtual void finish(Progress& progress) = 0;

    /// Warnings about what the format cannot store.
    std::vector<Message> warnings;
    std::optional<size_t> rows; ///< How many it has been given, if it writes a table.
};

} // namespace reticle
