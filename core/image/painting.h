#pragma once

#include <filesystem>

#include "core/image/image_info.h"
#include "core/image/label_map.h"

namespace reticle {

/// Labels as an asset: immutable, named by the hash of their content, and read from their file when first needed.
class StoredLabels {
public:
    explicit StoredLabels(const LabelMap& labels = {});
    StoredLabels(const Key& key, std::string path);

    Key key() const { return key_; }
    /// Any thread may call it. Throws InputError if the file is missing or holds other labels.
    LabelMap get() const;
    /// Whether get() reads no file.
    bool isLoaded() const;

    /// The name of its file in any folder.
    std::string fileName() const;
    /// Writes it there, unless it is there already, and makes that its file.
    void storeIn(const std::filesystem::path& folder);

    bool operator==(const StoredLabels& other) const { return key_ == other.key_; }

    std::string file; ///< Empty while it is in memory only.

private:
    struct Shared;

    Key key_;
    std::shared_ptr<Shared> shared_;
};

/// The labels that someone has edited by hand, for one node on one image. They take the place of the node's input.
struct Painting {
    StoredLabels labels;
    Size size;
    Affine toFile; ///< From their voxels to those of the image's file, so that they follow a corrected spacing.
    Size fileSize;
    bool isMask = false, planar = false;
    Legend legend;
    /// A hash of the nodes that made the labels before the first edit. Empty, if they were painted from nothing.
    std::string origin;

    bool operator==(const Painting&) const = default;
};

} // namespace reticle
